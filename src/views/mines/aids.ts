import { Fingertip } from './fingertip.js';
import { Loupe } from './loupe.js';
import { PanArrows } from './pan-arrows.js';
import { revealMarks } from './reveal.js';
import type { MinesScene } from './scene.js';
import type { Tiles } from './tiles.js';

/** What only a touch screen or a board that pans needs. It is fetched on first need. */
export class Aids {
  readonly loupe: Loupe;
  readonly arrows: PanArrows;
  readonly fingertip: Fingertip;

  readonly #tiles: Tiles;

  constructor(tiles: Tiles, sky: HTMLElement) {
    this.#tiles = tiles;
    this.loupe = new Loupe(tiles, sky);
    this.arrows = new PanArrows(tiles, sky);
    this.fingertip = new Fingertip(tiles, sky);
  }

  /** Call this after layout, when the board has a new size or new marks. */
  laidOut({ marks }: MinesScene): void {
    revealMarks(this.#tiles, marks);
    this.arrows.update();
  }
}
