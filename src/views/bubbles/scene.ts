import type { Cell } from '../../engine/bubbles/board.js';
import type { BubbleTypes } from '../../engine/bubbles/position.js';
import type { Landing, Shot } from '../../engine/bubbles/shot.js';
import type { Mark } from '../../engine/marks.js';
import type { Scene, Surface } from '../view.js';
import type { Land } from './lands.js';

/** What is pointed out to the player. */
export interface HintSpots {
  /** The angle of a shot to draw as a line. */
  readonly angle: number | null;
  /** A cell to ring. */
  readonly cell: Cell | null;
  /** Whether to ring the next bubble, which a swap would load. */
  readonly swap: boolean;
}

export interface BubbleScene extends Scene<BubbleTypes> {
  /** The misses until the bubbles come down; `null` if they never do. */
  readonly missesLeft: number | null;
  /** The level's par, and the stars that the game has won or can still win; `null` without a par. */
  readonly rating: { readonly par: number; readonly stars: number } | null;
  readonly shotsLeft: number | null;
  /** In a replay, the move that led to the position. */
  readonly replayed: BubbleTypes['move'] | null;
  readonly land: Land;
  readonly offersMap: boolean;
  /** The aim turns to marks that are new, so the same marks must be the same object. */
  readonly marks: HintSpots | null;
  /** The author's rings and labels. */
  readonly authorMarks: readonly Mark[];
  /** Where a shot at an angle goes. There are too many angles to list ahead. */
  trace(angle: number): Shot;
  /** Every cell that a shot can reach, from left to right. It is slow, as it tries every angle. */
  landings(): readonly Landing[];
}

/** Draws a land's landscape. */
export type Scenery = (land: Land) => unknown;

export type BubbleSurface = Surface<BubbleTypes>;

/** Whether bubbles are put on cells, not shot. */
export const isPlacing = ({ settings }: Scene<BubbleTypes>): boolean => settings.mode === 'place';

/** Whether the next miss brings the bubbles down. */
export const isLastMiss = ({ position, missesLeft }: BubbleScene): boolean =>
  !position.outcome && missesLeft === 1;
