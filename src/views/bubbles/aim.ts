import {
  cellAt,
  columnOf,
  rowLength,
  rowOf,
  type Board,
  type Cell,
} from '../../engine/bubbles/board.js';
import { fieldOf, MAX_ANGLE, nearestCell, type Point } from '../../engine/bubbles/geometry.js';
import type { BubbleMove } from '../../engine/bubbles/moves.js';
import type { Landing } from '../../engine/bubbles/shot.js';
import { clamp } from './clamp.js';
import { isPlacing, type BubbleScene, type HintSpots } from './scene.js';

/** A pointer this near to a marked angle, in tenths of a degree, takes it: the marked gap may be under a pixel wide. */
const MARK_PULL = 15;

/** The nearest angle that the launcher can take. */
function angleOf(launcher: Point, { x, y }: Point): number {
  const radians = Math.atan2(x - launcher.x, launcher.y - y);
  return clamp(Math.round((radians * 1800) / Math.PI), -MAX_ANGLE, MAX_ANGLE);
}

/** Where the loaded bubble is to go. Pointer, keyboard and marks all move this one aim. */
export class Aim {
  /** In tenths of a degree, right of straight up. */
  angle = 0;
  /** Where a pointer is over the field, if one is. */
  pointer: Point | null = null;
  /** The same, but only while the aim follows it, and not a key or a hint. */
  point: Point | null = null;

  #cursor: Cell = 0;
  #swept?: { board: Board; landings: readonly Landing[] };

  /** Where the loaded bubble would come to rest. */
  cell(scene: BubbleScene): Cell {
    return isPlacing(scene) ? this.#cursor : scene.trace(this.angle).cell;
  }

  /** The move that sends it there. */
  move(scene: BubbleScene): BubbleMove {
    return isPlacing(scene)
      ? { kind: 'place', row: rowOf(this.#cursor) + 1, column: columnOf(this.#cursor) + 1 }
      : { kind: 'shoot', angle: this.angle };
  }

  /** Whether the aim is on a hint that must be swapped for first. */
  needsSwap(scene: BubbleScene): boolean {
    return Boolean(scene.marks?.swap) && this.cell(scene) === scene.marks!.cell;
  }

  /** A new game is aimed straight up, or at a pointer that is resting on the field. */
  reset(scene: BubbleScene): void {
    this.angle = this.#cursor = 0;
    this.pointAt(scene, this.pointer);
  }

  /** Aims at a point of the field. One that is too low to aim at leaves the aim as it was. */
  pointAt(scene: BubbleScene, point: Point | null): void {
    const { board } = scene.position;
    const { launcher, dangerLine } = fieldOf(board);
    this.pointer = point && point.y < (isPlacing(scene) ? dangerLine : launcher.y) ? point : null;
    this.point = scene.playable ? this.pointer : null;
    if (!this.point) return;
    const angle = angleOf(launcher, this.point);
    const marked = scene.marks?.angle ?? Infinity;
    this.angle = Math.abs(marked - angle) < MARK_PULL ? marked : angle;
    this.#cursor = nearestCell(board, this.point);
  }

  turn(tenths: number): void {
    this.angle = clamp(this.angle + tenths, -MAX_ANGLE, MAX_ANGLE);
  }

  /** Turns to the nearest other cell that a shot can reach: 1 is to the right, -1 to the left. */
  stepLanding(scene: BubbleScene, direction: number): void {
    const { board } = scene.position;
    if (this.#swept?.board !== board) this.#swept = { board, landings: scene.landings() };
    const { landings } = this.#swept;
    const cell = this.cell(scene);
    const index = landings.findIndex((landing) => landing.cell === cell);
    this.angle = (landings[index + direction] ?? landings[index]).angle;
  }

  moveCursor(board: Board, across: number, down: number): void {
    const row = clamp(rowOf(this.#cursor) + down, 0, board.height - 1);
    const column = clamp(columnOf(this.#cursor) + across, 0, rowLength(board, row) - 1);
    this.#cursor = cellAt(row, column);
    this.point = null;
  }

  /** Takes the aim that is marked, so that one key plays a hint. */
  followMarks({ angle, cell }: HintSpots): void {
    this.angle = angle ?? this.angle;
    this.#cursor = cell ?? this.#cursor;
    this.point = null;
  }

  /** Turns with a shot, which may have come from a script or a replay. */
  followShot([launcher, ahead]: readonly Point[]): void {
    this.angle = angleOf(launcher, ahead);
  }
}
