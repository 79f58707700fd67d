import { isCovered } from '../../engine/mines/symbols.js';
import type { Actions } from './actions.js';
import type { Aids } from './aids.js';
import type { Motion } from './motion.js';
import type { Tile } from './tile.js';

export const HOLD_MS = 400;
/** How far a resting finger may stray, in pixels. Browsers still click after a drift of 15. */
const SLOP = 20;

interface Press {
  readonly tile: Tile;
  readonly start: PointerEvent;
  readonly timer: number;
  readonly ring?: Element;
  readonly loupe?: HTMLElement;
  isLong?: boolean;
}

/**
 * Tells a long press from a tap. The tap itself is left to `click`, which the browser withholds
 * from a touch that scrolls or that stops a scroll. Under the loupe, a long press too waits for the
 * finger to lift, so that there is time to see a wrong cell and slide off it.
 */
export class Finger {
  /** Whether the last touch has had its effect, so that a click after it must have none. */
  spent = false;
  /** The tile that a tap was shown to be on. The browser may aim its click at a neighbour. */
  tapped?: Tile;

  readonly #actions: Actions;
  readonly #motion: Motion;
  readonly #aids: () => Aids | undefined;
  #press?: Press;

  constructor(actions: Actions, motion: Motion, aids: () => Aids | undefined) {
    this.#actions = actions;
    this.#motion = motion;
    this.#aids = aids;
  }

  down(start: PointerEvent, tile?: Tile): void {
    this.cancel();
    // A second finger means a pinch.
    this.spent = !start.isPrimary;
    if (this.spent || !tile) return;
    const timer = setTimeout(() => this.hold(), HOLD_MS);
    const loupe = this.#aids()?.loupe.show(tile);
    const ring = isCovered(tile.symbol) ? this.#motion.showHold(tile, HOLD_MS) : undefined;
    this.#press = { tile, start, timer, ring, loupe };
    this.#aids()?.fingertip.dismiss();
    this.#actions.press(tile);
  }

  move({ clientX, clientY }: PointerEvent): void {
    const start = this.#press?.start;
    if (!start || Math.hypot(clientX - start.clientX, clientY - start.clientY) <= SLOP) return;
    this.cancel();
    // This may have been meant for a flag, so it must not open the cell.
    this.spent = true;
  }

  /** Makes the press a long one. The timer and Android's `contextmenu` both ask, and the first one counts. */
  hold(): void {
    const press = this.#press;
    if (!press || press.isLong) return;
    press.isLong = this.spent = true;
    if (!press.loupe) return this.up();
    this.#aids()!.loupe.showLongPress(press.loupe, press.tile, !this.#actions.tapFlags);
  }

  up(): void {
    const press = this.#press;
    this.cancel();
    if (press?.isLong) this.#actions.tap(press.tile, true);
    else this.tapped = press?.tile;
  }

  cancel(): void {
    if (!this.#press) return;
    const { timer, ring, loupe } = this.#press;
    clearTimeout(timer);
    ring?.remove();
    loupe?.remove();
    this.#press = undefined;
    this.#actions.press();
  }
}
