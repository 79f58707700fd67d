import { cellMessages } from '../../views/mines/cell-messages.js';

/** The English of a diagram's description. */
export const mineDiagramMessages = {
  ...cellMessages,
  'mines.diagram': 'Minesweeper diagram, {rows} by {columns}.',
  'mines.diagram.row': 'Row {row}: {cells}.',
  'mines.diagram.open': 'Move: open row {row}, column {column}.',
  'mines.diagram.flag': 'Move: flag row {row}, column {column}.',
  'mines.diagram.mark': 'Move: mark row {row}, column {column}.',
  'mines.diagram.chord': 'Move: chord row {row}, column {column}.',
};
