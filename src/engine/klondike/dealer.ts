// Frozen: a seed's game is the first of its shuffles that `explore` wins within the effort below.
// So is all that steers that search: the order in which `Choices` lists steps, the runs and memory
// of `Explorer`, the keys of `Sketch`, and the numbering of faces and steps. Hints and
// `solveKlondike` run on this same code, so tuning it for them would change what seeds deal. Only
// `decide`, `relaxed`, `shorten` and `spell-out` are theirs alone.

import type { Random } from '../random.js';
import type { Deal } from '../rules.js';
import type { Search } from '../search.js';
import { freshCards } from './cards.js';
import { writeLayout } from './layout.js';
import { unwinnableRules, type KlondikeSettings } from './settings.js';
import { explore } from './solver/explore.js';
import { dealTable } from './table.js';

const MOST_SHUFFLES = 2000;

/**
 * Positions to visit for one shuffle: enough to keep nearly all the hard deals too. Wins are the
 * hardest to find with one pass of single cards; two decks would take too long over them.
 */
export function shuffleEffort({ decks, draw, redeals }: KlondikeSettings): number {
  return decks === 1 && draw === 1 && redeals === 0 ? 100_000 : 30_000;
}

export function* deal(settings: KlondikeSettings, random: Random): Search<Deal> {
  const isChecked = settings.guarantee === 'winnable';
  const effort = shuffleEffort(settings);
  for (let shuffle = 0; shuffle < MOST_SHUFFLES; shuffle++) {
    const cards = random.shuffle(freshCards(settings.decks));
    if (!isChecked || (yield* explore(dealTable(cards, settings)).run(effort))) {
      // Nothing in play is left to chance.
      return { layout: writeLayout(cards), random: 0 };
    }
  }
  throw unwinnableRules(settings);
}
