import { layoutError, type GameError } from '../errors.js';
import type { Search } from '../search.js';
import { MINED } from './logic.js';
import { readPosition, settle, type Position } from './position.js';
import { findRegions, type Region } from './regions.js';
import type { MinesState } from './state.js';
import { combine, NEVER, tally, type Part, type Tally } from './tally.js';

/** Keeps what is only very unlikely from rounding to a chance of 0 or 1, which would be a proof. */
const LEAST_WEIGHT = 1e-11;

/** For each number of mines, the logarithm of the ways to put them on so many cells. */
function binomials(cells: number): number[] {
  const ways = [0];
  for (let mines = 0; mines < cells; mines++) {
    ways.push(ways[mines] + Math.log((cells - mines) / (mines + 1)));
  }
  return ways;
}

/** The chance for one of so many alike cells, from the boards in which they hold each number. */
function chanceAmong(cells: number, boards: Part['choices']): number {
  const most = boards.reduce((most, [, ways]) => Math.max(most, ways), NEVER);
  let all = 0;
  let mined = 0;
  for (const [mines, ways] of boards) {
    const weight = ways === NEVER ? 0 : Math.max(Math.exp(ways - most), LEAST_WEIGHT);
    all += weight;
    mined += weight * (mines / cells);
  }
  return mined / all;
}

/**
 * The exact chance of a mine at each index, or `null` if the position is too tangled to count.
 * Without `mines`, any number of them is allowed, which tells what the clues alone prove; cells
 * that touch no clue then have no chance to speak of, and get `NaN`.
 */
export function* countChances(position: Position, mines?: number): Search<Float64Array | null> {
  const logic = yield* settle(position);
  const contradiction = (): GameError =>
    layoutError(`No way to lay ${mines} mines fits these clues.`);
  if (position.clues.some(([clue]) => !logic.room[clue] && logic.need[clue])) throw contradiction();
  const split = yield* findRegions(logic, position.covered);
  if (!split) return null;
  const { regions, interior } = split;

  const effort = { steps: 0 };
  const tallies: (Tally & { region: Region })[] = [];
  for (const region of regions) {
    const parts = region.map(({ cells, limits }) => ({
      choices: binomials(cells.length).map((ways, held) => [held, ways] as const),
      limits,
    }));
    const counted = yield* tally(parts, effort);
    if (!counted) return null;
    if (!counted.choices.length) throw contradiction();
    tallies.push({ ...counted, region });
    yield;
  }
  const frontier = yield* combine(tallies);

  const interiorWays = binomials(interior.length);
  const left = frontier.choices.map(([used]) => (mines ?? NaN) - logic.found - used);
  const elsewhere = left.map((inside) =>
    mines === undefined ? 0 : (interiorWays[inside] ?? NEVER),
  );
  if (frontier.choices.every(([, ways], choice) => ways + elsewhere[choice] === NEVER)) {
    throw contradiction();
  }

  const chances = new Float64Array(logic.known.length);
  for (const index of position.covered) if (logic.known[index] === MINED) chances[index] = 1;
  const fill = (cells: readonly number[], boards: Part['choices']): void => {
    const chance = chanceAmong(cells.length, boards);
    for (const index of cells) chances[index] = chance;
  };
  fill(
    interior,
    frontier.choices.map(([, ways], choice) => [left[choice], ways + elsewhere[choice]]),
  );
  const outside = yield* frontier.share(elsewhere);
  for (const [place, { region, share }] of tallies.entries()) {
    const shares = yield* share(outside[place]);
    region.forEach(({ cells }, group) =>
      fill(
        cells,
        binomials(cells.length).map((ways, held) => [held, ways + shares[group][held]]),
      ),
    );
    yield;
  }
  return chances;
}

/** Rows of the chance of a mine, with `null` for open cells. */
export type Odds = (number | null)[][];

/** The odds of a position; `null` if it is too tangled to count. */
export function* countOdds(position: Position, mines: number): Search<Odds | null> {
  const chances = yield* countChances(position, mines);
  if (!chances) return null;
  for (const [index] of position.clues) chances[index] = -1;
  return position.grid.map((index) => (chances[index] < 0 ? null : chances[index]));
}

/** What the `odds` view shows while a game goes on; `null` if it is too tangled to count. */
export function* searchOdds({ board, view }: MinesState): Search<Odds | null> {
  // Until the mines are laid, whichever cell is opened will be safe.
  return yield* countOdds(readPosition(board.grid, view), board.isLaid ? board.mineCount : 0);
}
