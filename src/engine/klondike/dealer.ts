// Frozen: a shuffle counts as winnable if `explore` wins it within the effort below.
// So is all that steers that search: the order in which `Choices` lists steps, the runs and memory
// of `Explorer`, the keys of `Sketch`, and the numbering of faces and steps. Hints and
// `solveKlondike` run on this same code, so tuning it for them would change what seeds deal. Only
// `decide`, `relaxed`, `shorten` and `spell-out` are theirs alone, and may change freely, as may the
// effort spent on a hint. To search in another order, extend `Choices` as `relaxed` and `shorten` do.

import type { Rules } from '../rules.js';
import { klondikeRules } from './rulebook.js';
import type { KlondikeSettings } from './settings.js';
import { shuffleToTerms } from './shuffler.js';
import { explore } from './solver/explore.js';
import type { KlondikeTypes } from './types.js';

/**
 * Positions to visit for one shuffle: enough to keep nearly all the hard deals too. Wins are the
 * hardest to find with one pass of single cards; two decks would take too long over them.
 */
export function shuffleEffort({ decks, draw, redeals }: KlondikeSettings): number {
  return decks === 1 && draw === 1 && redeals === 0 ? 100_000 : 30_000;
}

/** The rules, with the deals that need the solver. */
export const rulesWithSolver: Rules<KlondikeTypes> = {
  ...klondikeRules,
  deal: (settings, random, context) =>
    shuffleToTerms(settings, random, context, (table) =>
      explore(table).run(shuffleEffort(settings)),
    ),
};
