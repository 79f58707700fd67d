import type { Mark } from '../../engine/marks.js';
import type { Cell } from '../../engine/mines/grid.js';
import type { MinesTypes } from '../../engine/mines/position.js';
import type { Scene } from '../view.js';
import type { Picture } from './art.js';

/** How a hint or a replay makes a cell stand out. */
export interface HintSpot {
  readonly cell: Cell;
  /** Part tokens, such as `clue circled`. */
  readonly tokens: string;
  /** A letter or a picture, in place of what the cell shows. */
  readonly content?: string | Picture;
  /** What the hint calls the cell, which a screen reader adds to its name. */
  readonly name?: string;
}

/** Rows of the chance of a mine in whole percent, with `null` for open cells. */
export type Percents = readonly (readonly (number | null)[])[];

/** Marks and odds are drawn again only when they are another object than the last time. */
export interface MinesScene extends Scene<MinesTypes> {
  /** The cells that stand out. The cursor goes to the last of them. */
  readonly marks: readonly HintSpot[];
  /** Whether a plain tap or click flags. */
  readonly flagMode: boolean;
  /** Whether to show how a flag is planted. */
  readonly teaches: boolean;
  /** The author's rings and labels. */
  readonly authorMarks: readonly Mark[];
  /** `null` for none. While they are `counting`, the last ones stay, so that nothing flickers. */
  readonly odds: Percents | 'counting' | null;
}
