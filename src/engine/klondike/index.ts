import type { Rules } from '../rules.js';
import { createAdviser } from './adviser.js';
import { rulesWithSolver } from './dealer.js';
import { review } from './reviewer.js';
import type { KlondikeTypes } from './types.js';

export const klondike: Rules<KlondikeTypes> = { ...rulesWithSolver, createAdviser, review };
