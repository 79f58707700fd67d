import { rowLength, type Board } from '../../engine/bubbles/board.js';
import { cellTargets, type Targets } from '../../engine/marks.js';

export { markStyles } from '../../views/bubbles/mark-styles.js';

/** Every cell of the field, free or not. */
export const targetsOf = ({ board }: { readonly board: Board }): Targets =>
  cellTargets(
    (row, column) =>
      row >= 1 && row <= board.height && column >= 1 && column <= rowLength(board, row - 1),
  );
