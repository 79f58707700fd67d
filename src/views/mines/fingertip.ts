import { isCovered } from '../../engine/mines/symbols.js';
import { drawPicture, FLAG_PICTURE, RING_PICTURE } from './art.js';
import type { MinesScene } from './scene.js';
import type { Tiles } from './tiles.js';

/** Acts out a long press for a new player. The styles show it only on a touch screen. */
export class Fingertip {
  readonly #element = document.createElement('div');
  readonly #tiles: Tiles;
  readonly #sky: HTMLElement;
  #isDismissed = false;

  constructor(tiles: Tiles, sky: HTMLElement) {
    this.#tiles = tiles;
    this.#sky = sky;
    this.#element.className = 'fingertip';
    this.#element.append(drawPicture(RING_PICTURE), drawPicture(FLAG_PICTURE));
    this.#element.onanimationend = () => this.dismiss();
  }

  update({ teaches, animated, flagMode, marks }: MinesScene): void {
    const isDue = teaches && animated && !flagMode && !marks.length && !this.#isDismissed;
    if (!isDue) this.#element.remove();
    else if (!this.#element.parentNode) this.#show();
  }

  /** It does not come back: it has been seen, or the player has touched the board. */
  dismiss(): void {
    this.#isDismissed = true;
    this.#element.remove();
  }

  /** It goes in the quarter of the board where it hides the fewest numbers. */
  #show(): void {
    const { rows, wasTurned } = this.#tiles;
    const openByQuarter = [0, 0, 0, 0];
    for (const { row, column, symbol } of rows.flat()) {
      const halves = [+(row > rows.length / 2), +(column > rows[0].length / 2)];
      const [lower, right] = wasTurned ? halves.reverse() : halves;
      if (!isCovered(symbol)) openByQuarter[2 * lower + right]++;
    }
    const quarter = openByQuarter.lastIndexOf(Math.min(...openByQuarter));
    this.#element.style.left = quarter % 2 ? '75%' : '25%';
    this.#element.style.top = quarter < 2 ? '33%' : '80%';
    this.#sky.append(this.#element);
  }
}
