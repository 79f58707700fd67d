import type { LegalMove } from '../../engine/klondike/moves.js';
import { isFoundation } from '../../engine/klondike/table.js';
import { klondikeMessages } from './messages.js';
import type { Context } from './scene.js';
import { after } from './timer.js';

const BEAT_MS = 110;
const DOUBLE_CLICK_MS = 400;

/** Plays cards up for the player, one ordinary move at a time: all that can go now, or all to the end. */
export class Finish {
  readonly #context: Context;
  #task: 'finish' | 'sweep' | null = null;
  #cancelBeat?: () => void;
  #isOwnMove = false;
  #clickedAt = -Infinity;

  constructor(context: Context) {
    this.#context = context;
  }

  get offered(): boolean {
    const { playable, finish } = this.#context.scene;
    return playable && finish.length > 0;
  }

  /** Whether the game is being played to its end. */
  get running(): boolean {
    return this.#task === 'finish';
  }

  /** Takes note of a new position. Any change but its own move, such as an undo, stops it. */
  follow(): void {
    if (!this.#isOwnMove) this.stop();
    this.#isOwnMove = false;
  }

  toggle(): void {
    if (this.running) this.stop();
    else this.#start('finish');
  }

  /** The second half of a double click would stop what the first has started. */
  click({ detail, timeStamp }: MouseEvent): void {
    if (detail === 2 || (detail && timeStamp - this.#clickedAt < DOUBLE_CLICK_MS)) return;
    this.#clickedAt = timeStamp;
    this.toggle();
  }

  /** Sends up every card that can go, and those that this frees. */
  sweep(): void {
    const { scene, surface } = this.#context;
    if (this.#nextUp()) return this.#start('sweep');
    surface.say(scene.wording(klondikeMessages)('klondike.grounded'));
    surface.refuse();
  }

  stop(): void {
    if (!this.#task) return;
    this.#cancelBeat?.();
    this.#task = null;
    this.#isOwnMove = false;
    this.#context.surface.redraw();
  }

  #nextUp(): LegalMove | undefined {
    const transfers = this.#context.scene.runs.flatMap((run) => run.transfers);
    return transfers.find(({ to }) => isFoundation(to));
  }

  #start(task: 'finish' | 'sweep'): void {
    this.stop();
    this.#task = task;
    void this.#step();
  }

  async #step(): Promise<void> {
    const { scene, surface } = this.#context;
    const move = this.running ? scene.finish[0] : this.#nextUp();
    if (!move || !scene.playable) return this.stop();
    this.#isOwnMove = true;
    // The timer is set first, so that a listener which undoes this move can clear it.
    this.#cancelBeat = after(this.#context, scene.animated ? BEAT_MS : 0, () => this.#step());
    // When an error has taken the game's place, no scene comes to say so.
    if (!(await surface.play(move))) this.stop();
  }
}
