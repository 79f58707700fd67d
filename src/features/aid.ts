import { runSliced, type Search } from '../engine/search.js';
import { Job } from '../session/job.js';
import type { Time } from '../session/time.js';

/** Keeps a search, such as the odds of a minefield, up to date with the position. */
export class Aid<Position, Found> {
  readonly #search: (position: Position) => Search<Found>;
  readonly #onChange: () => void;
  readonly #job: Job;
  #position: Position | null = null;
  #found?: Found;

  constructor(search: (position: Position) => Search<Found>, time: Time, onChange: () => void) {
    this.#search = search;
    this.#onChange = onChange;
    this.#job = new Job(time, onChange);
  }

  /** What is known of a position: nothing, unless it is the one followed and the search is done. */
  about(position: Position): { found: Found | undefined; isSlow: boolean } {
    const found = position === this.#position ? this.#found : undefined;
    return { found, isSlow: this.#job.isSlow };
  }

  /** With `null`, stops. */
  follow(position: Position | null): void {
    if (position === this.#position) return;
    this.#position = position;
    this.#found = undefined;
    if (!position) return this.#job.cancel();
    void this.#job.start(
      (signal) => runSliced(this.#search(position), signal),
      (found) => {
        this.#found = found;
        this.#onChange();
      },
    );
  }
}
