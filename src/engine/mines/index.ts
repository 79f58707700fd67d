import type { Rules } from '../rules.js';
import { advise } from './adviser.js';
import { dealLayout } from './dealer.js';
import { apply, finish, isLegal, legalMoves, readMove, writeMove } from './rules.js';
import { OPTIONS, resolve, SETTINGS } from './settings.js';
import { author, blank, start } from './start.js';
import type { MinesTypes } from './state.js';

export type { MinesTypes };

/** Minesweeper. */
export const mines: Rules<MinesTypes> = {
  name: 'mine-field',
  settings: SETTINGS,
  options: OPTIONS,
  lateDeal: {
    blank,
    isNeeded: (state, move) => move.action === 'open' && isLegal(state, move),
    deal: (settings, click, random) => dealLayout(settings, random, click),
  },

  resolve,
  *deal(settings, random, { seeded }) {
    if (!seeded && settings.guarantee !== 'none') return null;
    return { layout: yield* dealLayout(settings, random), random: random.state };
  },
  author,
  start,

  readMove,
  writeMove,
  apply,
  legalMoves,
  giveUp: (state) => finish(state, 'ended'),
  outcome: (state) => state.outcome,
  score: (state) => state.opened,
  snapshot: ({ view, minesLeft, targetsLeft, exploded, wrongFlags, bbbv }) => ({
    view: [...view],
    minesLeft,
    targetsLeft,
    exploded: exploded.map((cell) => ({ ...cell })),
    wrongFlags: wrongFlags.map((cell) => ({ ...cell })),
    bbbv,
  }),
  createAdviser: () => ({ advise }),
};
