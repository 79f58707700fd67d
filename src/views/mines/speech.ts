import type { Cell } from '../../engine/mines/grid.js';
import type { MinesEffect, MinesMove, MinesPosition } from '../../engine/mines/position.js';
import { FLAG, isCovered } from '../../engine/mines/symbols.js';
import type { Text, Wording } from '../../locales/wording.js';
import { WRONG_FLAG } from './looks.js';
import { minesMessages } from './messages.js';
import { nameMarked, nameOf } from './names.js';
import type { Tile } from './tile.js';

/** What speech asks of the board's tiles. */
interface Tiles {
  readonly wasTurned?: boolean;
  at(cell: Cell): Tile | undefined;
  openableAround(tile: Tile): Tile[];
  flagsAround(tile: Tile): Tile[];
}

/** As many cells as a chord can open. More than this are only counted. */
const MOST_NAMED = 8;

/** What tiles and moves are called in one wording. */
export class Speech {
  readonly text: Text<typeof minesMessages>;
  /** One move can rename ten thousand tiles, so each symbol is looked up once. */
  readonly #names: Record<string, string> = {};
  readonly #tiles: Tiles;

  constructor(wording: Wording, tiles: Tiles) {
    this.#tiles = tiles;
    this.text = wording(minesMessages);
  }

  /** What a tile shows. */
  name({ symbol, percent, hintMark, authorMark }: Partial<Tile> & Pick<Tile, 'symbol'>): string {
    const name = (this.#names[symbol] ??= nameOf(symbol, this.text));
    let content = authorMark ? nameMarked(name, authorMark, this.text) : name;
    if (hintMark?.name) content += `, ${hintMark.name}`;
    return percent === undefined ? content : this.text('mines.chance', { content, percent });
  }

  /** Where a tile is on the screen and what it shows, as a sentence. */
  describe(tile: Tile): string {
    let { row, column } = tile;
    if (this.#tiles.wasTurned) [row, column] = [column, row];
    return this.text('mines.cell', { row, column, content: this.name(tile) });
  }

  /** Why a move did nothing, which a sighted player can see. */
  explainRefusal(action: MinesMove['action'], tile: Tile): string {
    const { symbol } = tile;
    if (action === 'open' && symbol === FLAG) return this.text('mines.refused.flag');
    if (action !== 'chord' || isCovered(symbol)) return this.describe(tile);
    if (!this.#tiles.openableAround(tile).length) return this.text('mines.refused.done');
    const flags = this.#tiles.flagsAround(tile).length;
    return this.text('mines.refused.chord', { flags, number: symbol });
  }

  /** What a change did. `changed` are the tiles that now look different. */
  narrate(
    effects: readonly MinesEffect[],
    changed: Tile[],
    position: MinesPosition,
    before: MinesPosition,
  ): string {
    const { opened, minesLeft, targetsLeft, outcome } = position;
    const touched = effects.map((effect) =>
      this.#tiles.at(effect.type === 'open' ? effect.cells[0] : effect.cell)!,
    );
    const count = opened - before.opened;
    // The end of a game shows every mine, of which only the player's mistakes are news.
    const news = changed.filter(({ symbol }) => (outcome ? symbol === WRONG_FLAG : symbol !== '0'));
    const [first, ...others] = new Set([...touched, ...(news.length > MOST_NAMED ? [] : news)]);
    return [
      first && this.describe(first),
      count > 1 && this.text('mines.opened', { count }),
      ...others.map((tile) => this.describe(tile)),
      !count && minesLeft !== before.minesLeft && this.text('mines.left', { count: minesLeft }),
      targetsLeft && count && this.text('mines.goal', { count: targetsLeft }),
    ]
      .filter(Boolean)
      .join(' ');
  }
}
