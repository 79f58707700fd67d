import { Random } from '../random.js';
import type { Step } from '../rules.js';
import { blastAt } from './blast.js';
import {
  cellAt,
  colorAt,
  columnOf,
  EMPTY,
  filledCells,
  freeCells,
  groupAt,
  isClear,
  looseCells,
  paint,
  rowColors,
  rowLength,
  rowOf,
  type Board,
  type Cell,
} from './board.js';
import { bubbleAt, MAX_ANGLE } from './geometry.js';
import { reload } from './launcher.js';
import type { BubbleMove } from './moves.js';
import { hasLevels, type BubbleSettings } from './settings.js';
import { landings, traceShot } from './shot.js';
import type { BubbleEffect, BubblePosition, BubbleTypes } from './position.js';

const POINTS = 10;
/** Each fallen bubble doubles the points for the fall, up to this many. */
const MAX_DOUBLINGS = 17;

const pointsFor = (popped: number, dropped: number): number =>
  POINTS * (popped + (dropped && 1 << Math.min(dropped, MAX_DOUBLINGS)));

/** A full row pushes in at the top, so all that hung from the ceiling now hangs from it. */
function pushRow(board: Board, colors: number, random: Random): Board {
  const row = rowColors(board, 1).map(() => random.below(colors));
  return { ...board, startsShort: !board.startsShort, rows: [row, ...board.rows] };
}

export const isFull = ({ rows, height }: Board): boolean =>
  rows.length === height && !rows.some((row) => row.includes(EMPTY));

function outcomeOf(
  { settings, hasGoal }: BubblePosition,
  board: Board,
  turns: number,
): BubblePosition['outcome'] {
  if (hasGoal && !board.rows.length) return 'won';
  const overflows =
    settings.mode === 'place' ? isFull(board) : board.ceiling + board.rows.length > board.height;
  if (overflows) return 'overflow';
  return turns === settings.shots ? 'shots' : null;
}

export function firstPosition(
  board: Board,
  settings: BubbleSettings,
  seed: number,
): BubblePosition {
  const random = new Random(seed);
  return {
    settings,
    board,
    ...reload(settings, board, 0, random),
    random: random.state,
    turns: 0,
    misses: 0,
    score: 0,
    hasGoal: hasLevels(settings) || (settings.mode === 'place' && !isClear(board)),
    outcome: hasLevels(settings) && isClear(board) ? 'won' : null,
  };
}

/** What falls once some bubbles have gone. Stones cannot hold on by themselves, so the last ones go too. */
function fallingCells({ settings, hasGoal }: BubblePosition, board: Board): Cell[] {
  const isPlacing = settings.mode === 'place';
  if ((hasGoal || !isPlacing) && isClear(board)) return filledCells(board);
  return isPlacing ? [] : looseCells(board);
}

/** One turn: the loaded bubble comes to rest in a free cell, with all that follows from it. */
export function land(position: BubblePosition, cell: Cell): Step<BubbleTypes> {
  const { settings } = position;
  const { mode, match, pressure, colors } = settings;
  const random = new Random(position.random);
  const placed = paint(position.board, [cell], position.current);
  const effects: BubbleEffect[] = [{ kind: 'place', bubble: bubbleAt(placed, cell) }];
  let board = placed;
  let { score, misses } = position;

  const joined = groupAt(placed, cell);
  const group = joined.length >= match ? joined : [];
  const waves = blastAt(placed, cell);
  for (const member of group) waves.delete(member);
  if (group.length || waves.size) {
    const burst = [...group, ...waves.keys()];
    board = paint(board, burst, EMPTY);
    const loose = fallingCells(position, board);
    board = paint(board, loose, EMPTY);
    const points = pointsFor(burst.length, loose.length);
    const [popped, dropped] = [group, loose].map((cells) =>
      cells.map((cell) => bubbleAt(placed, cell)),
    );
    const blasted = [...waves].map(([cell, wave]) => ({ ...bubbleAt(placed, cell), wave }));
    score += points;
    effects.push({ kind: 'pop', popped, blasted, dropped, points });
  } else if (pressure) {
    misses++;
  }

  const isDue = misses > 0 && misses === pressure;
  if (mode === 'endless' && (isDue || !board.rows.length)) {
    board = pushRow(board, colors, random);
    misses = 0;
    effects.push({ kind: 'row' });
  } else if (isDue) {
    board = { ...board, ceiling: board.ceiling + 1 };
    misses = 0;
    effects.push({ kind: 'ceiling' });
  }

  const turns = position.turns + 1;
  const { current, next } = reload(settings, board, turns, random, position.next);
  const outcome = outcomeOf(position, board, turns);
  return {
    position: {
      ...position,
      board,
      current,
      next,
      random: random.state,
      turns,
      misses,
      score,
      outcome,
    },
    effects,
  };
}

export const swap = (position: BubblePosition): BubblePosition => ({
  ...position,
  current: position.next,
  next: position.current,
});

export function applyMove(position: BubblePosition, move: BubbleMove): Step<BubbleTypes> | null {
  const { board, settings } = position;
  if (move.kind === 'swap') {
    return settings.swap === 'on'
      ? { position: swap(position), effects: [{ kind: 'swap' }] }
      : null;
  }
  if ((move.kind === 'place') !== (settings.mode === 'place')) return null;

  if (move.kind === 'place') {
    const row = move.row - 1;
    const column = move.column - 1;
    const cell = cellAt(row, column);
    const isInside =
      row >= 0 && row < board.height && column >= 0 && column < rowLength(board, row);
    return isInside && colorAt(board, cell) === EMPTY ? land(position, cell) : null;
  }
  if (Math.abs(move.angle) > MAX_ANGLE) return null;
  const { path, cell } = traceShot(board, move.angle);
  const step = land(position, cell);
  return { ...step, effects: [{ kind: 'fly', color: position.current, path }, ...step.effects] };
}

export const placeMove = (cell: Cell): BubbleMove => ({
  kind: 'place',
  row: rowOf(cell) + 1,
  column: columnOf(cell) + 1,
});

/** Of all the angles that reach one cell, one stands for the rest. */
export function legalMoves({ board, settings }: BubblePosition): BubbleMove[] {
  const moves: BubbleMove[] =
    settings.mode === 'place'
      ? freeCells(board).map(placeMove)
      : landings(board).map(({ angle }) => ({ kind: 'shoot', angle }));
  if (settings.swap === 'on') moves.push({ kind: 'swap' });
  return moves;
}
