import type { Search } from '../../search.js';
import type { Choices } from './choices.js';
import type { Step } from './step.js';

/** Positions visited between yields: a few milliseconds even before the code is compiled. */
const BATCH = 32;
/** For each deck: enough for a win with little going back. */
const SHORTEST_RUN = 200;
/** In words: 16 MB, and 128 kB. */
const LARGEST_MEMORY = 1 << 22;
const COPIED_AT_ONCE = 1 << 15;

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

  /** Looks for a win; or, given a `goal`, for a way to leave only so many cards locked. */
  constructor(choices: Choices, goal = -1) {
    this.#choices = choices;
    this.#goal = goal;
  }

  /** The steps from the start to where the search stands. They lie inverted among the untried. */
  get line(): Step[] {
    return this.#choices.steps.filter((step) => step < 0).map((step) => ~step);
  }

  /** `true` at the goal, `false` if there is no way, `null` once `budget` positions are visited. */
  *run(budget = Infinity): Search<boolean | null> {
    const choices = this.#choices;
    while (this.visits < budget) {
      // Runs grow, so that no line is too long for them.
      const length = SHORTEST_RUN * choices.sketch.decks + (this.visits >> 7);
      const end = Math.min(this.visits + length, budget);
      this.#enter();
      while (this.visits < end) {
        yield;
        const answer = this.#advance();
        if (answer !== null) return answer;
      }
      this.retreat();
      choices.stir();
      if (this.visits * 6 > this.#seen.length) yield* this.#grow();
    }
    return null;
  }

  #advance(): boolean | null {
    const choices = this.#choices;
    const { sketch, steps } = choices;
    for (const pause = this.visits + BATCH; sketch.away && sketch.locked > this.#goal;) {
      if (!steps.length) return false;
      if (this.visits === pause) return null;
      const step = steps.pop()!;
      if (step < 0) {
        sketch.shift(~step, -1);
        continue;
      }
      sketch.shift(step, 1);
      if (this.#isSeen() || choices.admits?.(step) === false) sketch.shift(step, -1);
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
    const { sketch, steps } = this.#choices;
    while (steps.length) {
      const step = steps.pop()!;
      if (step >= 0) continue;
      this.#seen[this.#slot() + 1] = 0;
      sketch.shift(~step, -1);
    }
  }

  /** Four copies side by side hold every key at its new slot, with no need to sort them in. */
  *#grow(): Search<void> {
    const { length } = this.#seen;
    if (length >= LARGEST_MEMORY) return;
    const grown = new Int32Array(4 * length);
    const piece = Math.min(length, COPIED_AT_ONCE);
    for (let place = 0; place < grown.length; place += piece) {
      grown.set(this.#seen.subarray(place % length, (place % length) + piece), place);
      yield;
    }
    this.#seen = grown;
  }

  #slot(): number {
    return this.#choices.sketch.key(0) & (this.#seen.length - 2);
  }

  #isSeen(): boolean {
    const { sketch } = this.#choices;
    const slot = this.#slot();
    return this.#seen[slot] === sketch.key(0) && this.#seen[slot + 1] === (sketch.key(1) | 1);
  }

  #enter(): void {
    const { sketch } = this.#choices;
    const slot = this.#slot();
    this.#seen[slot] = sketch.key(0);
    // The lowest bit tells a key from an empty slot.
    this.#seen[slot + 1] = sketch.key(1) | 1;
    this.#choices.list();
  }
}
