// The types that every element's entry point offers. They are kept in every later release.

export type { Hint, Result } from '../../engine/result.js';
export type { Can, Status } from '../../session/phase.js';
export type {
  GameChangeDetail,
  GameErrorDetail,
  GameLoseDetail,
  GameMoveDetail,
  GameStartDetail,
  GameSeekDetail,
  GameWinDetail,
} from './events.js';
export type { Messages } from '../../locales/wording.js';
export type { Statistics } from '../../features/results/statistics.js';
export type { Review, ReviewedMove } from '../../engine/review.js';
export type { Verdict } from '../../engine/rules.js';
