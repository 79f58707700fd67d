import type { Cell } from '../../engine/mines/grid.js';
import type { MinesSnapshot } from '../../engine/mines/position.js';
import { canOpen, COVERED, FLAG, isCovered } from '../../engine/mines/symbols.js';
import type { Wording } from '../../locales/wording.js';
import { LOOKS, symbolsOf } from './looks.js';
import { Speech } from './speech.js';
import { paint, type Tile } from './tile.js';

type MarkKind = 'hintMark' | 'authorMark';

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
  /** `reword` sets it, and so comes before the first `update`. */
  speech!: Speech;

  /** `isTurned` as the cursor last found it. Speech reads this, since asking the styles is slow. */
  wasTurned = false;

  #drawn: string[] = [];
  readonly #marks: { [Kind in MarkKind]?: [shown: readonly unknown[], marked: Tile[]] } = {};

  constructor() {
    this.element.className = 'minefield';
  }

  /** Whether the styles have turned the board, so that its rows run down the screen. */
  get isTurned(): boolean {
    return getComputedStyle(this.element).display === 'flex';
  }

  at({ row, column }: Cell): Tile | undefined {
    return this.rows[row - 1]?.[column - 1];
  }

  /**
   * The tile that an event happened on. A touch is looked up by its point, since Chrome moves its
   * target to anything focusable nearby, which here is the cell that was played last.
   */
  under({ target, pointerType, clientX, clientY }: PointerEvent): Tile | undefined {
    const root = this.element.getRootNode() as ShadowRoot;
    const touched = pointerType === 'touch' ? root.elementFromPoint(clientX, clientY) : null;
    const { row, column } = ((touched?.closest('[data-row]') ?? target) as HTMLElement).dataset;
    return this.at({ row: +row!, column: +column! });
  }

  #around(centre: Tile): Tile[] {
    const near = <Item>(items: Item[], place: number): Item[] =>
      items.slice(Math.max(place - 2, 0), place + 1);
    return near(this.rows, centre.row)
      .flatMap((row) => near(row, centre.column))
      .filter((tile) => tile !== centre);
  }

  /** The first open tile in reading order, or else the corner. */
  firstOpen(): Tile {
    return this.rows.flat().find(({ symbol }) => +symbol >= 0) ?? this.rows[0][0];
  }

  /** The neighbours that a chord on a tile could open. */
  openableAround(tile: Tile): Tile[] {
    return this.#around(tile).filter(({ symbol }) => canOpen(symbol));
  }

  flagsAround(tile: Tile): Tile[] {
    return this.#around(tile).filter(({ symbol }) => symbol === FLAG);
  }

  /** Catches up with a position, and gives the tiles that changed. */
  update(position: MinesSnapshot): Tile[] {
    const symbols = symbolsOf(position);
    if (symbols.length !== this.rows.length || symbols[0].length !== this.rows[0].length) {
      this.#build(symbols.length, symbols[0].length);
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

  /** Names the grid and all its tiles in a new wording. */
  reword(wording: Wording): void {
    this.speech = new Speech(wording, this);
    this.element.setAttribute('aria-label', this.speech.text('mines.board'));
    for (const row of this.rows) for (const tile of row) this.label(tile);
  }

  /** Moves one kind of mark to the tiles that `cellOf` names, and tells whether anything changed. */
  mark<Kind extends MarkKind>(
    kind: Kind,
    marks: readonly NonNullable<Tile[Kind]>[],
    cellOf: (mark: NonNullable<Tile[Kind]>) => Cell,
  ): boolean {
    const [shown, marked = []] = this.#marks[kind] ?? [];
    if (marks === shown) return false;
    const put = (tile: Tile, mark?: Tile[Kind]): Tile => {
      tile[kind] = mark as Tile[Kind];
      this.draw(tile);
      return tile;
    };
    for (const tile of marked) put(tile);
    this.#marks[kind] = [marks, marks.map((mark) => put(this.at(cellOf(mark))!, mark))];
    return true;
  }

  draw(tile: Tile): void {
    paint(tile);
    this.label(tile);
  }

  /** Not every screen reader tells the place in a grid, so the tile with the tab stop does. */
  label(tile: Tile): void {
    const { element } = tile;
    const { speech } = this;
    const isStop = element.hasAttribute('tabindex');
    element.setAttribute('aria-label', isStop ? speech.describe(tile) : speech.name(tile));
  }

  /** Makes a covered board. Cloning a whole row is the quickest way to the attributes they share. */
  #build(rows: number, columns: number): void {
    const { tokens } = LOOKS[COVERED];
    const name = this.speech.name({ symbol: COVERED });
    const pattern = createWithRole('row');
    for (let column = 1; column <= columns; column++) {
      const element = pattern.appendChild(createWithRole('gridcell'));
      element.className = tokens;
      element.setAttribute('aria-label', name);
      element.setAttribute('data-column', `${column}`);
    }
    this.rows = [];
    const lines: Node[] = [];
    for (let row = 1; row <= rows; row++) {
      const line = pattern.cloneNode(true);
      const tiles: Tile[] = [];
      for (let node = line.firstChild; node; node = node.nextSibling) {
        const element = node as HTMLElement;
        const column = tiles.length + 1;
        element.setAttribute('data-row', `${row}`);
        element.setAttribute('part', `cell row-${row} column-${column} ${tokens}`);
        tiles.push({ element, row, column, symbol: COVERED });
      }
      lines.push(line);
      this.rows.push(tiles);
    }
    this.element.replaceChildren(...lines);
    this.#drawn = Array<string>(rows).fill(COVERED.repeat(columns));
  }
}
