import type { Cell } from '../../engine/mines/grid.js';
import { COVERED, isCovered, type MinesTypes } from '../../engine/mines/state.js';
import type { Stage } from '../../shell/board.js';
import { drawPicture, MINE_PICTURE } from './art.js';
import { LOOKS, symbolsOf } from './looks.js';

/** One cell on the page. */
export interface Tile extends Cell {
  readonly element: HTMLElement;
  /** What it shows, as a key to `LOOKS`. */
  symbol: string;
  /** Its chance of a mine, in the odds view. */
  percent?: number;
  /** The part token of its role in a hint. */
  role?: string;
}

function createWithRole(role: string): HTMLElement {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  return element;
}

/**
 * The ARIA grid. It is made and patched without templates, which would cost a 100×100 board ten
 * thousand comparisons a move, and a small one a slower start.
 */
export class Tiles {
  readonly element = createWithRole('grid');
  rows: Tile[][] = [];

  readonly #stage: Stage<MinesTypes>;
  #drawn: string[] = [];
  /** What each symbol is called in the present language. */
  #names: Record<string, string> = {};
  #wording = '';

  constructor(stage: Stage<MinesTypes>) {
    this.#stage = stage;
    this.element.className = 'minefield';
  }

  at({ row, column }: Cell): Tile | undefined {
    return this.rows[row - 1]?.[column - 1];
  }

  /** The tile that an event happened on. */
  under({ target }: Event): Tile | undefined {
    const { row, column } = (target as HTMLElement).dataset;
    return this.at({ row: +row!, column: +column! });
  }

  around(centre: Tile): Tile[] {
    const near = <Item>(items: Item[], place: number): Item[] =>
      items.slice(Math.max(place - 2, 0), place + 1);
    return near(this.rows, centre.row)
      .flatMap((row) => near(row, centre.column))
      .filter((tile) => tile !== centre);
  }

  /** Catches up with the position, and gives the tiles that changed. */
  update(): Tile[] {
    const symbols = symbolsOf(this.#stage.state);
    if (symbols.length !== this.rows.length || symbols[0].length !== this.rows[0].length) {
      this.#build(symbols);
    }
    const changed: Tile[] = [];
    symbols.forEach((row, above) => {
      if (row === this.#drawn[above]) return;
      for (const tile of this.rows[above]) {
        if (tile.symbol === row[tile.column - 1]) continue;
        tile.symbol = row[tile.column - 1];
        if (!isCovered(tile.symbol)) tile.percent = undefined;
        this.draw(tile);
        changed.push(tile);
      }
    });
    this.#drawn = symbols;
    return changed;
  }

  /** Follows a change of language or of `messages`. */
  reword(): void {
    const stage = this.#stage;
    const names = Object.entries(LOOKS).map(([symbol, { name }]) => [
      symbol,
      name ? stage.text(name) : symbol,
    ]);
    const title = stage.text('mines.board');
    const wording = names + title + stage.text('mines.cell') + stage.text('mines.chance');
    if (wording === this.#wording) return;
    this.#wording = wording;
    this.#names = Object.fromEntries(names);
    this.element.setAttribute('aria-label', title);
    for (const tile of this.rows.flat()) this.label(tile);
  }

  draw(tile: Tile): void {
    const { element, row, column, symbol, percent, role } = tile;
    let { tokens, content } = LOOKS[symbol];
    if (role === 'deduced') content ??= MINE_PICTURE;
    if (percent !== undefined) {
      tokens += ' odds';
      content ??= `${percent}`;
      element.style.setProperty('--_percent', `${percent}`);
    }
    if (role) tokens += ` ${role}`;
    element.className = tokens;
    element.setAttribute('part', `cell row-${row} column-${column} ${tokens}`);
    if (typeof content === 'object') element.replaceChildren(drawPicture(content));
    else if (content || element.firstChild) element.textContent = content ?? '';
    this.label(tile);
  }

  /** Not every screen reader tells the place in a grid, so the tile with the tab stop does. */
  label(tile: Tile): void {
    const { element } = tile;
    const isStop = element.hasAttribute('tabindex');
    element.setAttribute('aria-label', isStop ? this.describe(tile) : this.#name(tile));
  }

  /** Where a tile is and what it shows, as a sentence. */
  describe(tile: Tile): string {
    const { row, column } = tile;
    return this.#stage.text('mines.cell', { row, column, content: this.#name(tile) });
  }

  #name({ symbol, percent }: Tile): string {
    const content = this.#names[symbol];
    return percent === undefined ? content : this.#stage.text('mines.chance', { content, percent });
  }

  /** Makes a covered board. Cloning a whole row is the quickest way to the attributes they share. */
  #build(symbols: string[]): void {
    this.rows = [];
    this.reword();
    const { tokens } = LOOKS[COVERED];
    const pattern = createWithRole('row');
    for (let column = 1; column <= symbols[0].length; column++) {
      const element = pattern.appendChild(createWithRole('gridcell'));
      element.className = tokens;
      element.setAttribute('aria-label', this.#names[COVERED]);
      element.setAttribute('data-column', `${column}`);
    }
    this.element.replaceChildren();
    for (let row = 1; row <= symbols.length; row++) {
      const line = this.element.appendChild(pattern.cloneNode(true));
      const tiles: Tile[] = [];
      for (let node = line.firstChild; node; node = node.nextSibling) {
        const element = node as HTMLElement;
        const column = tiles.length + 1;
        element.setAttribute('data-row', `${row}`);
        element.setAttribute('part', `cell row-${row} column-${column} ${tokens}`);
        tiles.push({ element, row, column, symbol: COVERED });
      }
      this.rows.push(tiles);
    }
    this.#drawn = [];
  }
}
