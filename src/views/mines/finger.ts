import { isCovered } from '../../engine/mines/symbols.js';
import type { Actions } from './actions.js';
import type { Motion } from './motion.js';
import type { Tile } from './tile.js';

export const HOLD_MS = 400;
/** How far a resting finger may stray, in pixels. Browsers still click after a drift of 15. */
const SLOP = 20;

/**
 * Tells a long press from a tap. The tap itself is left to `click`, which the browser withholds
 * from a touch that scrolls or that stops a scroll.
 */
export class Finger {
  /** Whether the last touch has had its effect, so that a click after it must have none. */
  spent = false;

  readonly #actions: Actions;
  readonly #motion: Motion;
  #hold?: { tile: Tile; start: PointerEvent; timer: number; ring?: Element };

  constructor(actions: Actions, motion: Motion) {
    this.#actions = actions;
    this.#motion = motion;
  }

  down(start: PointerEvent, tile?: Tile): void {
    this.cancel();
    // A second finger means a pinch.
    this.spent = !start.isPrimary;
    if (this.spent || !tile) return;
    const timer = setTimeout(() => this.complete(), HOLD_MS);
    const ring = isCovered(tile.symbol) ? this.#motion.showHold(tile, HOLD_MS) : undefined;
    this.#hold = { tile, start, timer, ring };
    this.#actions.press(tile);
  }

  move({ clientX, clientY }: PointerEvent): void {
    const start = this.#hold?.start;
    if (!start || Math.hypot(clientX - start.clientX, clientY - start.clientY) <= SLOP) return;
    this.cancel();
    // This may have been meant for a flag, so it must not open the cell.
    this.spent = true;
  }

  /** Ends a long press. The timer and Android's `contextmenu` both ask, and the first one counts. */
  complete(): void {
    const tile = this.#hold?.tile;
    if (!tile) return;
    this.cancel();
    this.spent = true;
    this.#actions.tap(tile, true);
  }

  cancel(): void {
    if (!this.#hold) return;
    clearTimeout(this.#hold.timer);
    this.#hold.ring?.remove();
    this.#hold = undefined;
    this.#actions.press();
  }
}
