import type { ReactiveElement } from 'lit';
import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import { whileConnected } from './connection.js';

/** Seconds as mm:ss. */
export function clockText(seconds: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** Runs the time of a game in play, except in a hidden tab and off the page. */
export class Clock<T extends GameTypes> {
  readonly #host: ReactiveElement;
  readonly #inPlay: () => Game<T> | null;
  #running: Game<T> | null = null;
  /** The moment at which the running game's clock would have read 0. */
  #zero = 0;
  #timer?: number;

  constructor(host: ReactiveElement, inPlay: () => Game<T> | null) {
    this.#host = host;
    this.#inPlay = inPlay;
    const sync = (): void => this.sync();
    host.addController({ hostUpdate: sync, hostDisconnected: sync });
    whileConnected(host, (signal) => {
      document.addEventListener('visibilitychange', sync, { signal });
      sync();
    });
  }

  /** Brings the game's time up to date, and starts or stops as things now stand. */
  sync(): void {
    const now = performance.now();
    const game = this.#host.isConnected && !document.hidden ? this.#inPlay() : null;
    // A game that is over keeps the time of its last move.
    if (this.#running?.status === 'playing') this.#running.tick(now - this.#zero);
    if (game && game !== this.#running) this.#zero = now - game.progress.elapsed;
    this.#running = game;

    clearTimeout(this.#timer);
    if (!game) return;
    const untilNextSecond = 1000 - (game.progress.elapsed % 1000);
    this.#timer = setTimeout(() => this.#host.requestUpdate(), untilNextSecond);
  }
}
