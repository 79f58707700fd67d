// Lengths are in bubble diameters, from the field's top left corner, with y pointing down.

import {
  cellAt,
  colorAt,
  columnOf,
  isShort,
  rowLength,
  rowOf,
  type Board,
  type Cell,
} from './board.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A bubble with its centre, and with its row and column as a player counts them, from 1. */
export interface Bubble extends Point {
  readonly row: number;
  readonly column: number;
  readonly color: number;
}

export interface Field {
  readonly width: number;
  /** With room for the launcher. A game without one ends at the danger line. */
  readonly height: number;
  /** How far down the ceiling is. */
  readonly ceiling: number;
  /** How far down the last row ends. */
  readonly dangerLine: number;
  readonly launcher: Point;
}

/** From one row's centres to the next's: half the square root of 3. */
export const ROW_HEIGHT = 0.8660254037844386;

/** How far the launcher turns. Angles are whole tenths of a degree, right of straight up. */
export const MAX_ANGLE = 850;

export const rowY = (board: Board, row: number): number => 0.5 + (board.ceiling + row) * ROW_HEIGHT;

/** The x of a row's first centre. */
export const rowX = (board: Board, row: number): number => (isShort(board, row) ? 1 : 0.5);

export function fieldOf({ columns, height, ceiling }: Board): Field {
  // One row is left between the field and the launcher, for the bubble that loses the game.
  const y = 0.5 + (height + 1) * ROW_HEIGHT;
  return {
    width: columns,
    height: y + 1,
    ceiling: ceiling * ROW_HEIGHT,
    dangerLine: 1 + (height - 1) * ROW_HEIGHT,
    launcher: { x: columns / 2, y },
  };
}

export function centerOf(board: Board, cell: Cell): Point {
  const row = rowOf(cell);
  return { x: rowX(board, row) + columnOf(cell), y: rowY(board, row) };
}

/** What a cell holds, and where; its colour is `EMPTY` if it is free. */
export function bubbleAt(board: Board, cell: Cell): Bubble {
  const { x, y } = centerOf(board, cell);
  return { x, y, row: rowOf(cell) + 1, column: columnOf(cell) + 1, color: colorAt(board, cell) };
}

export function squaredDistance(from: Point, to: Point): number {
  const across = to.x - from.x;
  const down = to.y - from.y;
  return across * across + down * down;
}

const clamp = (value: number, greatest: number): number => Math.max(0, Math.min(greatest, value));

/** The cell nearest to a point, free or not; of equals, the upper, then the left. */
export function nearestCell(
  board: Board,
  point: Point,
  lastRow = board.height - board.ceiling - 1,
): Cell {
  const nearestIn = (row: number): Cell =>
    cellAt(row, clamp(Math.ceil(point.x - rowX(board, row) - 0.5), rowLength(board, row) - 1));
  const distanceTo = (cell: Cell): number => squaredDistance(point, centerOf(board, cell));
  const row = clamp(Math.floor((point.y - rowY(board, 0)) / ROW_HEIGHT), lastRow - 1);
  const upper = nearestIn(row);
  const lower = nearestIn(Math.min(row + 1, lastRow));
  return distanceTo(lower) < distanceTo(upper) ? lower : upper;
}
