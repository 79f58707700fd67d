// Frozen: this player decides which board a seed deals. Hints may call it with any `Effort`.

import type { Search } from '../search.js';
import { colorsIn, EMPTY, freeCells, isShort, type Cell } from './board.js';
import { land, swap } from './play.js';
import { sweep } from './shot.js';
import { shotsLeft, type BubbleState } from './state.js';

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
  readonly state: BubbleState;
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
  readonly state: BubbleState;
  readonly cost: number;
  readonly turn?: Turn;
  readonly before?: Line;
}

/** One degree: both the step between the angles tried, and the least leeway that a shot needs. */
const FINGER = 10;

/** Positions of one game with equal keys play out alike. */
export function keyOf({ board, current, next, random, turns, misses }: BubbleState): string {
  return [current, next, random, turns, misses, board.ceiling, board.rows.join('/')].join();
}

/** Roughly the work that is left: few bubbles in few groups, far from the danger line, are best. */
function costOf({ board, settings, misses }: BubbleState): number {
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
      const isJoined =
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

/** Bubbles that cannot fall must pop, which takes at least one shot of each of their colours. */
function isDoomed(state: BubbleState): boolean {
  const { mode, queue, shots } = state.settings;
  if (!state.hasGoal || !(queue || shots)) return false;
  const colors = colorsIn(state.board.rows.slice(0, mode === 'place' ? undefined : 1));
  return (
    colors.length > (shotsLeft(state) ?? Infinity) ||
    colors.some((color) => queue?.includes(`${color}`) === false)
  );
}

function* targets({ board, settings }: BubbleState, exact?: boolean): Search<Cell[]> {
  if (settings.mode === 'place') return freeCells(board);
  const landings = yield* sweep(board, exact ? 1 : FINGER);
  return landings.filter(({ leeway }) => exact || leeway >= FINGER).map(({ cell }) => cell);
}

/** Every turn from the end of a line that does not surely lose: with the swap, and without. */
function* extend(from: Line, exact?: boolean): Search<Line[]> {
  const { settings, current, next } = from.state;
  const cells = yield* targets(from.state, exact);
  const lines: Line[] = [];
  for (const swapped of settings.swap === 'on' && current !== next ? [false, true] : [false]) {
    const loaded = swapped ? swap(from.state) : from.state;
    for (const cell of cells) {
      const { state } = land(loaded, cell);
      const turn = { state: from.state, swapped, cell };
      const isAlive = state.outcome ? state.outcome === 'won' : !isDoomed(state);
      if (isAlive) lines.push({ state, cost: costOf(state), turn, before: from });
      yield;
    }
  }
  return lines;
}

function finding(verdict: Finding['verdict'], line: Line): Finding {
  const turns = [];
  for (; line.before; line = line.before) turns.unshift(line.turn!);
  return { verdict, turns };
}

/** A beam search: turn by turn, it plays on from the cheapest few positions. */
export function* findLine(
  state: BubbleState,
  { width, positions, exact }: Effort,
): Search<Finding> {
  let beam: Line[] = [{ state, cost: 0 }];
  let isComplete = Boolean(exact);
  if (isDoomed(state)) return finding('lost', beam[0]);

  while ((positions -= beam.length) >= 0) {
    const kept: Line[] = [];
    const seen = new Set<string>();
    for (const from of beam) {
      for (const line of yield* extend(from, exact)) {
        if (line.state.outcome) return finding('won', line);
        const rank = kept.findLastIndex(({ cost }) => cost <= line.cost) + 1;
        // Keys are slow to make, so only a position that is good enough to keep gets one.
        if (rank < width) {
          const key = keyOf(line.state);
          if (seen.has(key)) continue;
          seen.add(key);
          yield;
        }
        kept.splice(rank, 0, line);
        if (kept.length > width) {
          kept.pop();
          isComplete = false;
        }
      }
    }
    if (!kept.length) return finding(isComplete ? 'lost' : 'unknown', beam[0]);
    beam = kept;
  }
  return finding('unknown', beam[0]);
}
