// Chooses among the proofs of a puzzle the one that its author most likely means to teach.

import type { Search } from '../search.js';
import { Chain } from './chain.js';
import type { Deduction } from './deductions.js';
import type { Evidence } from './evidence.js';
import { proofByLogic, type Proof } from './proofs.js';

/** What the author has pointed at. */
export interface Emphasis {
  readonly targets: ReadonlySet<number>;
  /** The cells that have a ring or a label. */
  readonly marked: ReadonlySet<number>;
}

/** A lesson is small. On a large board, no more pairs of numbers than this are tried. */
const MOST_PAIRS = 100;

/** The proof from two numbers alone, if it clears a cell that the hint may name. */
function proofByPair(evidence: Evidence, clues: number[], emphasis: Emphasis): Proof | undefined {
  const { targets, marked } = emphasis;
  const chain = new Chain(evidence);
  chain.addGiven(clues);
  while (chain.tryPair(clues[0], clues[1]));
  const { steps, mines } = chain;
  const safe = steps
    .flatMap(({ verdict, cells }) => (verdict === 'safe' ? cells : []))
    .map((cell) => evidence.grid.index(cell))
    .filter((index) => !targets.size || targets.has(index));
  const index = safe.find((each) => marked.has(each)) ?? safe[0];
  return index ? { kind: 'pair', index, clues, mines, steps } : undefined;
}

/** Numbers that touch, of which the first is beside a target or either is marked. */
function pairsOf({ grid, clues }: Evidence, { targets, marked }: Emphasis): number[][] {
  const open = new Set(clues);
  const pairs = clues.flatMap((clue) => {
    const around = grid.neighbours(clue);
    const isWanted = marked.has(clue) || around.some((index) => targets.has(index));
    return around
      .filter((other) => open.has(other) && (isWanted || marked.has(other)))
      .map((other) => [clue, other]);
  });
  return pairs.slice(0, MOST_PAIRS);
}

/** 2 for a 1-2-1 or a 1-2-2-1, 1 for a plain 1-2, and otherwise 0. */
function patternRank({ steps = [] }: Proof): number {
  if (steps.some(({ pattern }) => pattern?.within)) return 2;
  return +steps.some(({ pattern }) => pattern?.name === '1-2');
}

/**
 * The easiest of `deductions`, unless another proof uses more of the marked cells. A 1-2 comes before
 * a 1-1, since nearly every wall that shows a 1-2-1 can also be solved by a 1-1 from its end.
 */
export function* proofOfLesson(
  evidence: Evidence,
  deductions: readonly Deduction[],
  emphasis: Emphasis,
): Search<Proof> {
  const marksIn = ({ index, clues = [] }: Pick<Proof, 'index' | 'clues'>): number =>
    [index, ...clues].filter((each) => emphasis.marked.has(each)).length;
  const nearest = deductions.reduce((best, each) => (marksIn(each) > marksIn(best) ? each : best));
  let best = yield* proofByLogic(evidence, nearest);
  const needsPair = best.steps!.some(({ shared }) => shared);
  for (const pair of pairsOf(evidence, emphasis)) {
    const proof = proofByPair(evidence, pair, emphasis);
    yield;
    if (!proof) continue;
    const gain = marksIn(proof) - marksIn(best);
    if (gain > 0 || (!gain && needsPair && patternRank(proof) > patternRank(best))) best = proof;
  }
  return best;
}
