import type { Adviser, Rules } from '../rules.js';
import { KlondikeAdviser } from './adviser.js';
import { rulesWithSolver } from './dealer.js';
import type { KlondikeTypes } from './types.js';

const createAdviser = (): Adviser<KlondikeTypes> => new KlondikeAdviser();

export const klondike: Rules<KlondikeTypes> = { ...rulesWithSolver, createAdviser };
