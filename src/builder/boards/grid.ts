// A minefield or a field of bubbles as rows of signs.

import { readLevelFile } from 'pastimes/formats';
import type { Palette } from './palette.js';

export type Grid = readonly (readonly string[])[];

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export const LARGEST = 40;
const FIRST_SIZE: Size = { rows: 6, columns: 8 };

export const sizeOf = (grid: Grid): Size => ({
  rows: grid.length,
  columns: Math.max(0, ...grid.map((row) => row.length)),
});

export const writeGrid = (grid: Grid): string => grid.map((row) => row.join('')).join('/');

/** Pads or cuts at the right and the bottom. */
export function resize(grid: Grid, { rows, columns }: Size, palette: Palette): Grid {
  const startsShort = grid[0]?.length < grid[1]?.length;
  return Array.from({ length: rows }, (_, row) => {
    const isShort = palette.isStaggered && row % 2 !== Number(startsShort);
    const length = columns - Number(isShort);
    return Array.from({ length }, (_, column) => grid[row]?.[column] ?? palette.blank);
  });
}

/** Rows from a spreadsheet are read as the game reads them. */
function withoutCells(layout: string, { game }: Palette): string {
  if (!/[\t,;]/.test(layout)) return layout;
  try {
    const levels = readLevelFile(game, layout);
    return levels.length === 1 ? levels[0].layout : layout;
  } catch {
    return layout;
  }
}

/** `null` for text that is no plain grid, which painting must then leave alone. */
export function readGrid(layout: string, palette: Palette): Grid | null {
  if (layout.length > 4 * LARGEST * LARGEST) return null;
  const lines = withoutCells(layout, palette)
    .split(/[\n/]/)
    .map((line) => line.replace(/\s/g, ''));
  const grid = lines
    .filter(Boolean)
    .map((line) => [...line].map((sign) => palette.spellings[sign] ?? sign));
  if (!grid.length) return resize([], FIRST_SIZE, palette);
  const size = sizeOf(grid);
  if (size.rows > LARGEST || size.columns > LARGEST) return null;
  const isKnown = grid.flat().every((sign) => palette.paints.some((paint) => paint.sign === sign));
  return isKnown && writeGrid(resize(grid, size, palette)) === writeGrid(grid) ? grid : null;
}

export const paintCell = (grid: Grid, row: number, column: number, sign: string): Grid =>
  grid.with(row, grid[row].with(column, sign));

/** A cell is named by its row and column, from 1. */
export const cellName = (row: number, column: number): string => `${row + 1},${column + 1}`;

export const placeOf = (name: string): number[] => name.split(',').map((part) => +part - 1);

export function hasCell(grid: Grid, name: string): boolean {
  const [row, column] = placeOf(name);
  return grid[row]?.[column] !== undefined;
}

export function minesAround(grid: Grid, row: number, column: number): number {
  const near = <Item>(items: readonly Item[], at: number): Item[] =>
    items.slice(Math.max(at - 1, 0), at + 2);
  const signs = near(grid, row).flatMap((each) => near(each, column));
  return signs.filter((sign) => sign === 'x' || sign === 'F').length;
}
