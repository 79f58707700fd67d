import type { Search } from '../search.js';
import { CLUE, UNKNOWN, type Logic } from './logic.js';

/** Unknown cells that touch the same clues, and so have the same chance of a mine. */
export interface Group {
  readonly cells: readonly number[];
  readonly limits: readonly Limit[];
}

/** What a clue allows once a group has been given its mines. */
export interface Limit {
  /** Its place among the clues that were open before the group; -1 if the group opens it. */
  readonly place: number;
  /** The mines that it needs from all its groups together. */
  readonly need: number;
  readonly touchesGroup: boolean;
  /** How many of its cells are in later groups. The clue stays open while there are any. */
  readonly room: number;
}

/** Groups that clues link together, in the order to count them in. */
export type Region = Group[];

const CELLS_PER_YIELD = 200;
/** With more clues than this open at once, counting could not keep up. */
const MAX_OPEN_CLUES = 100;

function cluesAround({ grid: { around }, known }: Logic, index: number): number[] {
  const clues: number[] = [];
  for (let side = 0; side < 8; side++) {
    if (known[index + around[side]] === CLUE) clues.push(index + around[side]);
  }
  return clues;
}

/**
 * Splits the unknown cells into regions that share no clue, and the interior that no clue touches.
 * Gives `null` for a position that is too tangled.
 */
export function* findRegions(
  logic: Logic,
  covered: readonly number[],
): Search<{ regions: Region[]; interior: number[] } | null> {
  const room = logic.room.slice();
  const waiting = logic.known.slice();
  const waitingAround = (clue: number): number[] =>
    logic.grid.neighbours(clue).filter((index) => waiting[index] === UNKNOWN);

  /** Takes the cells that touch just these clues; gives the group and the clues then open. */
  function takeGroup(clues: number[], open: number[]): [Group, number[]] {
    const cells = waitingAround(clues[0]).filter((index) => {
      const own = cluesAround(logic, index);
      return own.length === clues.length && own.every((clue, place) => clue === clues[place]);
    });
    for (const index of cells) waiting[index] = 0;
    for (const clue of clues) room[clue] -= cells.length;
    const involved = open.concat(clues.filter((clue) => !open.includes(clue)));
    const limits = involved.map((clue, place) => ({
      place: place < open.length ? place : -1,
      need: logic.need[clue],
      touchesGroup: clues.includes(clue),
      room: room[clue],
    }));
    return [{ cells, limits }, involved.filter((clue) => room[clue])];
  }

  const regions: Region[] = [];
  const interior: number[] = [];
  let steps = 0;
  for (const index of covered) {
    if (++steps % CELLS_PER_YIELD === 0) yield;
    if (waiting[index] !== UNKNOWN) continue;
    let clues = cluesAround(logic, index);
    if (!clues.length) {
      interior.push(index);
      continue;
    }
    const region: Region = [];
    regions.push(region);
    for (let group, open: number[] = []; ; yield) {
      [group, open] = takeGroup(clues, open);
      region.push(group);
      if (!open.length) break;
      if (open.length > MAX_OPEN_CLUES) return null;
      // The work grows with the number of open clues, so the one nearest to closing goes next.
      const next = open.reduce((best, clue) => (room[clue] < room[best] ? clue : best));
      clues = cluesAround(logic, waitingAround(next)[0]);
    }
  }
  return { regions, interior };
}
