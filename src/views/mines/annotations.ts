import type { Mark } from '../../engine/marks.js';
import type { Tile } from './tile.js';
import type { Tiles } from './tiles.js';

/** Puts an author's rings and labels on the tiles. */
export class Annotations {
  readonly #tiles: Tiles;
  #shown: readonly Mark[] = [];
  #marked: Tile[] = [];

  constructor(tiles: Tiles) {
    this.#tiles = tiles;
  }

  show(marks: readonly Mark[]): void {
    if (marks === this.#shown) return;
    this.#shown = marks;
    for (const tile of this.#marked) this.#put(tile, undefined);
    this.#marked = marks.map((mark) => {
      const [row, column] = mark.target.split(',').map(Number);
      const tile = this.#tiles.at({ row, column })!;
      this.#put(tile, mark);
      return tile;
    });
  }

  #put(tile: Tile, mark: Mark | undefined): void {
    tile.authorMark = mark;
    this.#tiles.draw(tile);
  }
}
