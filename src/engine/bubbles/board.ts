// The hexagonal grid. Rows and columns count from 0 here, and rows from the ceiling.

/** A row and a column as one number, so that cells can be compared and kept in sets. */
export type Cell = number;

/** Stands for no bubble where a colour, 0 to 7, would be. */
export const EMPTY = -1;

// The special bubbles stand where a colour would, too.
export const STONE = 8;
export const BOMB = 9;
export const RAINBOW = 10;

export const isSpecial = (color: number): boolean => color >= STONE;

export interface Board {
  /** The cells in a long row. */
  readonly columns: number;
  /** The rows of the field, down to the danger line. */
  readonly height: number;
  /** How many rows the ceiling has dropped. */
  readonly ceiling: number;
  readonly startsShort: boolean;
  /** Colours, from the ceiling down to the lowest bubble: a clear board has no rows. */
  readonly rows: readonly (readonly number[])[];
}

/** More than any row is long. */
const STRIDE = 64;

export const cellAt = (row: number, column: number): Cell => row * STRIDE + column;
export const rowOf = (cell: Cell): number => Math.floor(cell / STRIDE);
export const columnOf = (cell: Cell): number => cell % STRIDE;

/** A short row has one cell fewer, and lies half a bubble further in. */
export const isShort = (board: Board, row: number): boolean =>
  (row % 2 === 1) !== board.startsShort;

export const rowLength = (board: Board, row: number): number =>
  board.columns - (isShort(board, row) ? 1 : 0);

export const colorAt = (board: Board, cell: Cell): number =>
  board.rows[rowOf(cell)]?.[columnOf(cell)] ?? EMPTY;

/** The colours of a row, also of one below the lowest bubble. */
export const rowColors = (board: Board, row: number): readonly number[] =>
  board.rows[row] ?? Array<number>(rowLength(board, row)).fill(EMPTY);

/** The cells of the first so many rows, in reading order; by default, of the whole field. */
export function cellsOf(board: Board, rows = board.height - board.ceiling): Cell[] {
  const cells = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < rowLength(board, row); column++) cells.push(cellAt(row, column));
  }
  return cells;
}

export const filledCells = (board: Board): Cell[] =>
  cellsOf(board, board.rows.length).filter((cell) => colorAt(board, cell) !== EMPTY);

export const freeCells = (board: Board): Cell[] =>
  cellsOf(board).filter((cell) => colorAt(board, cell) === EMPTY);

/** The colours that occur in some rows, lowest first. */
export function colorsIn(rows: Board['rows']): number[] {
  return [0, 1, 2, 3, 4, 5, 6, 7].filter((color) => rows.some((row) => row.includes(color)));
}

/** Whether nothing is left but stones, if even those. */
export const isClear = ({ rows }: Board): boolean =>
  rows.every((row) => row.every((color) => color === EMPTY || color === STONE));

/** The cells that touch a cell, in reading order. The danger line is no edge to the grid. */
export function neighbors(board: Board, cell: Cell): Cell[] {
  const row = rowOf(cell);
  const column = columnOf(cell);
  const left = isShort(board, row) ? column : column - 1;
  const cells: Cell[] = [];
  const add = (row: number, column: number): void => {
    if (row >= 0 && column >= 0 && column < rowLength(board, row)) cells.push(cellAt(row, column));
  };
  add(row - 1, left);
  add(row - 1, left + 1);
  add(row, column - 1);
  add(row, column + 1);
  add(row + 1, left);
  add(row + 1, left + 1);
  return cells;
}

/** A bubble and those of its colour that are joined to it, nearest first. Rainbows join any colour. */
export function groupAt(board: Board, cell: Cell): Cell[] {
  const own = colorAt(board, cell);
  if (isSpecial(own)) return [cell];
  const group = new Set([cell]);
  for (const member of group) {
    for (const other of neighbors(board, member)) {
      const color = colorAt(board, other);
      if (color === own || color === RAINBOW) group.add(other);
    }
  }
  return [...group];
}

/** The number of each bubble's group. Groups count from 1, in reading order. A special bubble has none. */
export function groupNumbers(board: Board): Map<Cell, number> {
  const numbers = new Map<Cell, number>();
  let groups = 0;
  for (const cell of filledCells(board)) {
    if (numbers.has(cell) || isSpecial(colorAt(board, cell))) continue;
    groups++;
    for (const member of groupAt(board, cell)) {
      if (colorAt(board, member) !== RAINBOW) numbers.set(member, groups);
    }
  }
  return numbers;
}

/** The board with other rows. It takes the list over, and drops any empty rows from its end. */
export function withRows(board: Board, rows: (readonly number[])[]): Board {
  while (rows.at(-1)?.every((color) => color === EMPTY)) rows.pop();
  return { ...board, rows };
}

/** The bubbles that are cut off from the ceiling. */
export function looseCells(board: Board): Cell[] {
  // All that hangs is rubbed out of a copy. Most of the time of a replay is spent here, and this is
  // several times quicker than a set of `neighbors`.
  const rows = board.rows.map((row) => [...row]);
  const rubOut = (row: number, column: number): void => {
    if (row < 0 || column < 0 || (rows[row]?.[column] ?? EMPTY) === EMPTY) return;
    rows[row][column] = EMPTY;
    const left = isShort(board, row) ? column : column - 1;
    rubOut(row, column - 1);
    rubOut(row, column + 1);
    rubOut(row - 1, left);
    rubOut(row - 1, left + 1);
    rubOut(row + 1, left);
    rubOut(row + 1, left + 1);
  };
  rows[0]?.forEach((_, column) => rubOut(0, column));
  return filledCells(withRows(board, rows));
}

/** The board with some cells set to a colour, or to `EMPTY`. It shares the other rows. */
export function paint(board: Board, cells: readonly Cell[], color: number): Board {
  const rows = [...board.rows];
  for (const cell of cells) {
    const row = rowOf(cell);
    while (rows.length <= row) rows.push(rowColors(board, rows.length));
    const colors = [...rows[row]];
    colors[columnOf(cell)] = color;
    rows[row] = colors;
  }
  return withRows(board, rows);
}

export function emptyBoard(columns: number, height: number, startsShort = false): Board {
  return { columns, height, ceiling: 0, startsShort, rows: [] };
}
