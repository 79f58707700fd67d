import type { Rules } from '../rules.js';
import { createAdviser } from './adviser.js';
import type { MinesTypes } from './position.js';
import { minesRules } from './rulebook.js';

/** Minesweeper. */
export const mines: Rules<MinesTypes> = { ...minesRules, createAdviser };
