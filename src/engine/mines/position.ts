import type { Search } from '../search.js';
import type { Grid } from './grid.js';
import { Logic, UNKNOWN, type OnProof } from './logic.js';

/** A view as a solver takes it. Flags are only the player's opinion, and count as covered. */
export interface Position {
  readonly grid: Grid;
  readonly covered: readonly number[];
  /** The index and the number of each open cell. */
  readonly clues: readonly (readonly [index: number, count: number])[];
}

export function readPosition(grid: Grid, view: readonly string[]): Position {
  const symbols = view.join('');
  const covered: number[] = [];
  const clues: [number, number][] = [];
  grid.cells.forEach((index, place) => {
    const count = +symbols[place];
    if (count >= 0) clues.push([index, count]);
    else covered.push(index);
  });
  return { grid, covered, clues };
}

/** Settles the cells that single clues and pairs of them prove. */
export function* settle({ grid, covered, clues }: Position, onProof?: OnProof): Search<Logic> {
  const logic = new Logic(grid, onProof);
  covered.forEach((index) => (logic.known[index] = UNKNOWN));
  yield;
  clues.forEach(([index, count]) => logic.read(index, count));
  yield;
  yield* logic.deduce();
  return logic;
}
