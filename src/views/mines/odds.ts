import { isCovered } from '../../engine/mines/symbols.js';
import type { MinesScene } from './scene.js';
import type { Tiles } from './tiles.js';

/** One move can change the odds of every tile. About this many are drawn in one task. */
const TILES_A_STEP = 500;

/** Writes each covered tile's chance of a mine on it. */
export class Odds {
  readonly #tiles: Tiles;
  #shown: MinesScene['odds'] = null;
  #timer?: number;

  constructor(tiles: Tiles) {
    this.#tiles = tiles;
  }

  show(odds: MinesScene['odds']): void {
    if (odds === this.#shown) return;
    clearTimeout(this.#timer);
    this.#shown = odds;
    this.#drawFrom(0);
  }

  /** Leaves the odds as they are, maybe half drawn, until the next `show`. */
  stop(): void {
    if (this.#shown) this.show('counting');
  }

  /** Odds come in steps, but go all at once. */
  #drawFrom(above: number): void {
    const odds = this.#shown;
    if (odds === 'counting') return;
    const { rows } = this.#tiles;
    for (let drawn = 0; above < rows.length; above++) {
      if (odds && drawn >= TILES_A_STEP) {
        this.#timer = setTimeout(() => this.#drawFrom(above));
        return;
      }
      for (const tile of rows[above]) {
        const percent = odds?.[above][tile.column - 1] ?? undefined;
        if (percent === tile.percent || !isCovered(tile.symbol)) continue;
        tile.percent = percent;
        this.#tiles.draw(tile);
        drawn++;
      }
    }
  }
}
