// Finds one way to lay mines that fits a position, by walking back through the count of all ways.

import { settle, type Evidence } from '../../engine/mines/evidence.js';
import { MINED } from '../../engine/mines/logic.js';
import { findRegions } from '../../engine/mines/regions.js';
import { tally, type Tally } from '../../engine/mines/tally.js';
import { NEVER } from '../../engine/mines/ways.js';
import type { Random } from '../../engine/random.js';
import type { Search } from '../../engine/search.js';

/** The share of mines on an intermediate board, for a position that gives no count. */
const USUAL_DENSITY = 0.16;

type PickCells = (cells: readonly number[], count: number) => number[];

/** Lays so many mines in a region. Its count says that they fit. */
function fillRegion({ region, layers }: Tally, count: number, pick: PickCells): number[] {
  const mines: number[] = [];
  let branch = layers.at(-1)!.find(({ key }) => key.charCodeAt(0) === count)!;
  for (let place = region.length; place--;) {
    const later = branch;
    branch = layers[place].find(({ next }) => next.includes(later))!;
    mines.push(...pick(region[place].cells, branch.next.indexOf(later)));
  }
  return mines;
}

/** For each total that these regions and one more can hold, how many the one more takes. */
function addRegion(totals: Iterable<number>, { ways }: Tally): Map<number, number> {
  const shares = new Map<number, number>();
  for (const total of totals) {
    ways.forEach((each, own) => each > NEVER && shares.set(total + own, own));
  }
  return shares;
}

/** The cells of the mines. The position must be one whose chances could be counted. */
export function* fitMines(
  evidence: Evidence,
  count: number | undefined,
  random: Random,
): Search<number[]> {
  const logic = yield* settle(evidence);
  const split = (yield* findRegions(logic, evidence.covered))!;

  const effort = { steps: 0 };
  const steps: { counted: Tally; shares: Map<number, number> }[] = [];
  let totals = [0];
  for (const region of split.regions) {
    const counted = (yield* tally(region, effort))!;
    const shares = addRegion(totals, counted);
    steps.push({ counted, shares });
    totals = [...shares.keys()];
    yield;
  }

  const room = split.interior.length;
  const inside = (total: number): number =>
    count === undefined ? Math.round(room * USUAL_DENSITY) : count - logic.found - total;
  const possible = totals.filter((total) => inside(total) >= 0 && inside(total) <= room);

  const pick: PickCells = (cells, wanted) => random.shuffle([...cells]).slice(0, wanted);
  let left = possible[possible.length >> 1];
  const mines = evidence.covered.filter((index) => logic.known[index] === MINED);
  mines.push(...pick(split.interior, inside(left)));
  for (const { counted, shares } of steps.reverse()) {
    const own = shares.get(left)!;
    mines.push(...fillRegion(counted, own, pick));
    left -= own;
  }
  return mines;
}
