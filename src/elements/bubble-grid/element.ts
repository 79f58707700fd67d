import { property } from 'lit/decorators/property.js';
import type { BubbleTypes } from '../../engine/bubbles/position.js';
import { bubbleStyles } from '../../views/bubbles/styles.js';
import { GameElement, type Given } from '../game/game-element.js';
import { descriptor } from './descriptor.js';

/**
 * A bubble shooter: two campaigns of levels, endless play, or free placing on a hexagonal grid.
 *
 * @tagname bubble-grid
 *
 * @fires {CustomEvent<BubblePlaceDetail>} bubble-place - A bubble comes to rest: `game`, `row`, `column`, `color`.
 * @fires {CustomEvent<BubblePopDetail>} bubble-pop - A group pops or a bomb goes off: `game`, the shot's `color`, and the counts `popped` (with all that is blasted) and `dropped`.
 *
 * @csspart cell - A place in the grid, free or not. It carries its position, as `cell row-3 column-4`.
 * @csspart bubble - Any bubble. It carries its colour, as `bubble color-2`, or its kind, as `bubble stone`, `bubble bomb` or `bubble rainbow`; the launcher's also carry `current` or `next`.
 * @csspart symbol - The sign on a bubble that tells its colour.
 * @csspart ceiling - The ceiling; `ceiling warning` when one more miss will bring the bubbles down.
 * @csspart danger-line - The line that no bubble may pass.
 * @csspart launcher - The launcher.
 * @csspart gauge - The dial that counts the misses left.
 * @csspart par - The level's par, with the stars that can still be won.
 * @csspart stars - A row of three stars.
 * @csspart map - The button that opens the level map, as `button map`.
 * @csspart level - A level on the map; `level locked` until it is reached.
 * @csspart guide - The aim line; that of a hint is `guide hint`.
 * @csspart highlight - The ring that `highlight` puts on a cell.
 * @csspart label - The text that `labels` puts on a cell. With a ring it is one box, `highlight label`.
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
 * @cssprop --pastimes-glow - The light behind the hills.
 * @cssprop --pastimes-hills - The hills, and the landscapes of later levels.
 * @cssprop --pastimes-machine - The ceiling, the walls and the launcher's deck.
 * @cssprop --pastimes-trim - The launcher's barrel and other fittings.
 */
export class BubbleGrid extends GameElement<BubbleTypes> {
  /** @internal */
  static override styles = [GameElement.styles, bubbleStyles];

  /** `levels` (default: clear the board as the ceiling drops), `arcade` (the same, with stones, bombs and rainbows), `endless` (new rows push in) or `place` (no launcher: a bubble goes on any free cell). */
  @property() mode: Given = null;
  /** The cells in a long row, from 2 to 40; 8 by default. A layout sets its own. */
  @property() columns: Given = null;
  /** The rows of the field, from 2 to 40; 12 by default. */
  @property() rows: Given = null;
  /** The most colours, from 2 to 8. A generated board may use fewer, so that it can be cleared. The default is 8 in `place` and 5 in `endless`, and otherwise rises with the level. */
  @property() colors: Given = null;
  /** The smallest group that pops, from 2 to 10; 3 by default. */
  @property() match: Given = null;
  /** How many misses make the ceiling drop or a row arrive; 0 means never. The default is 6, or 0 if `shots` is set. */
  @property() pressure: Given = null;
  /** The exact colours to shoot, as digits, repeating. By default they are drawn at random. */
  @property() queue: Given = null;
  /** A limit on shots; none by default. Unless `swap` is `off`, even the last shot can be swapped, so `shots="1" queue="04"` offers blue or red. */
  @property() shots: Given = null;
  /** `on` (default) or `off`: whether the loaded bubble may be swapped with the next. */
  @property() swap: Given = null;
  /** The most shots for which a win earns three stars. The built-in levels have their own; other boards have none by default. */
  @property() par: Given = null;
  /** The aim line: `short` (default), `full` or `off`. */
  @property() guide: Given = null;
  /** `off` (default) or `on`: each bubble shows the number of its same-colour group. */
  @property() groups: Given = null;

  constructor() {
    super(descriptor);
  }
}
