import type { Actions } from './actions.js';
import type { Cursor } from './cursor.js';
import type { Finger } from './finger.js';
import { keepGestures } from './gestures.js';
import { Mouse } from './mouse.js';
import type { Tiles } from './tiles.js';

/**
 * Passes the grid's pointer events to the mouse or the finger. The browser finds the tile, so it is
 * the right one however the page is scaled or has shifted.
 */
export class Pointer {
  readonly #mouse: Mouse;
  readonly #finger: Finger;

  constructor(tiles: Tiles, cursor: Cursor, actions: Actions, finger: Finger) {
    const mouse = (this.#mouse = new Mouse(actions));
    this.#finger = finger;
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
        finger.tapped = undefined;
        if (tile) cursor.moveTo(tile);
        if (!followsMouse(event) && actions.allowed) finger.down(event, tile);
      },
      pointermove: (event) => followsMouse(event) || finger.move(event),
      pointerup: (event) => followsMouse(event) || finger.up(),
      pointerenter: (event) => mouse.enter(event),
      pointerleave(event) {
        mouse.leave(event);
        finger.cancel();
      },
      pointercancel: () => this.cancel(),
      click(event) {
        // Assistive tools and scripts may click without a pointer, and then count no clicks.
        const tile = (event.detail && finger.tapped) || tiles.under(event);
        const isEcho = event.detail && (isHandled || finger.spent);
        isHandled = finger.spent = false;
        finger.tapped = undefined;
        if (!tile || isEcho) return;
        cursor.moveTo(tile);
        actions.tap(tile);
      },
      contextmenu(event) {
        event.preventDefault();
        finger.hold();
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
