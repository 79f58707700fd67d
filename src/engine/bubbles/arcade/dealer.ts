// Frozen: this decides which arcade board a seed deals.

import type { Random } from '../../random.js';
import type { Deal } from '../../rules.js';
import type { Search } from '../../search.js';
import { BOMB, filledCells, paint, RAINBOW, rowOf, STONE, type Board } from '../board.js';
import { dealProven } from '../dealer.js';
import { mirror } from '../pattern.js';
import type { BubbleSettings } from '../settings.js';

/** Of every so many pairs of bubbles, the first few are special. */
const SPECIALS = [BOMB, STONE, RAINBOW, STONE];
const PAIRS_TO_A_ROUND = 24;

const CANDIDATES = 5;
/** In cells. A board for a larger field is slow to prove, and its many patches even out the luck. */
const LARGE_FIELD = 150;

/**
 * Turns some bubbles special, alike on the left and the right. The first row stays as it is, so no
 * stone is fixed to the ceiling, and so does the last, so that no board opens with a free blast.
 */
function addSpecials(pattern: Board, random: Random): Board {
  const pairs = filledCells(pattern).filter(
    (cell) =>
      cell <= mirror(pattern, cell) && rowOf(cell) > 0 && rowOf(cell) < pattern.rows.length - 1,
  );
  return random.shuffle(pairs).reduce((board, cell, index) => {
    const special = SPECIALS[index % PAIRS_TO_A_ROUND];
    return special ? paint(board, [cell, mirror(board, cell)], special) : board;
  }, pattern);
}

/**
 * Patterns differ much in how hard they are, so several are dealt and ranked by the shots that
 * cleared them. A seed gets the middle one, and a level of the series the hardest.
 */
export function* dealArcade(
  settings: BubbleSettings,
  random: Random,
  { seeded }: { seeded: boolean },
): Search<Deal> {
  const { columns, rows } = settings;
  const garnish = (pattern: Board): Board => addSpecials(pattern, random);
  const boards = [];
  for (let left = columns * rows > LARGE_FIELD ? 1 : CANDIDATES; left > 0; left--) {
    boards.push(yield* dealProven(settings, random, Math.floor(rows / 2), garnish));
  }
  boards.sort((one, other) => one.shots - other.shots);
  return boards.at(seeded ? Math.floor(boards.length / 2) : -1)!.deal;
}
