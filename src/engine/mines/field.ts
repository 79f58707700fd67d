import type { Grid } from './grid.js';

/** Where the mines are. */
export interface Field {
  readonly grid: Grid;
  /** 1 at the index of each mine. */
  readonly mines: Uint8Array;
}

export function minesAround({ grid: { around }, mines }: Field, index: number): number {
  let count = 0;
  for (let side = 0; side < 8; side++) count += mines[index + around[side]];
  return count;
}

const isZero = (field: Field, index: number): boolean =>
  !field.mines[index] && !minesAround(field, index);

/**
 * Opens cells, then the neighbours of every 0, and gives them all, nearest first. `open` does the
 * opening, and answers `false` for a cell that is open already, stays shut or is off the board.
 */
export function cascade(field: Field, cells: number[], open: (index: number) => boolean): number[] {
  const opened = cells.filter(open);
  const { around } = field.grid;
  for (const index of opened) {
    if (!isZero(field, index)) continue;
    for (let side = 0; side < 8; side++) {
      const next = index + around[side];
      if (open(next)) opened.push(next);
    }
  }
  return opened;
}

/** Covers a field, and gives a function that clicks on it and tells which cells that opened. */
export function clicker(field: Field): (index: number) => number[] {
  const covered = new Uint8Array(field.grid.length);
  for (const index of field.grid.cells) covered[index] = 1 - field.mines[index];
  const open = (index: number): boolean => {
    const wasCovered = covered[index] > 0;
    covered[index] = 0;
    return wasCovered;
  };
  return (index) => cascade(field, [index], open);
}

/** The board's 3BV: the fewest clicks that clear it without a chord. */
export function bbbv(field: Field): number {
  const { cells } = field.grid;
  const click = clicker(field);
  const zerosFirst = cells.filter((index) => isZero(field, index)).concat(cells);
  return zerosFirst.filter((index) => click(index).length).length;
}
