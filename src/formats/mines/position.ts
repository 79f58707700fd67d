// A position without its mines: JSMinesweeper's `.mine` files, and our own `state.view`.

import { layoutRows } from '../../engine/layout-text.js';
import { MAX_TEXT } from '../../engine/limits.js';
import { checkRows } from '../../engine/mines/rows.js';
import { runSliced } from '../../engine/search.js';
import { importError, type Reader } from '../reader.js';
import { importedBoard } from './board.js';
import { makePuzzle } from './puzzle.js';

/** Width, height and mines. */
const HEADER = /^(\d{1,3})x(\d{1,3})x(\d{1,5})$/;
const STRAY = /[^h#?f*0-8]/u;

/** Layouts have no H, and no `#` but a comment's. One slip is let through, to be named. */
function isPosition(rows: readonly string[], hasHeader: boolean): boolean {
  const cells = rows.join('');
  if (!/[h#]/.test(cells)) return false;
  const strays = cells.split(STRAY).length - 1;
  const isRectangle = rows.every((row) => row.length === rows[0].length);
  if (isRectangle && !strays) return true;
  return hasHeader ? !/[x.]/.test(cells) : strays <= 1 && /[h#]{2}/.test(cells);
}

export const readPosition: Reader = async (text, signal) => {
  if (text.length > MAX_TEXT || !/[h#]/i.test(text.normalize('NFKC'))) return null;
  // A view copied from a console is a list of strings.
  const rows = layoutRows(/^\s*\[/.test(text) ? text.replace(/[[\]"',]/g, '/') : text);
  const [header, width, height, count] = HEADER.exec(rows[0] ?? '') ?? [];
  if (header) rows.shift();
  if (!isPosition(rows, Boolean(header))) return null;

  checkRows(rows, STRAY, 'H or # for a covered cell, F, or a digit from 0 to 8');
  if (header && (rows.length !== +height || rows[0].length !== +width)) {
    throw importError(
      `The position is cut off or damaged: it is ${rows[0].length} wide and ${rows.length} high, ` +
        `but its first line says ${width} and ${height}.`,
    );
  }
  const view = rows.map((row) => row.toUpperCase());
  return importedBoard(await runSliced(makePuzzle(view, header ? +count : undefined), signal));
};
