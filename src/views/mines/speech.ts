import type { MinesPosition } from '../../engine/mines/position.js';
import { COVERED, FLAG, MARK, MINE } from '../../engine/mines/symbols.js';
import type { Text, Wording } from '../../locales/wording.js';
import { EXPLODED, WRONG_FLAG } from './looks.js';
import { minesMessages } from './messages.js';
import type { Tile } from './tile.js';

/** A number is its own name. */
const NAMES: Readonly<Record<string, keyof typeof minesMessages | undefined>> = {
  [COVERED]: 'mines.covered',
  [FLAG]: 'mines.flag',
  [WRONG_FLAG]: 'mines.wrong',
  [MARK]: 'mines.mark',
  [MINE]: 'mines.mine',
  [EXPLODED]: 'mines.exploded',
  0: 'mines.empty',
};

/** What tiles and moves are called in one wording. */
export class Speech {
  readonly text: Text<typeof minesMessages>;
  /** One move can rename ten thousand tiles, so each symbol is looked up once. */
  readonly #names: Record<string, string> = {};

  constructor(wording: Wording) {
    this.text = wording(minesMessages);
  }

  /** What a tile shows. */
  name({ symbol, percent }: Pick<Tile, 'symbol' | 'percent'>): string {
    const key = NAMES[symbol];
    const content = key ? (this.#names[symbol] ??= this.text(key)) : symbol;
    return percent === undefined ? content : this.text('mines.chance', { content, percent });
  }

  /** Where a tile is and what it shows, as a sentence. */
  describe(tile: Tile): string {
    const { row, column } = tile;
    return this.text('mines.cell', { row, column, content: this.name(tile) });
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
