import { COVERED, FLAG, isCovered } from '../../engine/mines/symbols.js';
import { paint, type Tile } from './tile.js';
import type { Tiles } from './tiles.js';

// These are in pixels.

/** A cell smaller than this is hard to hit, and gets the loupe. */
const FINGER_SIZE = 24;
/** Half the loupe's side, as the styles draw it. */
const HALF = 50;
/** From the middle of the cell to that of the loupe, which so stays clear of a thumb. */
const DISTANCE = 88;
/** The room that the loupe's label takes above it. */
const LABEL = 32;

function createBox(className: string, ...children: (Node | string)[]): HTMLElement {
  const box = document.createElement('div');
  box.className = className;
  box.append(...children);
  return box;
}

/** A likeness of a tile that is no part of the grid. Beyond the board's edge it is blank. */
function copyOf(tile?: Tile): HTMLElement {
  const element = createBox('open beyond');
  if (tile) paint({ ...tile, element });
  element.removeAttribute('part');
  return element;
}

/** Shows the cell under a finger, enlarged among its neighbours, where the finger does not hide it. */
export class Loupe {
  readonly #tiles: Tiles;
  readonly #sky: HTMLElement;

  constructor(tiles: Tiles, sky: HTMLElement) {
    this.#tiles = tiles;
    this.#sky = sky;
  }

  /** Gives the loupe, for the caller to remove, or nothing if the cell is large enough without it. */
  show(tile: Tile): HTMLElement | undefined {
    const cell = tile.element.getBoundingClientRect();
    if (Math.round(cell.width * (visualViewport?.scale ?? 1)) >= FINGER_SIZE) return undefined;
    const { wasTurned } = this.#tiles;
    const near = (down: number, across: number): Tile | undefined =>
      this.#tiles.at({
        row: tile.row + (wasTurned ? across : down),
        column: tile.column + (wasTurned ? down : across),
      });
    const rows = [-1, 0, 1].map((down) =>
      createBox('', ...[-1, 0, 1].map((across) => copyOf(near(down, across)))),
    );
    const loupe = createBox('loupe', createBox('minefield', ...rows));
    loupe.ariaHidden = 'true';
    this.#place(loupe, cell);
    return this.#sky.appendChild(loupe);
  }

  /** Shows that a press has become a long one: what letting go will do, and how to get out of it. */
  showLongPress(loupe: HTMLElement, tile: Tile, flags: boolean): void {
    loupe.append(createBox('way-out', this.#tiles.speech.text('mines.slideOff')));
    if (!flags || !isCovered(tile.symbol)) return;
    const symbol = tile.symbol === COVERED ? FLAG : COVERED;
    const middle = loupe.firstElementChild!.children[1].children[1];
    middle.replaceWith(copyOf({ ...tile, symbol, hintMark: undefined, percent: undefined }));
  }

  /** It goes above the finger. Near the top of the board or of the window, it goes beside it. */
  #place({ style }: HTMLElement, cell: DOMRect): void {
    const sky = this.#sky.getBoundingClientRect();
    // The page may be scaled, and the styles count unscaled pixels.
    const scale = sky.width / this.#sky.offsetWidth;
    const width = sky.width / scale;
    const x = (cell.x + cell.width / 2 - sky.x) / scale;
    const y = (cell.y + cell.height / 2 - sky.y) / scale;
    const highest = Math.max(-sky.y / scale, 0) + HALF + LABEL;
    const aside = y - DISTANCE >= highest ? 0 : x < width / 2 ? DISTANCE : -DISTANCE;
    style.left = `${Math.max(HALF + 4, Math.min(x + aside, width - HALF - 4))}px`;
    style.top = `${Math.max(y - DISTANCE, highest)}px`;
  }
}
