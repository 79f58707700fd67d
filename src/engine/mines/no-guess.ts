// Frozen: the order of these steps and their caps decide every seed's game.

import type { Random } from '../random.js';
import type { Search } from '../search.js';
import { minesAround, type Field } from './field.js';
import { Logic, MINED, SAFE, UNKNOWN } from './logic.js';

/** How often a board is played from the start before it is given up. */
const MAX_PASSES = 100;
/** How many stuck clues are compared in search of the smallest repair. */
const CLUES_COMPARED = 4;

/** Plays a field by logic alone, and moves mines where that gets stuck. */
class Pass {
  readonly #field: Field;
  readonly #logic: Logic;
  /** Every clue that still touches an unknown cell, among some that no longer do. */
  readonly #clues: number[] = [];
  /** Every unknown cell, among some that have become known. */
  #unknown: number[];
  #opened = 0;

  constructor(field: Field, first: number) {
    const logic = new Logic(field.grid, (index) => {
      if (logic.known[index] === SAFE) this.#open(index);
    });
    this.#field = field;
    this.#logic = logic;
    this.#unknown = field.grid.cells;
    for (const index of field.grid.cells) logic.known[index] = UNKNOWN;
    this.#open(first);
  }

  /** Whether logic wins: by opening every safe cell, or finding every mine so that the rest are. */
  *solves(mines: number): Search<boolean> {
    yield* this.#logic.deduce();
    return this.#logic.found === mines || this.#opened + mines === this.#field.grid.cells.length;
  }

  /**
   * Fills or empties the unknown cells of one clue, by trading with other unknown cells. All that
   * was deduced still follows afterwards: a clue that was used alone touches no unknown cell, and
   * two that were compared touch the same ones, so the difference between them stays.
   */
  repair(random: Random): boolean {
    const logic = this.#logic;
    const { grid, mines } = this.#field;
    const clue = this.#stuckClue(random);
    if (!clue) return false;
    const unknown = (this.#unknown = this.#unknown.filter(
      (index) => logic.known[index] === UNKNOWN,
    ));

    const surplus = 2 * logic.need[clue] - logic.room[clue];
    const fewer = surplus ? +(surplus > 0) : random.below(2);
    for (const wanted of [fewer, 1 - fewer]) {
      const wrong = logic.unknownAround(clue).filter((index) => mines[index] !== wanted);
      const partners = unknown.filter(
        (index) => mines[index] === wanted && !grid.touches(index, clue),
      );
      if (partners.length < wrong.length) continue;
      for (const index of wrong) this.#trade(index, take(partners, random));
      return true;
    }
    return false;
  }

  /**
   * Moves known mines that shut unknown cells in, onto safe cells among those. That may undo
   * earlier deductions, so the pass ends here.
   */
  breach(random: Random): boolean {
    const logic = this.#logic;
    const { grid, mines } = this.#field;
    const shutIn = grid.cells.filter((index) => logic.known[index] === UNKNOWN && !mines[index]);
    const walls = grid.cells.filter(
      (index) => logic.known[index] === MINED && logic.unknownAround(index).length,
    );
    const count = Math.ceil(Math.min(shutIn.length, walls.length) / 8);
    for (let moved = 0; moved < count; moved++)
      this.#trade(take(walls, random), take(shutIn, random));
    return count > 0;
  }

  #open(index: number): void {
    this.#opened++;
    this.#logic.read(index, minesAround(this.#field, index));
    if (this.#logic.room[index]) this.#clues.push(index);
  }

  /** Of a few clues with unknown cells, the one that is nearest to full or empty; 0 if none. */
  #stuckClue(random: Random): number {
    const { need, room } = this.#logic;
    const cost = (clue: number): number => Math.min(need[clue], room[clue] - need[clue]);
    const drawn: number[] = [];
    while (drawn.length < CLUES_COMPARED && this.#clues.length) {
      const clue = take(this.#clues, random);
      if (room[clue]) drawn.push(clue);
    }
    this.#clues.push(...drawn);
    return drawn.reduce((best, clue) => (cost(clue) < cost(best) ? clue : best), drawn[0] ?? 0);
  }

  /** Swaps a mine and a safe cell. */
  #trade(...cells: [number, number]): void {
    const { mines } = this.#field;
    for (const index of cells) {
      this.#logic.adjust(index, mines[index] ? -1 : 1, 0);
      mines[index] ^= 1;
    }
  }
}

/** Removes an item at random, without keeping the order of the rest. */
function take(items: number[], random: Random): number {
  const place = random.below(items.length);
  const item = items[place];
  items[place] = items[items.length - 1];
  items.pop();
  return item;
}

/** Whether logic wins the field from its first cell. Given `random`, it moves mines to that end. */
export function* makeSolvable(
  field: Field,
  mines: number,
  first: number,
  random: Random | null,
): Search<boolean> {
  for (let passes = 0; passes < MAX_PASSES; passes++) {
    const pass = new Pass(field, first);
    do {
      if (yield* pass.solves(mines)) return true;
      if (!random) return false;
      yield;
    } while (pass.repair(random));
    if (!pass.breach(random)) break;
  }
  return false;
}
