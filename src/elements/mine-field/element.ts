import { property } from 'lit/decorators/property.js';
import type { MinesTypes } from '../../engine/mines/position.js';
import { adviceStyles } from '../../views/mines/advice-styles.js';
import { motionStyles } from '../../views/mines/motion-styles.js';
import { playStyles } from '../../views/mines/styles.js';
import { tileStyles } from '../../views/mines/tile-styles.js';
import { GameElement, type Given } from '../game/game-element.js';
import { descriptor } from './descriptor.js';

/**
 * Minesweeper, by default on boards that logic alone can clear.
 *
 * @tagname mine-field
 *
 * @fires {CustomEvent<MineExplodeDetail>} mine-explode - A mine is hit: `game`, `row`, `column`. A chord can hit several.
 *
 * @csspart cell - A cell. Further tokens give its place (`row-3 column-4`) and what it shows: `covered`, `covered flag`, `covered flag wrong`, `covered mark`, `open count-0` to `open count-8`, `mine` or `mine exploded`. It may also be `pressed` or show `odds`. A hint marks its cell `hinted`, its numbers `clue` and the mines that it finds `deduced`. A hint's steps make numbers `circled` or `boxed`, and covered cells `lettered`, `cleared` or `supposed`. An author's marks make it `ringed` or `labelled`. In a replay, the cell of the last move is `played`.
 * @csspart flag-mode - The switch that makes a tap or a click plant a flag.
 * @csspart face - The face of the `classic` theme, which starts a new game.
 *
 * @cssprop --pastimes-min-cell - How small cells may get before the board scrolls: `16px` with a mouse. With touch, cells shrink to `14px` to show the whole width.
 * @cssprop --pastimes-tile - A covered cell.
 * @cssprop --pastimes-flagged-tile - A cell with a flag.
 * @cssprop --pastimes-on-tile - Flagpoles and question marks.
 * @cssprop --pastimes-ground - An open cell.
 * @cssprop --pastimes-flag - Flags.
 * @cssprop --pastimes-mine - Mines.
 * @cssprop --pastimes-flag-picture - A picture in place of the flag, as `url(flag.png)`.
 * @cssprop --pastimes-mine-picture - A picture in place of the mine.
 * @cssprop --pastimes-blast - The cell of a mine that was hit, and the cross on a wrong flag.
 * @cssprop --pastimes-count-1 - The number 1.
 * @cssprop --pastimes-count-2 - The number 2.
 * @cssprop --pastimes-count-3 - The number 3.
 * @cssprop --pastimes-count-4 - The number 4.
 * @cssprop --pastimes-count-5 - The number 5.
 * @cssprop --pastimes-count-6 - The number 6.
 * @cssprop --pastimes-count-7 - The number 7.
 * @cssprop --pastimes-count-8 - The number 8.
 */
export class MineField extends GameElement<MinesTypes> {
  /** @internal */
  static override styles = [GameElement.styles, tileStyles, adviceStyles, playStyles, motionStyles];

  /** `beginner` (default: 9×9 with 10 mines), `intermediate` (16×16 with 40) or `expert` (16 rows by 30 columns with 99). */
  @property() difficulty: Given = null;
  /** From 1 to 100. By default, the difficulty's. */
  @property() rows: Given = null;
  /** From 1 to 100. By default, the difficulty's. */
  @property() columns: Given = null;
  /** How many mines there are. By default they are as dense as the difficulty's. */
  @property() mines: Given = null;
  /** `no-guess` (logic alone wins), `opening` (the first cell is a 0), `safe` (it is no mine) or `none`. By default, the strongest that the board allows. */
  @property() guarantee: Given = null;
  /** What a no-guess board asks for: `easy` (one number at a time wins), `medium` (two numbers together are needed), `hard` (three or more are), or `any` (default). */
  @property() logic: Given = null;
  /** `off` (default) or `on`: flagging a cell twice gives it a question mark. */
  @property() marks: Given = null;
  /** `off` (default) or `on`: each covered cell shows its chance of a mine, which counts as a hint. */
  @property() odds: Given = null;

  /** Whether a tap or a click plants a flag. It is the toolbar's switch, and can be set. */
  @property({ attribute: false }) flagMode = false;

  constructor() {
    super(descriptor);
  }
}
