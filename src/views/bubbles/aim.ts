import {
  cellAt,
  columnOf,
  rowLength,
  rowOf,
  type Board,
  type Cell,
} from '../../engine/bubbles/board.js';
import { fieldOf, nearestCell, type Point } from '../../engine/bubbles/geometry.js';
import { placeMove } from '../../engine/bubbles/play.js';
import { landings, MAX_ANGLE, traceShot, type Landing } from '../../engine/bubbles/shot.js';
import type { BubbleTypes } from '../../engine/bubbles/state.js';
import type { Stage } from '../../shell/board.js';

export type BubbleStage = Stage<BubbleTypes>;

/** A pointer this near to a hint's angle takes it: the hinted gap may be under a pixel wide. */
const HINT_PULL = 15;

export const clamp = (value: number, least: number, greatest: number): number =>
  Math.max(least, Math.min(greatest, value));

/** The nearest angle that the launcher can take. */
function angleOf(launcher: Point, { x, y }: Point): number {
  const radians = Math.atan2(x - launcher.x, launcher.y - y);
  return clamp(Math.round((radians * 1800) / Math.PI), -MAX_ANGLE, MAX_ANGLE);
}

/** Where the loaded bubble is to go. Pointer, keyboard and hints all move this one aim. */
export class Aim {
  /** In tenths of a degree, right of straight up. */
  angle = 0;
  /** Where a pointer is over the field, if one is. */
  point: Point | null = null;

  readonly #stage: BubbleStage;
  #cursor: Cell = 0;
  #swept?: { board: Board; landings: Landing[] };

  constructor(stage: BubbleStage) {
    this.#stage = stage;
  }

  /** Whether bubbles are put on cells, not shot. */
  get places(): boolean {
    return this.#stage.settings.mode === 'place';
  }

  get cell(): Cell {
    return this.places ? this.#cursor : traceShot(this.#stage.state.board, this.angle).cell;
  }

  reset(): void {
    this.angle = this.#cursor = 0;
    this.point = null;
  }

  /** Aims at a point of the field. One that is too low to aim at leaves the aim as it was. */
  pointAt(point: Point | null): void {
    const { state, advice, host } = this.#stage;
    const { launcher, dangerLine } = fieldOf(state.board);
    this.point = point && point.y < (this.places ? dangerLine : launcher.y) ? point : null;
    host.requestUpdate();
    if (!this.point) return;
    const angle = angleOf(launcher, this.point);
    const hinted = advice?.move?.kind === 'shoot' ? advice.move.angle : Infinity;
    this.angle = Math.abs(hinted - angle) < HINT_PULL ? hinted : angle;
    this.#cursor = nearestCell(state.board, this.point);
  }

  turn(tenths: number): void {
    this.angle = clamp(this.angle + tenths, -MAX_ANGLE, MAX_ANGLE);
  }

  /** Turns to the nearest other cell that a shot can reach: 1 is to the right, -1 to the left. */
  stepLanding(direction: number): void {
    const { board } = this.#stage.state;
    if (this.#swept?.board !== board) this.#swept = { board, landings: landings(board) };
    const all = this.#swept.landings;
    const { cell } = this;
    const index = all.findIndex((landing) => landing.cell === cell);
    this.angle = (all[index + direction] ?? all[index]).angle;
  }

  moveCursor(across: number, down: number): void {
    const { board } = this.#stage.state;
    const row = clamp(rowOf(this.#cursor) + down, 0, board.height - 1);
    this.#cursor = cellAt(
      row,
      clamp(columnOf(this.#cursor) + across, 0, rowLength(board, row) - 1),
    );
    this.point = null;
  }

  /** Takes the aim of a hint, so that one key plays it. */
  followHint(): void {
    const { move, reason } = this.#stage.advice!;
    if (move?.kind === 'shoot') this.angle = move.angle;
    if (reason) this.#cursor = reason.cell;
    this.point = null;
  }

  /** Turns with a shot, which may have come from a script or a replay. */
  followShot([launcher, ahead]: readonly Point[]): void {
    this.angle = angleOf(launcher, ahead);
  }

  fire(): Promise<boolean> {
    const { angle } = this;
    return this.#stage.play(this.places ? placeMove(this.#cursor) : { kind: 'shoot', angle });
  }

  swap(): void {
    void this.#stage.play({ kind: 'swap' });
  }
}
