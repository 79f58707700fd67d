import type { Tile } from './tile.js';
import type { Tiles } from './tiles.js';

/** The board's one tab stop, which the player's last cell holds. */
export class Cursor {
  tile!: Tile;

  readonly #tiles: Tiles;
  /** It reports after layout, so no layout is forced, and not before a hidden board is shown. */
  #observer?: ResizeObserver;

  constructor(
    tiles: Tiles,
    readonly onTurn: () => void,
    readonly onLayout: () => void,
  ) {
    this.#tiles = tiles;
  }

  get hasFocus(): boolean {
    const { element } = this.#tiles;
    return element.contains((element.getRootNode() as ShadowRoot).activeElement);
  }

  /** The focus comes along only if it was on the board. */
  moveTo(tile: Tile, focus = this.hasFocus): void {
    const left: Tile | undefined = this.tile;
    this.tile = tile;
    tile.element.tabIndex = 0;
    this.#tiles.label(tile);
    if (focus) this.focus();
    if (!left || left === tile) return;
    left.element.removeAttribute('tabindex');
    this.#tiles.label(left);
  }

  focus(): void {
    this.tile.element.focus({ preventScroll: true });
  }

  /**
   * Scrolls a large board, but never the page, until the cursor is in sight. It does so again if the
   * board is turned with the phone. `onLayout` hears of that, and of every change of size.
   */
  reveal(): void {
    const tiles = this.#tiles;
    const { element } = tiles;
    this.stop();
    // An observer keeps time with its own window, and the board may have been moved to another.
    const window = element.ownerDocument.defaultView;
    if (!element.isConnected || !window) return;
    let wasTurned: boolean | undefined;
    this.#observer = new window.ResizeObserver(() => {
      const { isTurned } = tiles;
      if (!this.tile.element.offsetHeight) return;
      if (isTurned !== wasTurned) {
        // New words may change the game's height, which an observer must not do within its own frame.
        if (isTurned !== tiles.wasTurned) window.requestAnimationFrame(this.onTurn);
        tiles.wasTurned = wasTurned = isTurned;
        tiles.label(this.tile);
        this.#scroll();
      }
      this.onLayout();
    });
    this.#observer.observe(element);
    this.#observer.observe(element.parentElement!);
  }

  stop(): void {
    this.#observer?.disconnect();
  }

  #scroll(): void {
    const { element, isTurned } = this.#tiles;
    const { row, column } = this.tile;
    const size = this.tile.element.offsetHeight;
    const scroller = element.parentElement!;
    const offset = (place: number, scrolled: number, room: number): number => {
      const centred = (place - 0.5) * size - room / 2;
      return Math.abs(centred - scrolled) > room / 2 - 3 * size ? centred : scrolled;
    };
    scroller.scrollTo(
      offset(isTurned ? row : column, scroller.scrollLeft, scroller.clientWidth),
      offset(isTurned ? column : row, scroller.scrollTop, scroller.clientHeight),
    );
  }
}
