import type { Search } from '../search.js';
import { countChances } from './chances.js';
import { MINED, SAFE, type Logic } from './logic.js';
import { settle, type Evidence } from './evidence.js';
import type { MinesReason } from './position.js';

/** A `MinesReason` with indexes for cells. */
export interface Proof {
  readonly kind: MinesReason['kind'];
  readonly index: number;
  readonly clues?: readonly number[];
  readonly mines?: readonly number[];
  readonly chance?: number | null;
}

/** How one cell was settled. */
interface Deduction {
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

/** Each safe cell that single clues and pairs prove, the easiest first. */
export function* deduceSafeCells(evidence: Evidence): Search<[Deduction[], Logic]> {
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
  const safe = [...made.values()].filter(({ index }) => logic.known[index] === SAFE);
  return [safe.sort((one, other) => one.effort - other.effort), logic];
}

/** Gathers a deduction and all that it rests on. */
export function proofByLogic(deduction: Deduction): Proof {
  const used = new Set([deduction]);
  for (const { premises } of used) for (const premise of premises) used.add(premise);
  const steps = [...used];
  return {
    kind: deduction.clues.length > 1 ? 'pair' : 'clue',
    index: deduction.index,
    clues: [...new Set(steps.flatMap(({ clues }) => clues))],
    mines: steps.filter(({ isMine }) => isMine).map(({ index }) => index),
  };
}

/** Narrows the clues that prove a cell safe until none can be spared, dropping many at first. */
export function* proofByCases(evidence: Evidence, index: number, all: Float64Array): Search<Proof> {
  let { clues } = evidence;
  let chances = all;
  for (let batch = clues.length; batch > 1;) {
    batch = Math.ceil(Math.min(batch, clues.length) / 2);
    for (let start = 0; start < clues.length;) {
      const fewer = clues.filter((_, place) => place < start || place >= start + batch);
      const without = yield* countChances({ ...evidence, clues: fewer });
      if (without?.[index] === 0) [clues, chances] = [fewer, without];
      else start += batch;
    }
  }
  return {
    kind: 'cases',
    index,
    clues,
    mines: evidence.covered.filter((each) => chances[each] === 1),
  };
}
