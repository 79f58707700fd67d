import type { Wording } from '../../locales/wording.js';
import type { MinesDiagram } from '../../views/mines/diagram.js';
import { nameMarked, nameOf } from '../../views/mines/names.js';
import { mineDiagramMessages } from './messages.js';

/** Three or more alike cells that show no number, or else one cell. */
const RUN = /([^1-8])\1{2,}|./g;

/** A diagram in words: its size, each row, the author's marks, and the move. */
export function describe({ view, marks, move }: MinesDiagram, wording: Wording): string {
  const text = wording(mineDiagramMessages);
  const nameRun = (run: string): string =>
    nameOf(run[0], text) + (run[1] ? ` × ${run.length}` : '');
  return [
    text('mines.diagram', { rows: view.length, columns: view[0].length }),
    ...view.map((symbols, above) =>
      text('mines.diagram.row', {
        row: above + 1,
        cells: symbols.match(RUN)!.map(nameRun).join(', '),
      }),
    ),
    ...marks.map((mark) => {
      const [row, column] = mark.target.split(',').map(Number);
      const content = nameMarked(nameOf(view[row - 1][column - 1], text), mark, text);
      return text('mines.cell', { row, column, content });
    }),
    ...(move ? [text(`mines.diagram.${move.action}`, { ...move })] : []),
  ].join(' ');
}
