import type { Context } from './scene.js';

const BEAT_MS = 110;

/** Plays the last cards up for the player, one ordinary move at a time. */
export class Finish {
  running = false;

  readonly #context: Context;
  #timer?: number;
  #isOwnMove = false;

  constructor(context: Context) {
    this.#context = context;
  }

  get offered(): boolean {
    const { playable, finish } = this.#context.scene;
    return playable && finish.length > 0;
  }

  /** Takes note of a new position. Any change but its own move, such as an undo, stops it. */
  follow(): void {
    if (!this.#isOwnMove) this.stop();
    this.#isOwnMove = false;
  }

  toggle(): void {
    if (this.running) this.stop();
    else void this.#step();
  }

  stop(): void {
    if (!this.running) return;
    clearTimeout(this.#timer);
    this.running = this.#isOwnMove = false;
    this.#context.surface.redraw();
  }

  async #step(): Promise<void> {
    const { scene, surface } = this.#context;
    if (!this.offered) return this.stop();
    this.running = this.#isOwnMove = true;
    // The timer is set first, so that a listener which undoes this move can clear it.
    this.#timer = setTimeout(() => this.#step(), scene.animated ? BEAT_MS : 0);
    // When an error has taken the game's place, no scene comes to say so.
    if (!(await surface.play(scene.finish[0]))) this.stop();
  }
}
