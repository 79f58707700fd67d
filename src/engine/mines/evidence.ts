import type { Search } from '../search.js';
import type { Grid } from './grid.js';
import { Logic, MINED, UNKNOWN, type OnProof } from './logic.js';

/** What a solver may reason from. The player's flags are only an opinion, and count as covered. */
export interface Evidence {
  readonly grid: Grid;
  readonly covered: readonly number[];
  /** The covered cells that the author has shown to be mines. */
  readonly given: ReadonlySet<number>;
  /** The open cells whose numbers may be used. */
  readonly clues: readonly number[];
  /** The number at each open cell, and -1 at each covered one. */
  readonly counts: Int8Array;
}

export function readEvidence(
  grid: Grid,
  view: readonly string[],
  given: ReadonlySet<number> = new Set(),
): Evidence {
  const symbols = view.join('');
  const covered: number[] = [];
  const clues: number[] = [];
  const counts = new Int8Array(grid.length);
  grid.cells.forEach((index, place) => {
    counts[index] = '012345678'.indexOf(symbols[place]);
    (counts[index] < 0 ? covered : clues).push(index);
  });
  return { grid, covered, given, clues, counts };
}

/** Settles the cells that single clues and pairs of them prove. */
export function* settle(
  { grid, covered, given, clues, counts }: Evidence,
  onProof?: OnProof,
): Search<Logic> {
  const logic = new Logic(grid, onProof);
  covered.forEach((index) => (logic.known[index] = given.has(index) ? MINED : UNKNOWN));
  logic.found = given.size;
  yield;
  clues.forEach((index) => logic.read(index, counts[index]));
  yield;
  yield* logic.deduce();
  return logic;
}
