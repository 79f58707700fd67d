// Judges each move by what the player could see. Their flags are only an opinion, and prove nothing.

import type { Findings, Judgement, Played } from '../rules.js';
import type { Search } from '../search.js';
import { createAdviser, ROUNDING } from './adviser.js';
import { countChances } from './chances.js';
import { readEvidence, settle, type Evidence } from './evidence.js';
import { MINED, SAFE } from './logic.js';
import type { MinesMove, MinesPosition, MinesTypes } from './position.js';
import { canOpen, FLAG, shownAt } from './symbols.js';

const GOOD: Judgement<MinesTypes> = { verdict: 'good' };
const UNKNOWN: Judgement<MinesTypes> = { verdict: 'unknown' };

/** A chord is safe exactly if every flag beside its number is right. `null` if that cannot be counted. */
function* chanceOfChord(evidence: Evidence, flags: number[], mines: number): Search<number | null> {
  let isRight = 1;
  const given = new Set(evidence.given);
  for (const flag of flags) {
    const chances = yield* countChances({ ...evidence, given }, mines);
    if (!chances) return null;
    isRight *= chances[flag];
    if (!isRight) return 1;
    given.add(flag);
  }
  // Rounding must not turn a long shot into a sure mine.
  return 1 - Math.max(isRight, Number.EPSILON);
}

/** `safe` holds the cells that earlier positions have proven, and gains those that this one does. */
function* judge(
  position: MinesPosition,
  move: MinesMove,
  safe: Set<number>,
): Search<Judgement<MinesTypes>> {
  const { board, view, opened } = position;
  const { grid, mineCount } = board;
  if (move.action === 'flag' || move.action === 'mark' || !opened) return GOOD;
  const index = grid.index(move);
  const around = (test: (shown?: string) => boolean): number[] =>
    grid.neighbours(index).filter((each) => test(shownAt(view, grid.cell(each))));
  const cells = move.action === 'open' ? [index] : around(canOpen);
  const isProven = (): boolean => cells.every((cell) => safe.has(cell));
  if (isProven()) return GOOD;

  const evidence = readEvidence(grid, view, board.flags);
  const { covered } = evidence;
  const { known } = yield* settle(evidence);
  for (const cell of covered) if (known[cell] === SAFE) safe.add(cell);
  if (isProven()) return GOOD;

  // A mistake that logic shows needs no counting, so it is found however tangled the position is.
  const flags = move.action === 'chord' ? around((shown) => shown === FLAG) : [];
  if (cells.some((cell) => known[cell] === MINED) || flags.some((flag) => safe.has(flag))) {
    return { verdict: 'risky', chance: 1, better: yield* createAdviser().advise([position]) };
  }

  const chances = yield* countChances(evidence, mineCount);
  if (!chances) return UNKNOWN;
  for (const cell of covered) if (chances[cell] === 0) safe.add(cell);
  if (isProven()) return GOOD;

  const chance =
    move.action === 'open' ? chances[index] : yield* chanceOfChord(evidence, flags, mineCount);
  if (chance === null) return UNKNOWN;
  const isNeedless = chance === 1 || covered.some((cell) => safe.has(cell));
  const hasBetter = isNeedless || covered.some((cell) => chances[cell] < chance - ROUNDING);
  return {
    verdict: isNeedless ? 'risky' : 'forced',
    chance,
    better: hasBetter ? yield* createAdviser().advise([position]) : undefined,
  };
}

export function* review(played: Played<MinesTypes>): Search<Findings<MinesTypes>> {
  const { positions, moves, report } = played;
  const safe = new Set<number>();
  const judgements = [];
  for (const [index, move] of moves.entries()) {
    judgements.push(yield* judge(positions[index], move, safe));
    report(index / moves.length);
    yield;
  }
  return { judgements, turningPoint: positions.at(-1)!.outcome === 'mine' ? moves.length : null };
}
