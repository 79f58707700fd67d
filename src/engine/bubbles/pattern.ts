// Frozen: this draws the boards that seeds deal.

import type { Random } from '../random.js';
import type { Search } from '../search.js';
import { cellsOf, columnOf, EMPTY, looseCells, paint, rowLength, rowOf } from './board.js';
import type { Board, Cell } from './board.js';
import { centerOf, squaredDistance } from './geometry.js';

/** The cell that lies as far from the other wall. */
export const mirror = (board: Board, cell: Cell): Cell =>
  cell + rowLength(board, rowOf(cell)) - 1 - 2 * columnOf(cell);

/**
 * Fills the first `depth` rows of a board with patches of colour, alike on the left and the right.
 * A `shaped` pattern has a pointed or arched lower edge.
 */
export function* drawPattern(
  blank: Board,
  depth: number,
  colors: readonly number[],
  shaped: boolean,
  random: Random,
): Search<Board> {
  const middle = blank.columns / 2;
  // The edge is lowest at one distance from the wall, and climbs from there to both sides.
  const lowest = (random.below(3) * middle) / 2;
  const climb = shaped ? (random.below(4) * depth) / (5 * middle) : 0;
  const half = cellsOf(blank, depth).filter((cell) => {
    const { x } = centerOf(blank, cell);
    return x <= middle && rowOf(cell) < depth - climb * Math.abs(x - lowest);
  });

  // Larger boards get larger patches, or they would take too long to clear.
  const patchSize = 2 + random.below(2) + half.length / 120;
  const palette = random.shuffle([...colors]);
  const hearts = random
    .shuffle([...half])
    .slice(0, Math.max(colors.length, half.length / patchSize))
    .map((cell) => centerOf(blank, cell));

  let board = blank;
  for (const cell of half) {
    const center = centerOf(blank, cell);
    const distances = hearts.map((heart) => squaredDistance(heart, center));
    const patch = distances.indexOf(Math.min(...distances));
    board = paint(board, [cell, mirror(blank, cell)], palette[patch % palette.length]);
    yield;
  }
  return paint(board, looseCells(board), EMPTY);
}
