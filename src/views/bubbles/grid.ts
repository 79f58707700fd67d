import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAt, EMPTY, groupNumbers, rowColors, type Board } from '../../engine/bubbles/board.js';
import { bubbleArt } from './art.js';

function renderRow(board: Board, row: number, groups?: Map<number, number>): TemplateResult {
  const cells = rowColors(board, row).map(
    (color, column) =>
      html`<i
        part="cell row-${row + 1} column-${column + 1}"
        data-row=${row + 1}
        data-column=${column + 1}
        >${color === EMPTY ? '' : bubbleArt(color, '', groups?.get(cellAt(row, column)))}</i
      >`,
  );
  return html`<div>${cells}</div>`;
}

/** The rows down to the danger line, and any beyond it that holds a bubble. */
export const rowCount = ({ height, ceiling, rows }: Board): number =>
  Math.max(height - ceiling, rows.length);

/** Boards share the rows that a move left alone, and those are not drawn again. */
export function renderGrid(board: Board, showsGroups: boolean): unknown {
  return guard([board, showsGroups], () => {
    const groups = showsGroups ? groupNumbers(board) : undefined;
    return Array.from({ length: rowCount(board) }, (_, row) =>
      guard([board.rows[row], board.columns, board.startsShort, groups], () =>
        renderRow(board, row, groups),
      ),
    );
  });
}
