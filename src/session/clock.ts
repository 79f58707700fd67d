import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';

/** Time as a session knows it. A test passes in a clock of its own. */
export interface Time {
  /** Milliseconds on a clock that is never set back. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** Calls back once, unless the function that it gives is called first. */
  after(delay: number, run: () => void): () => void;
}

export const REAL_TIME: Time = {
  now: () => performance.now(),
  date: () => Date.now(),
  after(delay, run) {
    const timer = setTimeout(run, delay);
    return () => clearTimeout(timer);
  },
};

/** Runs the time of one game at most. The session says which. */
export class Clock<T extends GameTypes> {
  readonly #time: Time;
  readonly #onSecond: () => void;
  #game: Game<T> | null = null;
  /** The moment at which the game's clock would have read 0. */
  #zero = 0;
  #limit = Infinity;
  #stopTimer?: () => void;

  constructor(time: Time, onSecond: () => void) {
    this.#time = time;
    this.#onSecond = onSecond;
  }

  /** Brings the game's time up to now, but never past its limit. */
  catchUp(): void {
    this.#game?.tick(Math.min(this.#time.now() - this.#zero, this.#limit));
  }

  /** Runs on from the time that this game has; with `null`, stops. */
  run(game: Game<T> | null, limit = Infinity): void {
    const zero = this.#time.now() - (game?.progress.elapsed ?? 0);
    // A game that is running may have taken on time that was spent in another window.
    this.#zero = game === this.#game ? Math.min(this.#zero, zero) : zero;
    this.#game = game;
    this.#limit = limit;
    this.#stopTimer?.();
    if (!game) return;
    this.#stopTimer = this.#time.after(1000 - (game.progress.elapsed % 1000), this.#onSecond);
  }
}
