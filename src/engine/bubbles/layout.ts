import { layoutError, quote } from '../errors.js';
import { layoutRows } from '../layout-text.js';
import { EMPTY, emptyBoard, rowColors, rowLength, withRows, type Board } from './board.js';
import { MAX_SIZE, MIN_SIZE } from './settings.js';

/** The sign of each colour, and then those of stone, bomb and rainbow. */
const SIGNS = '01234567=@?';

/** Reads a layout into a field of `height` rows. Its first two rows tell the width. */
export function readLayout(text: string, height: number, narrowest = MIN_SIZE): Board {
  const lines = layoutRows(text);
  const [first = '', second = ''] = lines;
  const startsShort = second.length === first.length + 1;
  const columns = (startsShort ? second : first).length;
  if (columns < narrowest || columns > MAX_SIZE) {
    throw layoutError(`A layout is ${narrowest} to ${MAX_SIZE} cells wide, not ${columns}.`);
  }
  if (lines.length > MAX_SIZE) {
    throw layoutError(`A layout has at most ${MAX_SIZE} rows, not ${lines.length}.`);
  }

  const blank = emptyBoard(columns, height, startsShort);
  const rows = lines.map((line, row) => {
    const stray = /[^0-7=@?.-]/u.exec(line);
    if (stray) {
      throw layoutError(
        `Row ${row + 1}, column ${stray.index + 1}: ${quote(stray[0])} is not allowed. ` +
          'Use 0 to 7, = for a stone, @ for a bomb, ? for a rainbow, or . or - for none.',
      );
    }
    const length = rowLength(blank, row);
    if (line.length !== length) {
      throw layoutError(
        `Row ${row + 1} has ${line.length} cells, not ${length}. ` +
          'Long rows alternate with rows one shorter.',
      );
    }
    return [...line].map((sign) => (SIGNS.includes(sign) ? SIGNS.indexOf(sign) : EMPTY));
  });

  // Empty rows at the bottom need not fit.
  const board = withRows(blank, rows);
  if (board.rows.length > height) {
    throw layoutError(`The layout needs rows="${board.rows.length}" or more, not ${height}.`);
  }
  return board;
}

/** The first so many rows as text, with any further ones that hold a bubble. */
export function writeRows(board: Board, least: number): string[] {
  return Array.from({ length: Math.max(least, board.rows.length) }, (_, row) =>
    rowColors(board, row)
      .map((color) => SIGNS[color] ?? '.')
      .join(''),
  );
}

/** A short first row needs the second beside it, or it would read as a long one. */
export const writeLayout = (board: Board): string =>
  writeRows(board, board.startsShort ? 2 : 1).join('/');
