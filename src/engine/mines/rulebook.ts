import type { Rules } from '../rules.js';
import { dealLayout } from './dealer.js';
import { readMove, writeMove } from './moves.js';
import { apply, finish, isLegal, legalMoves } from './play.js';
import type { MinesTypes } from './position.js';
import { OPTIONS, resolve, SETTINGS } from './settings.js';
import { author, blank, start } from './start.js';
import { SYNTAX } from './syntax.js';
import { WEEK } from './week.js';

/** Without a seed, a board with a guarantee is dealt around the first click. */
export const rulesDealtBy = (
  deal: typeof dealLayout,
): Pick<Rules<MinesTypes>, 'lateDeal' | 'deal'> => ({
  lateDeal: {
    blank,
    isNeeded: (position, move) => move.action === 'open' && isLegal(position, move),
    deal: (settings, click, random) => deal(settings, random, click),
  },
  *deal(settings, random, { seeded }) {
    if (!seeded && settings.guarantee !== 'none') return null;
    return { layout: yield* deal(settings, random), random: random.state };
  },
});

/** All that it takes to deal and play Minesweeper. Hints and grades are apart, so that they can load later. */
export const minesRules: Rules<MinesTypes> = {
  name: 'mine-field',
  settings: SETTINGS,
  options: OPTIONS,
  syntax: SYNTAX,
  week: WEEK,
  ...rulesDealtBy(dealLayout),
  resolve,
  // Boards of any grade count under a name without one, as storage formats 1 and 2 have it.
  countedUnder: ({ logic, ...settings }) => ({ ...settings, ...(logic !== 'any' && { logic }) }),
  author,
  start,

  readMove,
  writeMove,
  apply,
  legalMoves,
  giveUp: (position) => finish(position, 'ended'),
  outcome: (position) => position.outcome,
  score: (position) => position.opened,
  snapshot: ({ view, minesLeft, targetsLeft, exploded, wrongFlags, bbbv }) => ({
    view: [...view],
    minesLeft,
    targetsLeft,
    exploded: exploded.map((cell) => ({ ...cell })),
    wrongFlags: wrongFlags.map((cell) => ({ ...cell })),
    bbbv,
  }),
};
