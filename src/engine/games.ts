// The list of our games. Everything else in the engine takes a game's rules as a value.

import { bubbles } from './bubbles/index.js';
import { klondike } from './klondike/index.js';
import { mines } from './mines/index.js';
import type { Rules } from './rules.js';

export { bubbles, klondike, mines };
export { solveKlondike } from './klondike/solve.js';
export { mineProbabilities } from './mines/probabilities.js';

/** Bubbles come last, since a numbered title in another game's level file is a level of theirs. */
export const GAMES: readonly Rules[] = [mines, klondike, bubbles];
