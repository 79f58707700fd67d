import { property } from 'lit/decorators/property.js';
import { pictureStyles } from '../../views/bubbles/picture-styles.js';
import { DiagramElement } from '../diagram/diagram-element.js';
import { draw } from './drawing.js';

/**
 * A picture of a bubble shooter's position, with rings, labels and an aim line.
 *
 * @tagname bubble-diagram
 *
 * @csspart board - The picture, with its backdrop.
 * @csspart cell - A place in the grid, free or not. It carries its position, as `cell row-3 column-4`.
 * @csspart bubble - Any bubble. It carries its colour, as `bubble color-2`, or its kind, as `bubble stone`, `bubble bomb` or `bubble rainbow`; the launcher's also carries `current`.
 * @csspart symbol - The sign on a bubble that tells its colour.
 * @csspart highlight - The ring that `highlight` puts on a cell.
 * @csspart label - The text that `labels` puts on a cell. With a ring it is one box, `highlight label`.
 * @csspart ceiling - The ceiling.
 * @csspart danger-line - The line below the last row, drawn for a shot when `rows` is given.
 * @csspart launcher - The launcher, drawn for a shot.
 * @csspart guide - The move: its aim line, and the outline of where the bubble lands.
 *
 * @cssprop --pastimes-bubble-0 - Colour 0, blue.
 * @cssprop --pastimes-bubble-1 - Colour 1, green.
 * @cssprop --pastimes-bubble-2 - Colour 2, yellow.
 * @cssprop --pastimes-bubble-3 - Colour 3, orange.
 * @cssprop --pastimes-bubble-4 - Colour 4, red.
 * @cssprop --pastimes-bubble-5 - Colour 5, violet.
 * @cssprop --pastimes-bubble-6 - Colour 6, black.
 * @cssprop --pastimes-bubble-7 - Colour 7, white.
 * @cssprop --pastimes-stone - A stone.
 * @cssprop --pastimes-bomb - A bomb's shell.
 * @cssprop --pastimes-symbol-0 - A picture, as `url(…)`, in place of the drop.
 * @cssprop --pastimes-symbol-1 - A picture, as `url(…)`, in place of the square.
 * @cssprop --pastimes-symbol-2 - A picture, as `url(…)`, in place of the star.
 * @cssprop --pastimes-symbol-3 - A picture, as `url(…)`, in place of the triangle.
 * @cssprop --pastimes-symbol-4 - A picture, as `url(…)`, in place of the heart.
 * @cssprop --pastimes-symbol-5 - A picture, as `url(…)`, in place of the diamond.
 * @cssprop --pastimes-symbol-6 - A picture, as `url(…)`, in place of the cross.
 * @cssprop --pastimes-symbol-7 - A picture, as `url(…)`, in place of the ring.
 * @cssprop --pastimes-sky - The top of the backdrop.
 * @cssprop --pastimes-horizon - The bottom of the backdrop.
 * @cssprop --pastimes-machine - The ceiling, the walls and the launcher's deck.
 * @cssprop --pastimes-trim - The launcher's barrel and other fittings.
 * @cssprop --pastimes-hint - The rings.
 * @cssprop --pastimes-danger - The danger line.
 * @cssprop --pastimes-text - The edge of the aim line, and the tint of free cells.
 * @cssprop --pastimes-font - The font of the labels.
 */
export class BubbleDiagram extends DiagramElement {
  /** @internal */
  static override styles = [DiagramElement.styles, pictureStyles];

  /** The rows of the field, from 2 to 40. Give the game's (12 by default) for a shot to land as it does there. By default, as few as the picture needs. */
  @property() rows: string | number | null = null;
  /** As in the game. Its first digit is the colour of the bubble that `move` plays. */
  @property() queue: string | number | null = null;

  constructor() {
    super((text, wording) => draw({ ...text, rows: this.rows, queue: this.queue }, wording));
  }
}
