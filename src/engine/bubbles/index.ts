import type { Rules } from '../rules.js';
import { BubbleAdviser } from './adviser.js';
import { deal } from './dealer.js';
import { readLayout, writeLayout, writeRows } from './layout.js';
import { LEVELS } from './levels.js';
import { readMove, writeMove } from './moves.js';
import { applyMove, legalMoves } from './play.js';
import { firstDifference, OPTIONS, resolveSettings, SETTINGS } from './settings.js';
import { author, start } from './start.js';
import { missesLeft, shotsLeft, type BubbleTypes } from './state.js';

export type { BubbleTypes };

export const bubbles: Rules<BubbleTypes> = {
  name: 'bubble-grid',
  settings: SETTINGS,
  options: OPTIONS,
  levels: {
    apply: ({ mode = 'levels' }) => mode === 'levels',
    builtIn: (settings, level) =>
      level > LEVELS.length || firstDifference(settings, {}, level)
        ? null
        : writeLayout(readLayout(LEVELS[level - 1], settings.rows)),
  },

  resolve: resolveSettings,
  deal,
  author,
  start,

  readMove,
  writeMove,
  apply: applyMove,
  legalMoves,
  giveUp: (state) => ({ ...state, outcome: 'ended' }),
  outcome: (state) => state.outcome,
  score: (state) => state.score,
  snapshot: (state) => ({
    rows: writeRows(state.board, state.board.height),
    current: state.current,
    next: state.next,
    ceiling: state.board.ceiling,
    shotsLeft: shotsLeft(state),
    missesLeft: missesLeft(state),
  }),
  createAdviser: () => new BubbleAdviser(),
};
