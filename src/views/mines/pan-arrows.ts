import type { Tiles } from './tiles.js';

const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
/** In pixels. Less than this hides only the gap around the outer cells. */
const LEAST_HIDDEN = 3;

type Direction = keyof typeof DIRECTIONS;

/** A shadow and an arrow at each edge that has more of the board beyond it. */
export class PanArrows {
  readonly #tiles: Tiles;
  readonly #sky: HTMLElement;
  readonly #edges: Partial<Record<Direction, HTMLElement>> = {};

  constructor(tiles: Tiles, sky: HTMLElement) {
    this.#tiles = tiles;
    this.#sky = sky;
  }

  /** Call this when the board has scrolled, or has a new size. */
  update(): void {
    const { scrollTop, scrollLeft, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.#tiles.element.parentElement!;
    const hidden: Record<Direction, number> = {
      up: scrollTop,
      down: scrollHeight - clientHeight - scrollTop,
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
    };
    for (const direction of Object.keys(hidden) as Direction[]) {
      const hasMore = hidden[direction] >= LEAST_HIDDEN;
      if (hasMore) this.#edges[direction] ??= this.#createEdge(direction);
      this.#edges[direction]?.classList.toggle('more', hasMore);
    }
  }

  /** A tap on an arrow pans the board. It must not open the cell under the arrow. */
  #createEdge(direction: Direction): HTMLElement {
    const edge = this.#sky.appendChild(document.createElement('div'));
    edge.className = `edge ${direction}`;
    edge.appendChild(document.createElement('div')).onclick = () => {
      const scroller = this.#tiles.element.parentElement!;
      const [x, y] = DIRECTIONS[direction];
      scroller.scrollBy({
        left: (x * scroller.clientWidth) / 2,
        top: (y * scroller.clientHeight) / 2,
        behavior: edge.closest('.still') ? 'instant' : 'smooth',
      });
    };
    return edge;
  }
}
