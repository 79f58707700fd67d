import type { Rules } from '../rules.js';
import { deal } from './dealer.js';
import { readLayout, writeLayout, writeRows } from './layout.js';
import { LEVELS } from './levels.js';
import { readMove, writeMove } from './moves.js';
import { applyMove, legalMoves } from './play.js';
import { firstDifference, OPTIONS, resolveSettings, SETTINGS } from './settings.js';
import { author, start } from './start.js';
import { missesLeft, shotsLeft, type BubbleTypes } from './position.js';
import { SYNTAX } from './syntax.js';

/** All that play needs. The adviser is left out, so that a page can fetch it later. */
export const bubblesRules: Rules<BubbleTypes> = {
  name: 'bubble-grid',
  settings: SETTINGS,
  options: OPTIONS,
  syntax: SYNTAX,
  levels: {
    apply: ({ mode = 'levels' }) => mode === 'levels',
    campaign: () => '',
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
  giveUp: (position) => ({ ...position, outcome: 'ended' }),
  outcome: (position) => position.outcome,
  score: (position) => position.score,
  snapshot: (position) => ({
    rows: writeRows(position.board, position.board.height),
    current: position.current,
    next: position.next,
    ceiling: position.board.ceiling,
    shotsLeft: shotsLeft(position),
    missesLeft: missesLeft(position),
  }),
};
