import type { Field } from './field.js';
import type { Cell } from './grid.js';
import type { MinesOptions, MinesSettings } from './settings.js';
import type { ProofStep } from './steps.js';

/** What stays the same through a game. The player does not see its mines. */
export interface Board extends Field {
  /** `false` until the first click of a game whose mines wait for it. */
  readonly isLaid: boolean;
  /** The safe cells that win the game; if there are none, it takes them all. */
  readonly targets: ReadonlySet<number>;
  /** The mines that the author has flagged. The player has seen them, so they count as known. */
  readonly flags: ReadonlySet<number>;
  readonly mineCount: number;
}

/** What the player sees. */
export interface MinesSnapshot {
  /**
   * A string for each row; a move keeps the strings of the rows that it does not touch. After a
   * loss every mine without a flag shows, and after a win every mine has a flag.
   */
  readonly view: readonly string[];
  /** Mines less flags, so it may be negative. */
  readonly minesLeft: number;
  /** How many targets are still to be found; `null` on a board without any. */
  readonly targetsLeft: number | null;
  /** The mines that were hit. A chord can hit several. */
  readonly exploded: readonly Cell[];
  /** After a loss, the flags on safe cells. */
  readonly wrongFlags: readonly Cell[];
  /** The board's 3BV, once the game is over. */
  readonly bbbv: number | null;
}

export interface MinesPosition extends MinesSnapshot {
  readonly board: Board;
  /** How many safe cells are open. */
  readonly opened: number;
  readonly outcome: 'won' | 'mine' | 'ended' | null;
}

export interface MinesMove extends Cell {
  readonly action: 'open' | 'flag' | 'mark' | 'chord';
}

export type MinesEffect =
  /** Safe cells were opened, and are listed in the order that they spread from the move's cell. */
  | { readonly type: 'open'; readonly from: Cell; readonly cells: readonly Cell[] }
  /** A flag or a question mark was put on a cell, or taken off. */
  | { readonly type: 'flag' | 'mark'; readonly cell: Cell; readonly on: boolean }
  | { readonly type: 'explode'; readonly cell: Cell };

/** Why a hint names its cell. */
export interface MinesReason {
  /**
   * - `first`: the first cell to be opened is never a mine.
   * - `clue`: `clues[0]` touches all its mines already, so its other cells are safe.
   * - `pair`: the mines that `clues[0]` lacks must be in the cells that it shares with `clues[1]`.
   * - `cases`: no way to place mines around `clues` puts one on the cell.
   * - `count`: the clues alone would allow a mine here, but the number of mines does not.
   * - `guess`: no cell is proven safe, and this one is the safest.
   */
  readonly kind: 'first' | 'clue' | 'pair' | 'cases' | 'count' | 'guess';
  readonly cell: Cell;
  /** The open cells that make up the proof, the nearest to its end first. */
  readonly clues: readonly Cell[];
  /** The mines that the proof finds on its way. */
  readonly mines: readonly Cell[];
  /** The proof from its start. Empty for a guess, and where it comes to trying many cases. */
  readonly steps: readonly ProofStep[];
  /**
   * The chance of a mine on the cell. It is `null` for a guess in a position too tangled to count,
   * where the cell only looks the safest.
   */
  readonly chance: number | null;
  /** The player has flagged the cell, so the hinted move takes that flag off. */
  readonly flagged: boolean;
}

export interface MinesTypes {
  settings: MinesSettings;
  options: MinesOptions;
  position: MinesPosition;
  move: MinesMove;
  effect: MinesEffect;
  snapshot: MinesSnapshot;
  reason: MinesReason;
}
