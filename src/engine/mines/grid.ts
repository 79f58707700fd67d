/** A place on the board, as players count: from 1. */
export interface Cell {
  readonly row: number;
  readonly column: number;
}

/**
 * Numbers the cells of a board. A border of unused numbers runs round it, so that every cell has
 * eight neighbours at the same offsets and no loop has to test for an edge.
 */
export class Grid {
  /** The index of every cell, in reading order. */
  readonly cells: number[] = [];
  /** What to add to an index for each of its neighbours. */
  readonly around: readonly number[];
  /** The length of an array that holds the cells and the border. */
  readonly length: number;
  readonly #stride: number;

  constructor(
    readonly rows: number,
    readonly columns: number,
  ) {
    const stride = (this.#stride = columns + 1);
    this.around = [-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1];
    this.length = (rows + 2) * stride + 1;
    for (let index = stride; index < (rows + 1) * stride; index++) {
      if (index % stride) this.cells.push(index);
    }
  }

  index({ row, column }: Cell): number {
    return row * this.#stride + column;
  }

  cell(index: number): Cell {
    return { row: Math.floor(index / this.#stride), column: index % this.#stride };
  }

  /** Includes any places on the border. */
  neighbours(index: number): number[] {
    return this.around.map((offset) => index + offset);
  }

  touches(index: number, other: number): boolean {
    return this.around.includes(index - other);
  }

  /** A value for each cell, row by row. */
  map<Value>(valueAt: (index: number) => Value): Value[][] {
    return Array.from({ length: this.rows }, (_, row) =>
      this.cells.slice(row * this.columns, (row + 1) * this.columns).map(valueAt),
    );
  }
}
