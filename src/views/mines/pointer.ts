import type { Actions } from './actions.js';
import type { Cursor } from './cursor.js';
import { Finger } from './finger.js';
import { keepGestures } from './gestures.js';
import type { Motion } from './motion.js';
import { Mouse } from './mouse.js';
import type { Tiles } from './tiles.js';

/**
 * Passes the grid's pointer events to the mouse or the finger. The browser finds the tile, so it is
 * the right one however the page is scaled or has shifted.
 */
export class Pointer {
  readonly #mouse: Mouse;
  readonly #finger: Finger;

  constructor(tiles: Tiles, cursor: Cursor, actions: Actions, motion: Motion) {
    const mouse = (this.#mouse = new Mouse(actions));
    const finger = (this.#finger = new Finger(actions, motion));
    /** Whether the mouse has dealt with the coming click, as it went down and up. */
    let isHandled = false;
    const followsMouse = (event: PointerEvent): boolean => {
      const isMouse = event.pointerType === 'mouse';
      if (isMouse) mouse.follow(event, tiles.under(event));
      if (event.buttons) isHandled = isMouse;
      return isMouse;
    };

    const listeners: Record<string, (event: PointerEvent) => void> = {
      pointerdown(event) {
        const tile = tiles.under(event);
        isHandled = false;
        if (tile) cursor.moveTo(tile);
        if (!followsMouse(event) && actions.allowed) finger.down(event, tile);
      },
      pointermove: (event) => followsMouse(event) || finger.move(event),
      pointerup: (event) => followsMouse(event) || finger.cancel(),
      pointerenter: (event) => mouse.enter(event),
      pointerleave(event) {
        mouse.leave(event);
        finger.cancel();
      },
      pointercancel: () => this.cancel(),
      click(event) {
        const tile = tiles.under(event);
        // Assistive tools and scripts may click without a pointer, and then count no clicks.
        const isEcho = event.detail && (isHandled || finger.spent);
        isHandled = finger.spent = false;
        if (!tile || isEcho) return;
        cursor.moveTo(tile);
        actions.tap(tile);
      },
      contextmenu(event) {
        event.preventDefault();
        finger.complete();
      },
      mousedown(event) {
        // The middle button would start scrolling.
        if (event.button === 1) event.preventDefault();
      },
    };
    for (const type in listeners) {
      tiles.element.addEventListener(type, listeners[type] as EventListener);
    }
    keepGestures(tiles.element, () => actions.allowed);
  }

  /** Drops any gesture that is under way. */
  cancel(): void {
    this.#mouse.cancel();
    this.#finger.cancel();
  }
}
