import type { MinesMove, MinesPosition } from '../../engine/mines/position.js';
import { canOpen, FLAG, isCovered } from '../../engine/mines/symbols.js';
import type { Text, Wording } from '../../locales/wording.js';
import { minesMessages } from './messages.js';
import { nameMarked, nameOf } from './names.js';
import type { Tile } from './tile.js';

/** What tiles and moves are called in one wording. */
export class Speech {
  readonly text: Text<typeof minesMessages>;
  /** One move can rename ten thousand tiles, so each symbol is looked up once. */
  readonly #names: Record<string, string> = {};

  constructor(wording: Wording) {
    this.text = wording(minesMessages);
  }

  /** What a tile shows. */
  name({ symbol, percent, hintMark, authorMark }: Partial<Tile> & Pick<Tile, 'symbol'>): string {
    const name = (this.#names[symbol] ??= nameOf(symbol, this.text));
    let content = authorMark ? nameMarked(name, authorMark, this.text) : name;
    if (hintMark?.name) content += `, ${hintMark.name}`;
    return percent === undefined ? content : this.text('mines.chance', { content, percent });
  }

  /** Where a tile is and what it shows, as a sentence. */
  describe(tile: Tile): string {
    const { row, column } = tile;
    return this.text('mines.cell', { row, column, content: this.name(tile) });
  }

  /** Why a move did nothing, which a sighted player can see. */
  explainRefusal(action: MinesMove['action'], tile: Tile, around: Tile[]): string {
    const { symbol } = tile;
    if (action === 'open' && symbol === FLAG) return this.text('mines.refused.flag');
    if (action !== 'chord' || isCovered(symbol)) return this.describe(tile);
    if (!around.some((each) => canOpen(each.symbol))) return this.text('mines.refused.done');
    const flags = around.filter((each) => each.symbol === FLAG).length;
    return this.text('mines.refused.chord', { flags, number: symbol });
  }

  /** What a move did. `touched` has a tile for each of its effects. */
  narrate(touched: Tile[], { opened, minesLeft }: MinesPosition, before: MinesPosition): string {
    const sentences = touched.map((tile) => this.describe(tile));
    const count = opened - before.opened;
    if (count > (touched.length ? 1 : 0)) sentences.push(this.text('mines.opened', { count }));
    if (!count && minesLeft !== before.minesLeft) {
      sentences.push(this.text('mines.left', { count: minesLeft }));
    }
    return sentences.join(' ');
  }
}
