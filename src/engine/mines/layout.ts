import { layoutError } from '../errors.js';
import { layoutRows } from '../layout-text.js';
import { minesAround, type Field } from './field.js';
import { Grid } from './grid.js';
import type { Board } from './position.js';
import { checkRows } from './rows.js';

/** A start position, as its text gives it. */
export interface Layout extends Field {
  readonly targets: ReadonlySet<number>;
  readonly open: ReadonlySet<number>;
  readonly flags: ReadonlySet<number>;
}

/** The grid that rows of text fill. `stray` finds a symbol that is not `allowed`. */
export function gridOf(rows: readonly string[], stray: RegExp, allowed: string): Grid {
  checkRows(rows, stray, allowed);
  return new Grid(rows.length, rows[0].length);
}

export function readLayout(text: string): Layout & Board {
  const rows = layoutRows(text);
  const grid = gridOf(rows, /[^x*.oft0-8]/u, 'x, *, ., o, F, T or a digit from 0 to 8');
  const symbols = rows.join('');
  const cellsWith = (wanted: string): Set<number> =>
    new Set(grid.cells.filter((_, place) => wanted.includes(symbols[place])));

  const mined = cellsWith('x*f');
  if (!mined.size || mined.size === symbols.length) {
    throw layoutError('A layout needs at least one mine (x) and one safe cell (.).');
  }
  const field = { grid, mines: new Uint8Array(grid.length) };
  for (const index of mined) field.mines[index] = 1;
  grid.cells.forEach((index, place) => {
    const digit = +symbols[place];
    if (digit >= 0 && digit !== minesAround(field, index)) {
      const { row, column } = grid.cell(index);
      throw layoutError(
        `Row ${row}, column ${column} has "${digit}", ` +
          `but the mines around it make ${minesAround(field, index)}.`,
      );
    }
  });
  return {
    ...field,
    isLaid: true,
    mineCount: mined.size,
    targets: cellsWith('t'),
    open: cellsWith('o012345678'),
    flags: cellsWith('f'),
  };
}

export function writeLayout({ grid, mines, targets, open, flags }: Layout): string {
  const symbolAt = (index: number): string => {
    if (mines[index]) return flags.has(index) ? 'F' : 'x';
    if (targets.has(index)) return 'T';
    return open.has(index) ? 'o' : '.';
  };
  return grid
    .map(symbolAt)
    .map((row) => row.join(''))
    .join('/');
}
