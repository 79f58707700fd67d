// Frozen: the dealer repairs boards where this gets stuck, so its rules and their order decide
// every seed's game. Hints build on it, which is why they can finish any no-guess board.

import type { Search } from '../search.js';
import type { Grid } from './grid.js';

/** What is known of a cell. The border is 0, like an open cell whose number is not to be used. */
export const UNKNOWN = 1;
export const SAFE = 2;
export const MINED = 3;
export const CLUE = 4;

const SINGLES = 1;
const PAIRS = 2;
const CLUES_PER_YIELD = 200;

/** Hears that a cell is proven by `clue`, which touches it, and by `other` unless that is 0. */
export type OnProof = (index: number, clue: number, other: number) => void;

/** Deduces all that follows from one clue at a time, and from two that overlap. */
export class Logic {
  readonly known: Uint8Array;
  /** For each clue, how many of its mines are still to be found. */
  readonly need: Int8Array;
  /** For each clue, how many of its neighbours are unknown. */
  readonly room: Int8Array;
  /** How many mines are proven. */
  found = 0;

  readonly #around: readonly number[];
  readonly #onProof?: OnProof;
  /** Clues that have changed, and wait to be tried alone or in pairs. */
  readonly #singles: number[] = [];
  readonly #pairs: number[] = [];
  #nextSingle = 0;
  /** The lines that each clue is in, so that it joins neither twice. */
  readonly #inLine: Uint8Array;
  /** While a clue is paired: how many unknown cells each other clue shares with it. */
  readonly #shared: Uint8Array;

  constructor(
    readonly grid: Grid,
    onProof?: OnProof,
    /** While this is off, clues are only tried alone. Those that wait to be paired go on waiting. */
    public usesPairs = true,
  ) {
    this.known = new Uint8Array(grid.length);
    this.need = new Int8Array(grid.length);
    this.room = new Int8Array(grid.length);
    this.#inLine = new Uint8Array(grid.length);
    this.#shared = new Uint8Array(grid.length);
    this.#around = grid.around;
    this.#onProof = onProof;
  }

  /** Takes in the number of a cell that is known to be safe. */
  read(clue: number, count: number): void {
    const { known } = this;
    let room = 0;
    for (let side = 0; side < 8; side++) {
      const neighbour = known[clue + this.#around[side]];
      if (neighbour === UNKNOWN) room++;
      else if (neighbour === MINED) count--;
    }
    known[clue] = CLUE;
    this.need[clue] = count;
    this.room[clue] = room;
    this.#revisit(clue);
  }

  /** Changes the need and the room of every clue around a cell. */
  adjust(index: number, need: number, room: number): void {
    const { known } = this;
    for (let side = 0; side < 8; side++) {
      const clue = index + this.#around[side];
      if (known[clue] !== CLUE) continue;
      this.need[clue] += need;
      this.room[clue] += room;
      this.#revisit(clue);
    }
  }

  unknownAround(clue: number): number[] {
    return this.grid.neighbours(clue).filter((index) => this.known[index] === UNKNOWN);
  }

  /** Goes on until nothing more follows. */
  *deduce(): Search<void> {
    while (this.#trySomeClues()) yield;
  }

  #isDecided(clue: number): boolean {
    return !this.need[clue] || this.need[clue] === this.room[clue];
  }

  #revisit(clue: number): void {
    if (!this.room[clue]) return;
    const line = this.#isDecided(clue) ? SINGLES : PAIRS;
    if (this.#inLine[clue] & line) return;
    this.#inLine[clue] |= line;
    (line === SINGLES ? this.#singles : this.#pairs).push(clue);
  }

  /** Tells whether there may be more to try. Pairs cost more, so they wait for the single clues. */
  #trySomeClues(): boolean {
    for (let tried = 0; tried < CLUES_PER_YIELD; tried++) {
      if (this.#nextSingle < this.#singles.length) {
        const clue = this.#singles[this.#nextSingle++];
        // Mines may have been moved since the clue got in line.
        if (this.room[clue] && this.#isDecided(clue))
          this.#settle(clue, 0, this.need[clue] ? MINED : SAFE);
        this.#inLine[clue] &= ~SINGLES;
      } else if (this.usesPairs && this.#pairs.length) {
        const clue = this.#pairs.pop()!;
        this.#inLine[clue] &= ~PAIRS;
        if (this.room[clue]) this.#pair(clue);
      } else {
        return false;
      }
    }
    return true;
  }

  #pair(clue: number): void {
    const { known } = this;
    const around = this.#around;
    const shared = this.#shared;
    const others: number[] = [];
    for (let side = 0; side < 8; side++) {
      const index = clue + around[side];
      if (known[index] !== UNKNOWN) continue;
      for (let beyond = 0; beyond < 8; beyond++) {
        const other = index + around[beyond];
        if (known[other] === CLUE && other !== clue && !shared[other]++) others.push(other);
      }
    }
    // A proof puts the shared counts out of date, so the clue goes back in line after one.
    let proved = false;
    for (const other of others) {
      proved ||=
        this.#compare(clue, other, shared[other]) || this.#compare(other, clue, shared[other]);
      shared[other] = 0;
    }
    if (proved) this.#revisit(clue);
  }

  /**
   * If one clue needs as many more mines than another as it has cells to itself, those are all
   * mines and the shared cells satisfy the other, whose own cells are then safe.
   */
  #compare(greater: number, lesser: number, shared: number): boolean {
    const { need, room } = this;
    const own = room[greater] - shared;
    if (need[greater] - need[lesser] !== own || (!own && room[lesser] === shared)) return false;
    this.#settle(lesser, greater, SAFE);
    this.#settle(greater, lesser, MINED);
    return true;
  }

  /** Settles the unknown cells that touch `clue` but not `other`. */
  #settle(clue: number, other: number, verdict: typeof SAFE | typeof MINED): void {
    const mines = verdict === MINED ? 1 : 0;
    for (let side = 0; side < 8; side++) {
      const index = clue + this.#around[side];
      if (this.known[index] !== UNKNOWN || (other && this.grid.touches(index, other))) continue;
      this.known[index] = verdict;
      this.found += mines;
      this.adjust(index, -mines, -1);
      this.#onProof?.(index, clue, other);
    }
  }
}
