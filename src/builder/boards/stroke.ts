/** How far apart the points are at which a quick drag is sampled, in pixels. */
const STEP = 8;

/**
 * Turns input on a grid into presses of cells. A mouse or a pen paints as it is dragged. A finger
 * only taps, so that a swipe scrolls a wide board.
 */
export class Stroke implements EventListenerObject {
  readonly #press: (cell: string, stroke: object) => void;
  #drag: { x: number; y: number; pressed: Set<string> } | null = null;

  /** Whether the click to come belongs to a press that has painted already. */
  #hasPressed = false;

  constructor(press: (cell: string, stroke: object) => void) {
    this.#press = press;
  }

  handleEvent(event: PointerEvent): void {
    const { type, clientX: x, clientY: y, target } = event;
    if (type === 'pointerdown') {
      const drags = event.pointerType !== 'touch' && event.button === 0;
      this.#drag = drags ? { x, y, pressed: new Set() } : null;
      this.#hasPressed = drags;
      addEventListener('pointerup', () => (this.#drag = null), { once: true });
      this.#reach(target as Element);
    } else if (type === 'pointermove') {
      if (event.buttons === 1) this.#dragTo(x, y);
    } else {
      const cell = cellOf(target as Element);
      if (cell && !(this.#hasPressed && event.detail)) this.#press(cell, {});
      this.#hasPressed = false;
    }
  }

  /** A pointer that has not moved paints nothing more, whatever has moved beneath it. */
  #dragTo(x: number, y: number): void {
    const drag = this.#drag;
    if (!drag) return;
    const steps = Math.floor(Math.hypot(x - drag.x, y - drag.y) / STEP);
    for (let step = 1; step <= steps; step++) {
      const along = (from: number, to: number): number => from + ((to - from) * step) / steps;
      this.#reach(document.elementFromPoint(along(drag.x, x), along(drag.y, y)));
    }
    if (steps) Object.assign(drag, { x, y });
  }

  #reach(element: Element | null): void {
    const [drag, cell] = [this.#drag, cellOf(element)];
    if (!drag || !cell || drag.pressed.has(cell)) return;
    drag.pressed.add(cell);
    this.#press(cell, drag);
  }
}

const cellOf = (element: Element | null): string | undefined =>
  element?.closest<HTMLElement>('[data-at]')?.dataset.at;
