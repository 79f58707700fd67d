// Frozen: records hold angles, so each must land where it always did. Only + - * / and the square
// root are used, which every browser rounds alike.

import type { Search } from '../search.js';
import { EMPTY, type Board, type Cell } from './board.js';
import { centerOf, fieldOf, MAX_ANGLE, nearestCell, rowX, rowY, type Point } from './geometry.js';

const RIGHT_ANGLE = 900;

/** A shot stops this far from a bubble's centre: under 1, so that it can slip through a gap. */
const CONTACT = 0.8;

export interface Shot {
  /** The launcher, each bounce, and the point where the bubble stops before it snaps to its cell. */
  readonly path: readonly Point[];
  readonly cell: Cell;
}

/** A cell that a shot can reach, by way of the widest range of angles that does. */
export interface Landing {
  readonly cell: Cell;
  /** The middle of that range. */
  readonly angle: number;
  /** From its first angle to its last. */
  readonly leeway: number;
}

/** Taylor's series, with terms enough for full precision up to a right angle. */
function sine(angle: number): number {
  const radians = (angle * Math.PI) / (2 * RIGHT_ANGLE);
  let sum = 1;
  for (let n = 20; n > 0; n -= 2) sum = 1 - (sum * radians * radians) / (n * (n + 1));
  return radians * sum;
}

/** How far a shot travels before it meets a bubble, or `limit` if that comes first. */
function distanceToBubble(
  board: Board,
  x: number,
  y: number,
  right: number,
  up: number,
  limit: number,
): number {
  for (let row = board.rows.length - 1; row >= 0; row--) {
    const above = y - rowY(board, row);
    if (above > limit * up + CONTACT) break;
    if (above < -CONTACT) continue;
    const colors = board.rows[row];
    const first = rowX(board, row) - board.columns / 2;
    for (let column = 0; column < colors.length; column++) {
      if (colors[column] === EMPTY) continue;
      const across = first + column - x;
      const ahead = across * right + above * up;
      const aside = across * up - above * right;
      const overlap = CONTACT * CONTACT - aside * aside;
      if (ahead > 0 && overlap > 0) limit = Math.min(limit, ahead - Math.sqrt(overlap));
    }
  }
  return limit;
}

export function traceShot(board: Board, angle: number): Shot {
  const { launcher } = fieldOf(board);
  const wall = launcher.x - 0.5;
  const up = sine(RIGHT_ANGLE - Math.abs(angle));
  const path = [launcher];
  // Measured from the middle, a shot and its mirror image differ only in sign and round alike.
  let x = 0;
  let { y } = launcher;
  for (let right = sine(angle); ; right = -right) {
    const toWall = right ? (Math.sign(right) * wall - x) / right : Infinity;
    const toCeiling = (y - rowY(board, 0)) / up;
    const distance = distanceToBubble(board, x, y, right, up, Math.min(toWall, toCeiling));
    x += right * distance;
    y -= up * distance;
    const point = { x: launcher.x + x, y };
    path.push(point);
    // The nearest cell is within 0.58 of the stop. That is too near to hold a bubble, which would
    // have stopped the shot earlier, and near enough to touch what did stop it.
    if (distance < toWall) return { path, cell: nearestCell(board, point, board.rows.length) };
  }
}

/** Tries every `step`th angle, and gives the distinct landings from left to right. */
export function* sweep(board: Board, step: number): Search<Landing[]> {
  const widest = new Map<Cell, Landing>();
  let first = -MAX_ANGLE;
  let cell = traceShot(board, first).cell;
  for (let last = first; last <= MAX_ANGLE; last += step) {
    const following = last < MAX_ANGLE ? traceShot(board, last + step).cell : -1;
    if (following === cell) continue;
    const leeway = last - first;
    if (leeway > (widest.get(cell)?.leeway ?? -1)) {
      widest.set(cell, { cell, angle: last - Math.floor(leeway / 2), leeway });
    }
    first = last + step;
    cell = following;
    yield;
  }
  const xOf = ({ cell }: Landing): number => centerOf(board, cell).x;
  return [...widest.values()].sort((a, b) => xOf(a) - xOf(b) || a.cell - b.cell);
}

/** Every cell that a shot can reach, from left to right. */
export function landings(board: Board): Landing[] {
  const search = sweep(board, 1);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
