// What the Minesweeper formats have in common: a size, and a bit for each cell.

import { MAX_SIDE } from '../../engine/mines/rows.js';
import { importError, type ImportedGame } from '../reader.js';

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
