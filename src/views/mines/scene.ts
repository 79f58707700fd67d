import type { Mark as AuthorMark } from '../../engine/marks.js';
import type { Cell } from '../../engine/mines/grid.js';
import type { MinesTypes } from '../../engine/mines/position.js';
import type { Scene } from '../view.js';

/** Why a cell stands out, as a part token: a hint's own cell, a number or a mine that it rests on. */
export type Role = 'clue' | 'deduced' | 'hinted';

export interface Mark {
  readonly cell: Cell;
  readonly role: Role;
}

/** Rows of the chance of a mine in whole percent, with `null` for open cells. */
export type Percents = readonly (readonly (number | null)[])[];

/** Marks and odds are drawn again only when they are another object than the last time. */
export interface MinesScene extends Scene<MinesTypes> {
  /** The cells that stand out. The cursor goes to the one that is `hinted`. */
  readonly marks: readonly Mark[];
  /** The author's rings and labels. */
  readonly authorMarks: readonly AuthorMark[];
  /** `null` for none. While they are `counting`, the last ones stay, so that nothing flickers. */
  readonly odds: Percents | 'counting' | null;
}
