// Frozen: this player decides which board a seed deals. Hints share it, with any `Effort`.

import type { Step } from '../rules.js';
import type { Search } from '../search.js';
import { BOMB, colorsIn, EMPTY, freeCells, isShort, isSpecial, type Cell } from './board.js';
import { land, swap } from './play.js';
import { sweep } from './shot.js';
import { shotsLeft, type BubblePosition, type BubbleTypes } from './position.js';

export interface Effort {
  /** How many positions are kept after each turn. */
  readonly width: number;
  /** How many positions are played on from, in all. */
  readonly positions: number;
  /** Whether to try every angle, and not only shots that a finger can make. */
  readonly exact?: boolean;
}

/** A bubble sent to a cell from a position, after a swap or without one. */
export interface Turn {
  readonly position: BubblePosition;
  readonly swapped: boolean;
  readonly cell: Cell;
}

export interface Finding {
  readonly verdict: 'won' | 'lost' | 'unknown';
  /** The line that wins, or else the most promising one. */
  readonly turns: readonly Turn[];
}

/** A position and the way to it. */
interface Line {
  readonly position: BubblePosition;
  readonly cost: number;
  readonly turn?: Turn;
  readonly before?: Line;
}

/** One degree: both the step between the angles tried, and the least leeway that a shot needs. */
const FINGER = 10;

export const playTurn = ({ position, swapped, cell }: Turn): Step<BubbleTypes> =>
  land(swapped ? swap(position) : position, cell);

/** Positions of one game with equal keys play out alike. */
export function keyOf({ board, current, next, random, turns, misses }: BubblePosition): string {
  return [current, next, random, turns, misses, board.ceiling, board.rows.join('/')].join();
}

/** Roughly the work that is left: few bubbles in few groups, far from the danger line, are best. */
function costOf({ board, settings, misses }: BubblePosition): number {
  const { rows, height, ceiling } = board;
  let cost = 0;
  for (let row = 0; row < rows.length; row++) {
    const colors = rows[row];
    const above = row ? rows[row - 1] : [];
    const shift = isShort(board, row) ? 1 : 0;
    for (let column = 0; column < colors.length; column++) {
      const color = colors[column];
      if (color === EMPTY) continue;
      const right = column + shift;
      // A special bubble is in no group, and mostly goes along with others.
      const isJoined =
        isSpecial(color) ||
        (column > 0 && colors[column - 1] === color) ||
        (right > 0 && above[right - 1] === color) ||
        above[right] === color;
      cost += isJoined ? 1 : row ? 5 : 8;
    }
  }
  if (settings.mode === 'place') return cost;
  const drops = settings.pressure ? misses / settings.pressure : 0;
  return cost + rows.length + 60 / (height + 1 - ceiling - drops - rows.length);
}

/**
 * Bubbles in the first row cannot fall, and in `place` none can. They must pop, which takes at least
 * one shot of each of their colours. That does not hold while a bomb is left, as it takes any colour.
 */
function isDoomed(position: BubblePosition): boolean {
  const { mode, queue, shots } = position.settings;
  if (!position.hasGoal || !(queue || shots)) return false;
  if (position.board.rows.some((row) => row.includes(BOMB))) return false;
  const colors = colorsIn(position.board.rows.slice(0, mode === 'place' ? undefined : 1));
  return (
    colors.length > (shotsLeft(position) ?? Infinity) ||
    colors.some((color) => queue?.includes(`${color}`) === false)
  );
}

function* targets({ board, settings }: BubblePosition, exact?: boolean): Search<Cell[]> {
  if (settings.mode === 'place') return freeCells(board);
  const landings = yield* sweep(board, exact ? 1 : FINGER);
  return landings.filter(({ leeway }) => exact || leeway >= FINGER).map(({ cell }) => cell);
}

/**
 * Every turn that there is in a position: without the swap, then with it. A second swap, or one of
 * equal colours, would only repeat a position.
 */
function* turnsFrom(position: BubblePosition, exact?: boolean): Search<Turn[]> {
  const { settings, current, next } = position;
  const cells = yield* targets(position, exact);
  const swaps = settings.swap === 'on' && current !== next ? [false, true] : [false];
  return swaps.flatMap((swapped) => cells.map((cell) => ({ position, swapped, cell })));
}

/** The cheapest few of the positions that one turn leads to. */
class Beam {
  readonly lines: Line[] = [];
  /** Whether a position had to be left out. */
  isCut = false;
  readonly #seen = new Set<string>();

  constructor(readonly width: number) {}

  offer(line: Line): void {
    const { lines, width } = this;
    const rank = lines.findLastIndex(({ cost }) => cost <= line.cost) + 1;
    // Keys are slow to make, so only a position that is good enough to keep gets one.
    if (rank < width) {
      const key = keyOf(line.position);
      if (this.#seen.has(key)) return;
      this.#seen.add(key);
    }
    lines.splice(rank, 0, line);
    if (lines.length > width) {
      lines.pop();
      this.isCut = true;
    }
  }
}

function finding(verdict: Finding['verdict'], line: Line): Finding {
  const turns = [];
  for (; line.before; line = line.before) turns.unshift(line.turn!);
  return { verdict, turns };
}

/** A beam search: turn by turn, it plays on from the cheapest few positions. */
export function* findLine(
  start: BubblePosition,
  { width, positions, exact }: Effort,
): Search<Finding> {
  let lines: Line[] = [{ position: start, cost: 0 }];
  let isComplete = Boolean(exact);
  if (isDoomed(start)) return finding('lost', lines[0]);

  while ((positions -= lines.length) >= 0) {
    const beam = new Beam(width);
    for (const before of lines) {
      for (const turn of yield* turnsFrom(before.position, exact)) {
        const { position } = playTurn(turn);
        const line = { position, cost: costOf(position), turn, before };
        if (position.outcome === 'won') return finding('won', line);
        if (!position.outcome && !isDoomed(position)) beam.offer(line);
        yield;
      }
    }
    isComplete &&= !beam.isCut;
    if (!beam.lines.length) return finding(isComplete ? 'lost' : 'unknown', lines[0]);
    ({ lines } = beam);
  }
  return finding('unknown', lines[0]);
}
