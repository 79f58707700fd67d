import type { ReactiveElement } from 'lit';
import { whileConnected } from './connection.js';

/** Knows whether anyone can see the game, and whether they want it to move. */
export class Presence {
  #onScreen = false;
  #reducedMotion?: MediaQueryList;

  constructor(host: ReactiveElement) {
    whileConnected(host, (signal) => {
      this.#reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
      const observer = new IntersectionObserver((entries) => {
        this.#onScreen = entries.at(-1)!.isIntersecting;
        host.requestUpdate();
      });
      observer.observe(host);
      signal.addEventListener('abort', () => {
        observer.disconnect();
        this.#onScreen = false;
      });
    });
  }

  get animated(): boolean {
    return this.#onScreen && !document.hidden && !this.#reducedMotion?.matches;
  }
}
