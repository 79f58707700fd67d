import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cellAt, EMPTY, groupNumbers, rowColors, type Board } from '../../engine/bubbles/board.js';
import type { Mark } from '../../engine/marks.js';
import { bubbleArt } from './art.js';

function renderMark({ isRinged, label = '' }: Mark): TemplateResult {
  return html`<b
    class="mark ${isRinged ? 'ringed' : ''} length-${[...label].length}"
    part="${isRinged ? 'highlight' : ''} ${label && 'label'}"
    >${label}</b
  >`;
}

function renderRow(
  board: Board,
  row: number,
  marks: readonly Mark[],
  groups?: Map<number, number>,
): TemplateResult {
  const cells = rowColors(board, row).map((color, column) => {
    const mark = marks.find(({ target }) => target === `${row + 1},${column + 1}`);
    const bubble = color === EMPTY ? '' : bubbleArt(color, '', groups?.get(cellAt(row, column)));
    return html`<i
      part="cell row-${row + 1} column-${column + 1}"
      data-row=${row + 1}
      data-column=${column + 1}
      >${mark && renderMark(mark)}${bubble}</i
    >`;
  });
  return html`<div>${cells}</div>`;
}

/** The rows down to the danger line, and any beyond it that holds a bubble. */
export const rowCount = ({ height, ceiling, rows }: Board): number =>
  Math.max(height - ceiling, rows.length);

/** Boards share the rows that a move left alone, and those are not drawn again. */
export function renderGrid(board: Board, marks: readonly Mark[], showsGroups = false): unknown {
  return guard([board, marks, showsGroups], () => {
    const groups = showsGroups ? groupNumbers(board) : undefined;
    return Array.from({ length: rowCount(board) }, (_, row) =>
      guard([board.rows[row], board.columns, board.startsShort, marks, groups], () =>
        renderRow(board, row, marks, groups),
      ),
    );
  });
}
