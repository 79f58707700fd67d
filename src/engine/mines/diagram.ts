// Reads a diagram: a layout, a view, or a fragment of either. No rule of the game is checked.

import { attributeError, layoutError } from '../errors.js';
import { layoutRows } from '../layout-text.js';
import { plainWords } from '../text.js';
import { readMove } from './moves.js';
import type { MinesMove } from './position.js';
import { checkRows } from './rows.js';
import { COVERED, FLAG, shownAt } from './symbols.js';

/** A cell of the text, which changes its symbol when it opens. */
interface Written {
  readonly above: number;
  readonly left: number;
  symbol: string;
}

const near = <Item>(items: Item[], place: number): Item[] =>
  items.slice(Math.max(place - 1, 0), place + 2);

/** What a player sees of the text, in the symbols of `state.view`. */
export function readDiagram(text: string): string[] {
  const rows = layoutRows(text);
  checkRows(rows, /[^#?x*.oft0-8]/u, '#, ?, x, *, ., o, F, T or a digit from 0 to 8');
  const all = rows.join('');
  const isLayout = /[x.ot]/.test(all) && !/[#?]/.test(all);

  const grid = rows.map((row, above) => [...row].map((symbol, left) => ({ above, left, symbol })));
  const cells = grid.flat();
  const around = ({ above, left }: Written, symbols: string): Written[] =>
    near(grid, above)
      .flatMap((row) => near(row, left))
      .filter(({ symbol }) => symbols.includes(symbol));
  const count = (cell: Written): string => `${around(cell, 'x*f').length}`;

  for (const cell of cells.filter(({ symbol }) => symbol === 'o')) {
    if (around(cell, '#?').length) {
      throw layoutError(
        `Row ${cell.above + 1}, column ${cell.left + 1} has "o" beside # or ?. Write its digit.`,
      );
    }
    cell.symbol = count(cell);
  }

  // A digit that the mines do not explain makes a fragment, whose covered cells are unknown.
  const open = cells.filter(({ symbol }) => +symbol >= 0);
  if (isLayout && open.every((cell) => cell.symbol === count(cell))) {
    for (const cell of open) {
      for (const next of cell.symbol === '0' ? around(cell, '.t') : []) {
        next.symbol = count(next);
        open.push(next);
      }
    }
  }

  return grid.map((row) =>
    row
      .map(({ symbol }) => symbol)
      .join('')
      .replace(isLayout ? /[x.t*]/g : /[x.t]/g, COVERED)
      .replaceAll('f', FLAG),
  );
}

/** The move need not be legal, since an author may show a mistake. */
export function readDrawnMove(text: string, view: readonly string[]): MinesMove {
  const move = readMove(plainWords(text));
  if (move && shownAt(view, move)) return move;
  const problem = move ? 'it is not in this position.' : 'write it as in "open 1,2".';
  throw attributeError('move', 'move', text, problem);
}
