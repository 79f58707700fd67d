import { mineDiagramStyles } from '../../views/mines/diagram-styles.js';
import { markStyles } from '../../views/mines/mark-styles.js';
import { tileStyles } from '../../views/mines/tile-styles.js';
import { DiagramElement } from '../diagram/diagram-element.js';
import { draw } from './draw.js';

/**
 * A picture of a Minesweeper position, or of a part of one.
 *
 * @tagname mine-diagram
 *
 * @csspart board - The cells and their margin.
 * @csspart cell - A cell. It also carries its place (`row-3 column-4`) and what it shows: `covered`, `covered flag`, `covered mark`, `open count-0` to `open count-8`, `mine` or `mine exploded`. It may be `ringed` or `labelled`.
 * @csspart move - The target that `move` draws. It also carries `open`, `flag`, `mark` or `chord`.
 *
 * @cssprop --pastimes-font - The font of numbers and labels.
 * @cssprop --pastimes-surface - The margin, and the gaps between cells.
 * @cssprop --pastimes-line - The border.
 * @cssprop --pastimes-text - The dashes around a chord.
 * @cssprop --pastimes-hint - Rings.
 * @cssprop --pastimes-tile - A covered cell.
 * @cssprop --pastimes-flagged-tile - A cell with a flag.
 * @cssprop --pastimes-on-tile - Flagpoles and question marks.
 * @cssprop --pastimes-ground - An open cell.
 * @cssprop --pastimes-flag - Flags.
 * @cssprop --pastimes-mine - Mines.
 * @cssprop --pastimes-flag-picture - A picture in place of the flag, as `url(flag.png)`.
 * @cssprop --pastimes-mine-picture - A picture in place of the mine.
 * @cssprop --pastimes-blast - The cell of a mine that `move` opens.
 * @cssprop --pastimes-count-1 - The number 1.
 * @cssprop --pastimes-count-2 - The number 2.
 * @cssprop --pastimes-count-3 - The number 3.
 * @cssprop --pastimes-count-4 - The number 4.
 * @cssprop --pastimes-count-5 - The number 5.
 * @cssprop --pastimes-count-6 - The number 6.
 * @cssprop --pastimes-count-7 - The number 7.
 * @cssprop --pastimes-count-8 - The number 8.
 */
export class MineDiagram extends DiagramElement {
  /** @internal */
  static override styles = [DiagramElement.styles, tileStyles, markStyles, mineDiagramStyles];

  constructor() {
    super(draw);
  }
}
