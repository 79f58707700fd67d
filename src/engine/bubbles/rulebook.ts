import type { Levels, Rules } from '../rules.js';
import { deal } from './dealer.js';
import { readLayout, writeLayout, writeRows } from './layout.js';
import { LEVELS } from './levels.js';
import { readMove, writeMove } from './moves.js';
import { parOf, starsFor } from './par.js';
import { applyMove, legalMoves } from './play.js';
import { hasLevels, isUsual, OPTIONS, resolveSettings, SETTINGS } from './settings.js';
import { author, start } from './start.js';
import { missesLeft, shotsLeft, type BubbleTypes } from './position.js';
import { SYNTAX } from './syntax.js';
import { WEEK } from './week.js';

/** The two campaigns, given the arcade's layouts. With a seed the arcade is one board, not a series. */
export const campaignsWith = (arcade: readonly string[]): Levels<BubbleTypes> => ({
  apply: (given, seeded) => hasLevels(given) && !(seeded && given.mode === 'arcade'),
  campaign: ({ mode }) => (mode === 'arcade' ? mode : ''),
  isUsual,
  builtIn(settings, level) {
    const layout = (settings.mode === 'arcade' ? arcade : LEVELS)[level - 1];
    return layout && isUsual(settings, level)
      ? writeLayout(readLayout(layout, settings.rows))
      : null;
  },
});

/** All that play needs. The adviser and the arcade's deals are left out, for a page to fetch later. */
export const bubblesRules: Rules<BubbleTypes> = {
  name: 'bubble-grid',
  settings: SETTINGS,
  options: OPTIONS,
  syntax: SYNTAX,
  week: WEEK,
  levels: campaignsWith([]),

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
  countMoves: ({ turns }) => turns,
  par: parOf,
  stars(origin, { turns }) {
    const par = parOf(origin);
    return par && starsFor(turns, par);
  },
  snapshot: (position) => ({
    rows: writeRows(position.board, position.board.height),
    current: position.current,
    next: position.next,
    ceiling: position.board.ceiling,
    shotsLeft: shotsLeft(position),
    missesLeft: missesLeft(position),
  }),
};
