import { cellTargets, readMarks } from '../../engine/marks.js';
import { readDiagram, readDrawnMove } from '../../engine/mines/diagram.js';
import { shownAt } from '../../engine/mines/symbols.js';
import { drawDiagram } from '../../views/mines/diagram.js';
import type { Draw } from '../diagram/diagram-element.js';
import { describe } from './description.js';

export const draw: Draw = (text, wording) => {
  const view = readDiagram(text.layout);
  const targets = cellTargets((row, column) => !!shownAt(view, { row, column }));
  const marks = readMarks(text, targets);
  const move = text.move ? readDrawnMove(text.move, view) : null;
  const diagram = { view, marks, move };

  const [rows, columns] = [view.length, view[0].length];
  const cellInPixels = Math.max(rows, columns) > 12 ? 24 : 40;
  // In a sentence the rows share a line and a half, as long as their digits can be read.
  const cellInLines = Math.max(0.65, Math.min(1.1, 1.5 / rows));
  // The margin around the cells is a fifth of one, and the border two pixels.
  return {
    picture: drawDiagram(diagram),
    description: describe(diagram, wording),
    width: Math.ceil((columns + 0.2) * cellInPixels) + 2,
    inlineWidth: (columns + 0.4) * cellInLines,
    variables: { columns },
  };
};
