import type { Search } from '../search.js';
import type { Group, Limit, Region } from './regions.js';
import { addLogs, binomials, chanceFrom, NEVER, noWays, type Ways } from './ways.js';

const STEPS_PER_YIELD = 500;
/** Bounds both time and memory. Past it, a position is too tangled to count. */
const MAX_STEPS = 500_000;

/** All the ways to fill the groups so far that look alike to the groups still to come. */
interface Branch {
  /** As character codes: the mines used, then what each open clue still needs. */
  readonly key: string;
  /** The ways to get here. */
  ways: number;
  /** The ways to go on from here to a whole board. */
  onward: number;
  /** Where each number of mines in the next group leads, if the clues allow it. */
  next: (Branch | null)[];
}

/** A counted region. */
export interface Tally {
  readonly region: Region;
  /** The branches before each group, and after the last. */
  readonly layers: readonly Branch[][];
  readonly ways: Ways;
}

const branchAt = (key: string, ways: number): Branch => ({ key, ways, onward: NEVER, next: [] });

/** The key that follows from putting mines in a group; `null` if that breaks a clue. */
function keyAfter(key: string, limits: readonly Limit[], mines: number): string | null {
  const codes = [key.charCodeAt(0) + mines];
  for (const { place, need, touchesGroup, room } of limits) {
    const left = (place < 0 ? need : key.charCodeAt(place + 1)) - (touchesGroup ? mines : 0);
    if (left < 0 || left > room) return null;
    if (room) codes.push(left);
  }
  return String.fromCharCode(...codes);
}

function extend(branch: Branch, { limits }: Group, own: Ways, layer: Map<string, Branch>): void {
  branch.next = own.map((ways, mines) => {
    const key = keyAfter(branch.key, limits, mines);
    if (key === null) return null;
    let next = layer.get(key);
    if (!next) layer.set(key, (next = branchAt(key, NEVER)));
    next.ways = addLogs(next.ways, branch.ways + ways);
    return next;
  });
}

function retrace(branch: Branch, own: Ways, boards: number[]): void {
  branch.next.forEach((next, mines) => {
    if (!next) return;
    const onward = own[mines] + next.onward;
    branch.onward = addLogs(branch.onward, onward);
    boards[mines] = addLogs(boards[mines], branch.ways + onward);
  });
}

/** Counts the ways to fill a region, or gives `null` once `effort` passes the limit. */
export function* tally(region: Region, effort: { steps: number }): Search<Tally | null> {
  const layers = [[branchAt('\0', 0)]];
  for (const group of region) {
    const own = binomials(group.cells.length);
    const steps = own.length + (group.limits.length >> 2);
    const layer = new Map<string, Branch>();
    for (const branch of layers.at(-1)!) {
      extend(branch, group, own, layer);
      effort.steps += steps;
      if (effort.steps > MAX_STEPS) return null;
      if (effort.steps % STEPS_PER_YIELD < steps) yield;
    }
    layers.push([...layer.values()]);
  }

  const ways: number[] = [];
  for (const end of layers.at(-1)!) {
    const mines = end.key.charCodeAt(0);
    while (ways.length < mines) ways.push(NEVER);
    ways[mines] = end.ways;
  }
  return { region, layers, ways };
}

/** Fills in a region's chances, given the ways to finish the board for each number of its mines. */
export function* share({ region, layers }: Tally, rest: Ways, chances: Float64Array): Search<void> {
  for (const end of layers.at(-1)!) end.onward = rest[end.key.charCodeAt(0)];
  for (let place = region.length, steps = 0; place--;) {
    const { cells } = region[place];
    const own = binomials(cells.length);
    const boards = noWays(own.length);
    for (const branch of layers[place]) {
      retrace(branch, own, boards);
      if (++steps % STEPS_PER_YIELD === 0) yield;
    }
    const chance = chanceFrom(boards);
    for (const index of cells) chances[index] = chance;
  }
}
