import type { Actions } from './actions.js';
import type { Tile } from './tile.js';

const LEFT = 1;
const RIGHT = 2;
const MIDDLE = 4;

/**
 * Follows the buttons. The right one flags as it goes down, so that a player can keep it down, slide
 * to a number and add the left. Everything else acts on the first release, where the pointer is then.
 */
export class Mouse {
  readonly #actions: Actions;
  #held = 0;
  /** What the next release does. */
  #intent: 'tap' | 'chord' | null = null;

  #outside?: AbortController;

  constructor(actions: Actions) {
    this.#actions = actions;
  }

  /** Takes downs, moves and ups alike: a second button is reported as a move. */
  follow({ type, buttons, ctrlKey, shiftKey }: PointerEvent, tile?: Tile): void {
    // A drag that began elsewhere is none of ours.
    if (!this.#held && type !== 'pointerdown') return;
    const held = buttons & (LEFT | RIGHT | MIDDLE);
    const isDown = held & ~this.#held;
    const isUp = this.#held & ~held;
    this.#held = held;

    if (isDown) {
      const flags = held === RIGHT || (held === LEFT && ctrlKey);
      this.#intent = flags ? null : held === LEFT && !shiftKey ? 'tap' : 'chord';
      if (flags && tile) this.#actions.flag(tile);
    } else if (isUp) {
      if (this.#intent && tile) this.#actions[this.#intent](tile);
      this.#intent = null;
    }
    this.#actions.press(this.#intent ? tile : undefined);
  }

  /** A press may come back from outside the board, unless a button is let go out there. */
  leave({ view }: PointerEvent): void {
    if (!this.#held) return;
    this.#actions.press();
    const { signal } = (this.#outside = new AbortController());
    view!.addEventListener('pointerup', () => this.cancel(), { capture: true, signal });
  }

  /** The buttons tell of a release that the page did not hear, such as one in another frame. */
  enter({ buttons }: PointerEvent): void {
    this.#outside?.abort();
    if (buttons !== this.#held) this.cancel();
  }

  cancel(): void {
    this.#outside?.abort();
    if (this.#held) this.#actions.press();
    this.#held = 0;
    this.#intent = null;
  }
}
