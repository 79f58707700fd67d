import type { ReactiveController } from 'lit';
import type { LegalMove } from '../../engine/klondike/moves.js';
import { finishingMoves } from '../../engine/klondike/shortcuts.js';
import type { KlondikeStage } from './spots.js';

const BEAT_MS = 110;

/** Plays the last cards up for the player, one ordinary move at a time. */
export class Finish implements ReactiveController {
  running = false;

  readonly #stage: KlondikeStage;
  #moves: LegalMove[] = [];
  #timer?: number;
  #isOwnMove = false;

  constructor(stage: KlondikeStage) {
    this.#stage = stage;
    stage.host.addController(this);
  }

  get offered(): boolean {
    return this.#moves.length > 0;
  }

  /** Takes note of a new position. Any change but its own move, such as an undo, stops it. */
  follow(): void {
    if (!this.#isOwnMove) {
      this.stop();
      this.#moves = finishingMoves(this.#stage.state) ?? [];
    }
    this.#isOwnMove = false;
  }

  toggle(): void {
    if (this.running) this.stop();
    else this.#step();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.running = this.#isOwnMove = false;
    this.#stage.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  #step(): void {
    const stage = this.#stage;
    if (!stage.playable || !this.offered) return this.stop();
    this.running = this.#isOwnMove = true;
    // The timer is set first, so that a listener which undoes this move can clear it.
    this.#timer = setTimeout(() => this.#step(), stage.animated ? BEAT_MS : 0);
    void stage.play(this.#moves.shift()!);
  }
}
