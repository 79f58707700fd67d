// Frozen: a seed's game, and a deal code's, is the first of its shuffles that is accepted.

import { Random } from '../random.js';
import type { Deal } from '../rules.js';
import type { Search } from '../search.js';
import { freshCards } from './cards.js';
import { readDealCode } from './deal-code.js';
import { hasGrade } from './grading/grades.js';
import { writeLayout } from './layout.js';
import type { KlondikeSettings } from './settings.js';
import { dealTable, type Table } from './table.js';
import { unmetTerms } from './terms.js';

/** Shuffles to try before giving up. Under some rules only one in 400 has its grade. */
const MOST_SHUFFLES = { any: 2000, graded: 20_000 };

/** Other deals are known to be winnable by the plain player's wins, or need not be. */
export const needsSolver = ({ difficulty, guarantee }: KlondikeSettings): boolean =>
  guarantee === 'winnable' && (difficulty === 'any' || difficulty === 'hard');

/** `isWinnable` must be given for settings that need the solver. */
export function* shuffleToTerms(
  settings: KlondikeSettings,
  random: Random,
  { seeded }: { seeded: boolean },
  isWinnable?: (table: Table) => Search<unknown>,
): Search<Deal> {
  if (settings.deal) random = new Random(readDealCode(settings.deal).state);
  const grade = settings.difficulty === 'any' ? null : settings.difficulty;
  // Play needs no generator, so the deal's `random` is free to hold the state that the shuffling
  // began with, which a deal code needs. With a seed, that state can be worked out again.
  const state = seeded ? 0 : random.state;
  for (let left = MOST_SHUFFLES[grade ? 'graded' : 'any']; left > 0; left--) {
    const cards = random.shuffle(freshCards(settings.decks));
    const table = dealTable(cards, settings);
    if (grade && !(yield* hasGrade(table, grade))) continue;
    if (!needsSolver(settings) || (yield* isWinnable!(table))) {
      return { layout: writeLayout(cards), random: state };
    }
  }
  throw unmetTerms(settings);
}
