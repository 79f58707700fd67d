import type { Step } from '../rules.js';
import { bbbv, cascade, minesAround } from './field.js';
import type { Cell } from './grid.js';
import { ACTIONS } from './moves.js';
import type { Board, MinesEffect, MinesMove, MinesPosition, MinesTypes } from './position.js';
import { canOpen, COVERED, FLAG, isCovered, MARK, MINE, shownAt } from './symbols.js';

/** Puts a symbol into a copy of a view. The other rows stay shared with earlier positions. */
function show(view: string[], { row, column }: Cell, symbol: string | number): void {
  const text = view[row - 1];
  view[row - 1] = text.slice(0, column - 1) + symbol + text.slice(column);
}

/** A board with nothing open yet. */
export function coveredPosition(board: Board): MinesPosition {
  const { grid, flags } = board;
  const view = Array<string>(grid.rows).fill(COVERED.repeat(grid.columns));
  for (const index of flags) show(view, grid.cell(index), FLAG);
  return {
    board,
    view,
    minesLeft: board.mineCount - flags.size,
    targetsLeft: board.targets.size || null,
    exploded: [],
    wrongFlags: [],
    bbbv: null,
    opened: 0,
    outcome: null,
  };
}

/** Ends the game, and shows where the mines were. */
export function finish(position: MinesPosition, outcome: MinesPosition['outcome']): MinesPosition {
  const { board } = position;
  if (!board.isLaid) return { ...position, outcome };
  const won = outcome === 'won';
  const view = [...position.view];
  const wrongFlags: Cell[] = [];
  for (const index of board.grid.cells) {
    const cell = board.grid.cell(index);
    const flagged = shownAt(position.view, cell) === FLAG;
    if (board.mines[index]) {
      if (!flagged) show(view, cell, won ? FLAG : MINE);
    } else if (flagged) {
      // Targets can be won with a wrong flag standing, which would then pass for a mine.
      if (won) show(view, cell, COVERED);
      else wrongFlags.push(cell);
    }
  }
  const minesLeft = won ? 0 : position.minesLeft;
  return { ...position, view, minesLeft, wrongFlags, bbbv: bbbv(board), outcome };
}

/** Opens those of the cells that can be opened; gives the new position and the safe ones. */
export function openCells(position: MinesPosition, cells: number[]): [MinesPosition, Cell[]] {
  const { board } = position;
  const { grid, mines, targets, mineCount } = board;
  const view = [...position.view];
  const safe: Cell[] = [];
  const exploded: Cell[] = [];
  let { targetsLeft } = position;
  cascade(board, cells, (index) => {
    const cell = grid.cell(index);
    if (!canOpen(shownAt(view, cell))) return false;
    show(view, cell, mines[index] ? MINE : minesAround(board, index));
    (mines[index] ? exploded : safe).push(cell);
    if (targets.has(index)) targetsLeft!--;
    return true;
  });

  const opened = position.opened + safe.length;
  const next = { ...position, view, targetsLeft, exploded, opened };
  const won = targetsLeft === 0 || opened + mineCount === grid.cells.length;
  const outcome = exploded.length ? 'mine' : won && 'won';
  return [outcome ? finish(next, outcome) : next, safe];
}

/** A chord needs as many flags around a number as it says, and something left to open. */
function canChord({ board: { grid }, view }: MinesPosition, cell: Cell): boolean {
  const around = grid.neighbours(grid.index(cell)).map((index) => shownAt(view, grid.cell(index)));
  const flags = around.filter((shown) => shown === FLAG).length;
  return shownAt(view, cell) === `${flags}` && around.some(canOpen);
}

/** Takes constant time. On a board without mines yet, `open` is legal but needs the deal first. */
export function isLegal(position: MinesPosition, move: MinesMove): boolean {
  const shown = shownAt(position.view, move);
  if (move.action === 'chord') return canChord(position, move);
  return move.action === 'open' ? canOpen(shown) : isCovered(shown);
}

function toggle(position: MinesPosition, type: 'flag' | 'mark', cell: Cell): Step<MinesTypes> {
  const symbol = type === 'flag' ? FLAG : MARK;
  const before = shownAt(position.view, cell);
  const on = before !== symbol;
  const view = [...position.view];
  show(view, cell, on ? symbol : COVERED);
  const minesLeft = position.minesLeft + +(before === FLAG) - +(on && symbol === FLAG);
  return { position: { ...position, view, minesLeft }, effects: [{ type, cell, on }] };
}

export function apply(position: MinesPosition, move: MinesMove): Step<MinesTypes> | null {
  if (!isLegal(position, move)) return null;
  const { action, row, column } = move;
  const from = { row, column };
  if (action === 'flag' || action === 'mark') return toggle(position, action, from);

  const { grid, isLaid } = position.board;
  if (!isLaid) return null;
  const index = grid.index(from);
  const [next, cells] = openCells(position, action === 'open' ? [index] : grid.neighbours(index));
  const effects: MinesEffect[] = next.exploded.map((cell) => ({ type: 'explode', cell }));
  if (cells.length) effects.unshift({ type: 'open', from, cells });
  return { position: next, effects };
}

export function legalMoves(position: MinesPosition): MinesMove[] {
  const { grid } = position.board;
  return ACTIONS.flatMap((action) =>
    grid.cells.map((index) => ({ action, ...grid.cell(index) })),
  ).filter((move) => isLegal(position, move));
}
