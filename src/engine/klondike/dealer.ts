// Frozen: a seed's game is the first of its shuffles that `explore` wins within the effort below.
// So are the order in which `Choices` lists steps, the runs and memory of `Explorer`, and the keys
// of `Position`. The rest of the solver serves only hints and `solveKlondike`, and may be tuned.

import type { Random } from '../random.js';
import type { Deal } from '../rules.js';
import type { Search } from '../search.js';
import { freshCards } from './cards.js';
import { writeLayout } from './layout.js';
import { unwinnableRules, type KlondikeSettings } from './settings.js';
import { explore } from './solver/decide.js';
import { dealTable } from './table.js';

/** Positions to visit for one shuffle: enough to keep nearly all the hard deals too. */
export const SHUFFLE_EFFORT = 30_000;
const MOST_SHUFFLES = 2000;

export function* deal(settings: KlondikeSettings, random: Random): Search<Deal> {
  const isChecked = settings.guarantee === 'winnable';
  for (let shuffle = 0; shuffle < MOST_SHUFFLES; shuffle++) {
    const cards = random.shuffle(freshCards(settings.decks));
    if (!isChecked || (yield* explore(dealTable(cards, settings)).run(SHUFFLE_EFFORT))) {
      // Nothing in play is left to chance.
      return { layout: writeLayout(cards), random: 0 };
    }
  }
  throw unwinnableRules(settings);
}
