import { layoutError } from '../errors.js';
import type { Search } from '../search.js';
import { MINED } from './logic.js';
import { readEvidence, settle, type Evidence } from './evidence.js';
import { findRegions } from './regions.js';
import type { MinesPosition } from './position.js';
import { share, tally, type Tally } from './tally.js';
import { addLogs, binomials, chanceFrom, NEVER, noWays, type Ways } from './ways.js';

/** The ways to fill two parts of the board that share no clue. */
function* combine(many: Ways, few: Ways): Search<Ways> {
  const both = noWays(many.length + few.length - 1);
  for (let mines = 0; mines < few.length; mines++) {
    if (few[mines] === NEVER) continue;
    many.forEach((ways, used) => {
      both[used + mines] = addLogs(both[used + mines], ways + few[mines]);
    });
    yield;
  }
  return both;
}

/**
 * The reverse of `combine`. From the ways to finish the board after two parts, gives the ways to
 * finish it after just the one, and after just the other.
 */
function* separate(onward: Ways, many: Ways, few: Ways): Search<[Ways, Ways]> {
  const afterMany = noWays(many.length);
  const afterFew = noWays(few.length);
  for (let mines = 0; mines < few.length; mines++) {
    if (few[mines] === NEVER) continue;
    many.forEach((ways, used) => {
      if (ways === NEVER) return;
      afterMany[used] = addLogs(afterMany[used], few[mines] + onward[used + mines]);
      afterFew[mines] = addLogs(afterFew[mines], ways + onward[used + mines]);
    });
    yield;
  }
  return [afterMany, afterFew];
}

/**
 * The exact chance of a mine at each index, or `null` if the position is too tangled to count.
 * Without `mines`, any number of them is allowed, which tells what the clues alone prove; cells
 * that touch no clue then have no chance to speak of, and get `NaN`.
 */
export function* countChances(evidence: Evidence, mines?: number): Search<Float64Array | null> {
  const insist = (fits: unknown): void => {
    if (!fits) throw layoutError(`No way to lay ${mines} mines fits these clues.`);
  };
  const logic = yield* settle(evidence);
  insist(evidence.clues.every((clue) => logic.room[clue] || !logic.need[clue]));
  const split = yield* findRegions(logic, evidence.covered);
  if (!split) return null;
  const { regions, interior } = split;

  const effort = { steps: 0 };
  const tallies: Tally[] = [];
  /** The ways to fill the regions before each one, and in the end all of them. */
  const before: Ways[] = [[0]];
  for (const region of regions) {
    const counted = yield* tally(region, effort);
    if (!counted) return null;
    insist(counted.ways.length);
    tallies.push(counted);
    before.push(yield* combine(before.at(-1)!, counted.ways));
  }

  const frontier = before.pop()!;
  const inside = binomials(interior.length);
  const left = (mines ?? NaN) - logic.found;
  let onward: Ways = frontier.map((_, used) =>
    mines === undefined ? 0 : (inside[left - used] ?? NEVER),
  );
  insist(frontier.some((ways, used) => ways + onward[used] > NEVER));

  const chances = new Float64Array(logic.known.length);
  const chance = chanceFrom(inside.map((ways, held) => ways + (frontier[left - held] ?? NEVER)));
  evidence.covered.forEach((index) => (chances[index] = +(logic.known[index] === MINED)));
  interior.forEach((index) => (chances[index] = chance));
  for (const counted of tallies.reverse()) {
    const [earlier, rest] = yield* separate(onward, before.pop()!, counted.ways);
    yield* share(counted, rest, chances);
    onward = earlier;
  }
  return chances;
}

/** Rows of the chance of a mine, with `null` for open cells. */
export type Odds = (number | null)[][];

/** The odds of a position; `null` if it is too tangled to count. */
export function* countOdds(evidence: Evidence, mines: number): Search<Odds | null> {
  const chances = yield* countChances(evidence, mines);
  yield;
  const { grid, counts } = evidence;
  return chances && grid.map((index) => (counts[index] < 0 ? chances[index] : null));
}

/** What the `odds` view shows while a game goes on; `null` if it is too tangled to count. */
export function* searchOdds({ board, view }: MinesPosition): Search<Odds | null> {
  // Until the mines are laid, whichever cell is opened will be safe.
  const evidence = readEvidence(board.grid, view, board.flags);
  return yield* countOdds(evidence, board.isLaid ? board.mineCount : 0);
}
