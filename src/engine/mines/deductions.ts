import type { Search } from '../search.js';
import { settle, type Evidence } from './evidence.js';
import { MINED, type Logic } from './logic.js';

/** How one cell was settled. */
export interface Deduction {
  readonly index: number;
  readonly isMine: boolean;
  readonly clues: readonly number[];
  /** The earlier deductions that it rests on. */
  readonly premises: readonly Deduction[];
  /** How hard it is to follow. */
  readonly effort: number;
}

/** Comparing two clues is about as hard as reading this many single ones. */
const PAIR_EFFORT = 4;
const DEDUCTIONS_PER_YIELD = 100;

/** Each cell that single clues and pairs settle, the easiest first. */
export function* deduce(evidence: Evidence): Search<[Deduction[], Logic]> {
  const { grid } = evidence;
  const trail: number[][] = [];
  const logic = yield* settle(evidence, (...proof) => trail.push(proof));
  const made = new Map<number, Deduction>();
  const settledAround = (own: number, apart: number, mines: boolean): Deduction[] =>
    grid
      .neighbours(own)
      .flatMap((neighbour) => made.get(neighbour) ?? [])
      .filter((each) => each.isMine === mines && !(apart && grid.touches(each.index, apart)));

  for (const [index, clue, other] of trail) {
    const isMine = logic.known[index] === MINED;
    const clues = other ? [clue, other] : [clue];
    // A clue proves safe cells from its mines, and mines from its safe cells. The other clue of a
    // pair works the opposite way, and the cells that the two share play no part.
    const premises = settledAround(clue, other, !isMine);
    if (other) premises.push(...settledAround(other, clue, isMine));
    const effort = premises.reduce((sum, each) => sum + each.effort, other ? PAIR_EFFORT : 1);
    made.set(index, { index, isMine, clues, premises, effort });
    if (made.size % DEDUCTIONS_PER_YIELD === 0) yield;
  }
  return [[...made.values()].sort((one, other) => one.effort - other.effort), logic];
}
