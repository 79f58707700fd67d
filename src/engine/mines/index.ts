import type { Rules } from '../rules.js';
import { createAdviser } from './adviser.js';
import { rulesWithGrades } from './graded.js';
import type { MinesTypes } from './position.js';
import { review } from './reviewer.js';

/** Minesweeper. */
export const mines: Rules<MinesTypes> = { ...rulesWithGrades, createAdviser, review };
