// The types that every element's entry point offers. They are kept in every later release.

export type { Hint, Result } from '../engine/result.js';
export type { Status } from './board.js';
export type { GameErrorDetail, GameLoseDetail, GameMoveDetail, GameWinDetail } from './events.js';
export type { Messages } from './language.js';
