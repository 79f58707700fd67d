import type { Search } from '../search.js';
import { Chain } from './chain.js';
import { countChances } from './chances.js';
import type { Deduction } from './deductions.js';
import type { Evidence } from './evidence.js';
import type { MinesReason } from './position.js';
import type { ProofStep } from './steps.js';

/** A `MinesReason` with indexes for cells. */
export interface Proof {
  readonly kind: MinesReason['kind'];
  readonly index: number;
  readonly clues?: readonly number[];
  readonly mines?: readonly number[];
  readonly steps?: readonly ProofStep[];
  readonly chance?: number | null;
}

const STEPS_PER_YIELD = 100;
/** More groups than this are too many to add up by eye. */
const MOST_GROUPS = 6;
/** Among more numbers than this, the search for groups or for a clash is not worth its time. */
const MOST_CLUES = 16;

/** Some deductions and all that they rest on, those given first. */
function withPremises(deductions: readonly Deduction[]): Deduction[] {
  const used = new Set(deductions);
  for (const { premises } of used) for (const premise of premises) used.add(premise);
  return [...used];
}

const cluesOf = (deductions: readonly Deduction[]): number[] => [
  ...new Set(deductions.flatMap(({ clues }) => clues)),
];

/** A deduction is harder than any of its premises, so the order of effort is one that holds. */
function* retell(chain: Chain, deductions: readonly Deduction[]): Search<void> {
  const ordered = [...deductions].sort((one, other) => one.effort - other.effort);
  for (const [place, { index, isMine, clues }] of ordered.entries()) {
    const [lesser, greater] = isMine ? [clues[1], clues[0]] : clues;
    const advance = (): boolean =>
      chain.tryAlone(clues[0]) || (clues.length > 1 && chain.tryPair(lesser, greater));
    while (!chain.knows(index) && advance());
    if ((place + 1) % STEPS_PER_YIELD === 0) yield;
  }
}

export function* proofByLogic(evidence: Evidence, deduction: Deduction): Search<Proof> {
  const used = withPremises([deduction]);
  const clues = cluesOf(used);
  const chain = new Chain(evidence);
  chain.addGiven(clues);
  yield* retell(chain, used);
  const kind = deduction.clues.length > 1 ? 'pair' : 'clue';
  return { kind, index: deduction.index, clues, mines: chain.mines, steps: chain.steps };
}

/** Supposes a mine and follows it to a clash. Gives no steps if that takes a second supposition. */
function refute(evidence: Evidence, index: number, clues: readonly number[]): ProofStep[] {
  const chain = new Chain(evidence);
  chain.addGiven(clues);
  chain.add([index], { kind: 'suppose', verdict: 'mine' });
  while (!clues.some((clue) => chain.tryClash(clue))) {
    const goesOn =
      clues.some((clue) => chain.tryAlone(clue)) ||
      clues.some((clue) => clues.some((other) => chain.tryPair(clue, other)));
    if (!goesOn) return [];
  }
  return chain.steps;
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
  const isNear = (cell: number): boolean => clues.some((clue) => evidence.grid.touches(cell, clue));
  return {
    kind: 'cases',
    index,
    clues,
    mines: evidence.covered.filter((each) => chances[each] === 1 && isNear(each)),
    steps: clues.length > MOST_CLUES ? [] : refute(evidence, index, clues),
  };
}

/** At most `most` of the clues, which share no unsettled cell and need `mines` between them. */
function* groupsHolding(
  chain: Chain,
  clues: number[],
  mines: number,
  most: number,
): Search<number[] | null> {
  if (!mines) return [];
  if (mines < 0 || !most) return null;
  yield;
  for (const [place, clue] of clues.entries()) {
    const taken = chain.unsettledAround(clue);
    const apart = clues
      .slice(place + 1)
      .filter((other) => !chain.unsettledAround(other).some((index) => taken.includes(index)));
    const rest = yield* groupsHolding(chain, apart, mines - chain.read(clue).need, most - 1);
    if (rest) return [clue, ...rest];
  }
  return null;
}

/**
 * Accounts for all of the board's mines: those that logic finds, and groups of cells that hold the
 * rest. Where no such groups exist there are no steps, and the proof names every unsettled number.
 */
export function* proofByCount(
  evidence: Evidence,
  index: number,
  deductions: readonly Deduction[],
  mineCount: number,
): Search<Proof> {
  const used = withPremises(deductions.filter(({ isMine }) => isMine));
  const chain = new Chain(evidence);
  chain.addGiven();
  yield* retell(chain, used);
  const { mines } = chain;
  const unsettled = evidence.clues.filter((clue) => chain.read(clue).need);
  const apart = unsettled.filter((clue) => !evidence.grid.touches(index, clue));
  const groups = yield* groupsHolding(
    chain,
    apart.slice(0, MOST_CLUES),
    mineCount - mines.length,
    MOST_GROUPS,
  );
  if (!groups) return { kind: 'count', index, clues: unsettled, mines };

  for (const clue of groups) {
    chain.add(chain.unsettledAround(clue), { kind: 'holds', clue: chain.read(clue) });
  }
  chain.add([index], { kind: 'total', verdict: 'safe' });
  return { kind: 'count', index, clues: groups, mines, steps: chain.steps };
}
