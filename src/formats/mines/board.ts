// What the Minesweeper formats have in common: a size, and a bit for each cell.

import { GameError } from '../../engine/errors.js';
import { MAX_SIDE } from '../../engine/mines/rows.js';
import { importError, linesOf, type ImportedGame, type Reader } from '../reader.js';

export function checkSize(width: number, height: number): void {
  if ([width, height].every((side) => side >= 1 && side <= MAX_SIDE)) return;
  throw importError(
    `The board is ${width} wide and ${height} high. Each side must be 1 to ${MAX_SIDE}.`,
  );
}

/** The bits of each value in turn, highest first, as layout symbols. */
export function cellsFromBits(values: Iterable<number>, bitsEach: number): string[] {
  return [...values].flatMap((value) =>
    Array.from({ length: bitsEach }, (_, bit) => ((value >> (bitsEach - 1 - bit)) & 1 ? 'x' : '.')),
  );
}

/** Layout text, from symbols in reading order. Any beyond the last row are padding. */
export function layoutOf(cells: readonly string[], width: number, height: number): string {
  return Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).join(''),
  ).join('/');
}

export const importedBoard = (layout: string): ImportedGame => ({
  game: 'mine-field',
  attributes: { layout },
});

const MOST_BOARDS = 1000;

/**
 * Reads a format that has a board to a line; several make levels. Other lines are skipped, and so
 * are comments, in which a level file may note where a board came from.
 */
export const boardToALine =
  (sign: RegExp, read: (line: string) => string | Promise<string>): Reader =>
  async (text) => {
    const found = [...linesOf(text).entries()].filter(
      ([, line]) => sign.test(line) && !/(^|\s)#\s/.test(line),
    );
    if (found.length > MOST_BOARDS) {
      throw new GameError('limit', `At most ${MOST_BOARDS} boards can be imported at once.`);
    }
    const layouts = [];
    for (const [above, line] of found) {
      try {
        layouts.push(await read(line));
      } catch (error) {
        if (found.length === 1 || !(error instanceof GameError)) throw error;
        throw importError(`Line ${above + 1}: ${error.message}`);
      }
    }
    return layouts.length ? importedBoard(layouts.join('\n\n')) : null;
  };
