import type { Cell } from './grid.js';

/** A number, as a step reads it. */
export interface Reading {
  readonly cell: Cell;
  /** How many of its mines the earlier steps have found. */
  readonly known: number;
  /** How many more it needs. */
  readonly need: number;
}

/** One link of a proof. It rests on its numbers and on the steps before it, and on nothing else. */
export interface ProofStep {
  /**
   * - `given`: the author has flagged `cells`.
   * - `full`: `clue` has only `cells` left for the mines that it needs.
   * - `satisfied`: `clue` has all its mines, so `cells` are safe.
   * - `surplus`: `clue` limits the mines in `shared`, so `other` must have the rest in `cells`.
   * - `subset`: the mines that `other` needs are in `shared`, and are all that `clue` needs, so
   *   `cells` are safe.
   * - `suppose`: the steps that follow take `cells` for a mine, and end in a clash.
   * - `overfull`, `starved`: the clash. `clue` has too many mines, or too few cells for them.
   * - `holds`: `cells` hold the mines that `clue` needs, wherever among them those are.
   * - `total`: the steps have used up the board's mines, so `cells` are safe.
   */
  readonly kind:
    | 'given'
    | 'full'
    | 'satisfied'
    | 'surplus'
    | 'subset'
    | 'suppose'
    | 'overfull'
    | 'starved'
    | 'holds'
    | 'total';
  readonly cells: readonly Cell[];
  /** What the step shows `cells` to be, if it settles them. */
  readonly verdict?: 'mine' | 'safe';
  readonly clue?: Reading;
  readonly other?: Reading;
  /** The unsettled cells that touch both numbers. */
  readonly shared?: readonly Cell[];
  readonly pattern?: Pattern;
}

/** What players call two numbers side by side. */
export interface Pattern {
  readonly name: '1-1' | '1-2';
  /** The longer pattern that these two begin, and its further numbers. */
  readonly within?: { readonly name: '1-2-1' | '1-2-2-1'; readonly cells: readonly Cell[] };
}
