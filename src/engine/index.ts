// `pastimes/engine`. Whatever is exported here is kept in every later release.

export { splitLayouts } from './any-layouts.js';
export { splitByMove } from './by-move.js';
export { createGame } from './create.js';
export { GameError, type ErrorCode } from './errors.js';
export type { Game } from './game.js';
export { bubbles, klondike, mineProbabilities, mines, solveKlondike } from './games.js';
export type { KitRules } from './kit-rules.js';
export { dealKey } from './proof.js';
export type { GameStatus, Hint, Result } from './result.js';
export type { Review, ReviewedMove } from './review.js';
export type { Verdict } from './rules.js';
export { loadGame, reviewGame, verify } from './verify.js';
