import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Time } from './time.js';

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
    if (game && game !== this.#game) this.#zero = this.#time.now() - game.progress.elapsed;
    this.#game = game;
    this.#limit = limit;
    this.#stopTimer?.();
    if (!game) return;
    this.#stopTimer = this.#time.after(1000 - (game.progress.elapsed % 1000), this.#onSecond);
  }
}
