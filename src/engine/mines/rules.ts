import type { Step } from '../rules.js';
import { bbbv, cascade, minesAround } from './field.js';
import type { Cell } from './grid.js';
import {
  canOpen,
  COVERED,
  FLAG,
  isCovered,
  MARK,
  MINE,
  shownAt,
  type Board,
  type MinesEffect,
  type MinesMove,
  type MinesState,
  type MinesTypes,
} from './state.js';

const ACTIONS = ['open', 'flag', 'mark', 'chord'] as const;

/** Puts a symbol into a copy of a view. The other rows stay shared with earlier positions. */
function show(view: string[], { row, column }: Cell, symbol: string | number): void {
  const text = view[row - 1];
  view[row - 1] = text.slice(0, column - 1) + symbol + text.slice(column);
}

/** A board with nothing open yet. `flags` are mines that start with a flag. */
export function coveredState(board: Board, flags: number[]): MinesState {
  const { grid } = board;
  const view = Array<string>(grid.rows).fill(COVERED.repeat(grid.columns));
  for (const index of flags) show(view, grid.cell(index), FLAG);
  return {
    board,
    view,
    minesLeft: board.mineCount - flags.length,
    targetsLeft: board.targets.size || null,
    exploded: [],
    wrongFlags: [],
    bbbv: null,
    opened: 0,
    outcome: null,
  };
}

/** Ends the game, and shows where the mines were. */
export function finish(state: MinesState, outcome: MinesState['outcome']): MinesState {
  const { board } = state;
  if (!board.isLaid) return { ...state, outcome };
  const won = outcome === 'won';
  const view = [...state.view];
  const wrongFlags: Cell[] = [];
  for (const index of board.grid.cells) {
    const cell = board.grid.cell(index);
    const flagged = shownAt(state.view, cell) === FLAG;
    if (board.mines[index]) {
      if (!flagged) show(view, cell, won ? FLAG : MINE);
    } else if (flagged) {
      // Targets can be won with a wrong flag standing, which would then pass for a mine.
      if (won) show(view, cell, COVERED);
      else wrongFlags.push(cell);
    }
  }
  const minesLeft = won ? 0 : state.minesLeft;
  return { ...state, view, minesLeft, wrongFlags, bbbv: bbbv(board), outcome };
}

/** Opens those of the cells that can be opened; gives the new position and the safe ones. */
export function openCells(state: MinesState, cells: number[]): [MinesState, Cell[]] {
  const { board } = state;
  const { grid, mines, targets, mineCount } = board;
  const view = [...state.view];
  const safe: Cell[] = [];
  const exploded: Cell[] = [];
  let { targetsLeft } = state;
  cascade(board, cells, (index) => {
    const cell = grid.cell(index);
    if (!canOpen(shownAt(view, cell))) return false;
    show(view, cell, mines[index] ? MINE : minesAround(board, index));
    (mines[index] ? exploded : safe).push(cell);
    if (targets.has(index)) targetsLeft!--;
    return true;
  });

  const opened = state.opened + safe.length;
  const next = { ...state, view, targetsLeft, exploded, opened };
  const won = targetsLeft === 0 || opened + mineCount === grid.cells.length;
  const outcome = exploded.length ? 'mine' : won && 'won';
  return [outcome ? finish(next, outcome) : next, safe];
}

/** A chord needs as many flags around a number as it says, and something left to open. */
function canChord({ board: { grid }, view }: MinesState, cell: Cell): boolean {
  const around = grid.neighbours(grid.index(cell)).map((index) => shownAt(view, grid.cell(index)));
  const flags = around.filter((shown) => shown === FLAG).length;
  return shownAt(view, cell) === `${flags}` && around.some(canOpen);
}

/** Takes constant time. On a board without mines yet, `open` is legal but needs the deal first. */
export function isLegal(state: MinesState, move: MinesMove): boolean {
  const shown = shownAt(state.view, move);
  if (move.action === 'chord') return canChord(state, move);
  return move.action === 'open' ? canOpen(shown) : isCovered(shown);
}

function toggle(state: MinesState, type: 'flag' | 'mark', cell: Cell): Step<MinesTypes> {
  const symbol = type === 'flag' ? FLAG : MARK;
  const before = shownAt(state.view, cell);
  const on = before !== symbol;
  const view = [...state.view];
  show(view, cell, on ? symbol : COVERED);
  const minesLeft = state.minesLeft + +(before === FLAG) - +(on && symbol === FLAG);
  return { state: { ...state, view, minesLeft }, effects: [{ type, cell, on }] };
}

export function apply(state: MinesState, move: MinesMove): Step<MinesTypes> | null {
  if (!isLegal(state, move)) return null;
  const { action, row, column } = move;
  const from = { row, column };
  if (action === 'flag' || action === 'mark') return toggle(state, action, from);

  const { grid, isLaid } = state.board;
  if (!isLaid) return null;
  const index = grid.index(from);
  const [next, cells] = openCells(state, action === 'open' ? [index] : grid.neighbours(index));
  const effects: MinesEffect[] = next.exploded.map((cell) => ({ type: 'explode', cell }));
  if (cells.length) effects.unshift({ type: 'open', from, cells });
  return { state: next, effects };
}

export function legalMoves(state: MinesState): MinesMove[] {
  const { grid } = state.board;
  return ACTIONS.flatMap((action) =>
    grid.cells.map((index) => ({ action, ...grid.cell(index) })),
  ).filter((move) => isLegal(state, move));
}

export function readMove(text: string): MinesMove | null {
  const [, word, row, column] = /^([a-z]+) ?(\d+)(?: ?, ?| )(\d+)$/.exec(text) ?? [];
  const action = ACTIONS.find((each) => each === word);
  return action ? { action, row: +row, column: +column } : null;
}

export const writeMove = ({ action, row, column }: MinesMove): string =>
  `${action} ${row},${column}`;
