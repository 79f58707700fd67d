import type { Search } from '../../search.js';
import type { Choices } from './choices.js';
import type { Step } from './step.js';

/** Positions visited between yields: a few milliseconds even before the code is compiled. */
const BATCH = 32;
/** For each deck: enough for a win with little going back. */
const SHORTEST_RUN = 200;
/** In words: 16 MB. */
const LARGEST_MEMORY = 1 << 22;

/**
 * A depth-first search that often starts again from the top in another order, because one early
 * mistake can cost millions of positions. It keeps in mind those that it has finished, so it still
 * gets to the end, and a search that finds nothing is a proof.
 */
export class Explorer {
  visits = 0;

  readonly #choices: Choices;
  readonly #goal: number;
  /** Two words of key for each position. A newer one takes the slot, which only repeats work. */
  #seen = new Int32Array(1 << 10);
  #restartAt = 0;

  /** Looks for a win; or, given a `goal`, for a way to leave only so many cards locked. */
  constructor(choices: Choices, goal = -1) {
    this.#choices = choices;
    this.#goal = goal;
    this.#beginRun();
  }

  /** The steps from the start to where the search stands. They lie inverted among the untried. */
  get line(): Step[] {
    return this.#choices.steps.filter((step) => step < 0).map((step) => ~step);
  }

  /** Advances until there is an answer, or until `budget` positions have been visited. */
  *run(budget = Infinity): Search<boolean | null> {
    let answer = null;
    while (answer === null && this.visits < budget) {
      yield;
      answer = this.advance();
    }
    return answer;
  }

  /** Searches a little further: `true` at the goal, `false` if there is no way, else `null`. */
  advance(): boolean | null {
    const choices = this.#choices;
    const { position, steps } = choices;
    if (this.visits >= this.#restartAt) this.#restart();

    for (const pause = this.visits + BATCH; position.away && position.locked > this.#goal;) {
      if (!steps.length) return false;
      if (this.visits === pause) return null;
      const step = steps.pop()!;
      if (step < 0) {
        position.shift(~step, -1);
        continue;
      }
      position.shift(step, 1);
      if (this.#isSeen() || choices.admits?.(step) === false) position.shift(step, -1);
      else {
        this.visits++;
        steps.push(~step);
        this.#enter();
      }
    }
    return true;
  }

  /** Goes back to the start, and forgets the positions on the way, which are not finished. */
  retreat(): void {
    const { position, steps } = this.#choices;
    while (steps.length) {
      const step = steps.pop()!;
      if (step >= 0) continue;
      this.#seen[this.#slot() + 1] = 0;
      position.shift(~step, -1);
    }
  }

  #restart(): void {
    this.retreat();
    const seen = this.#seen;
    if (this.visits * 6 > seen.length && seen.length < LARGEST_MEMORY) {
      // Copies side by side hold every key at its new slot, with no need to sort them in.
      this.#seen = new Int32Array(4 * seen.length);
      for (let copy = 0; copy < 4; copy++) this.#seen.set(seen, copy * seen.length);
    }
    this.#choices.stir();
    this.#beginRun();
  }

  #beginRun(): void {
    // Runs grow, so that no line is too long for them.
    const length = SHORTEST_RUN * this.#choices.position.decks + (this.visits >> 7);
    this.#restartAt = this.visits + length;
    this.#enter();
  }

  #slot(): number {
    return this.#choices.position.key(0) & (this.#seen.length - 2);
  }

  #isSeen(): boolean {
    const { position } = this.#choices;
    const slot = this.#slot();
    return this.#seen[slot] === position.key(0) && this.#seen[slot + 1] === (position.key(1) | 1);
  }

  #enter(): void {
    const { position } = this.#choices;
    const slot = this.#slot();
    this.#seen[slot] = position.key(0);
    // The lowest bit tells a key from an empty slot.
    this.#seen[slot + 1] = position.key(1) | 1;
    this.#choices.list();
  }
}
