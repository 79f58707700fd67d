import type { Board, Cell } from './board.js';
import type { Bubble, Point } from './geometry.js';
import type { BubbleMove } from './moves.js';
import type { BubbleOptions, BubbleSettings } from './settings.js';

export interface BubblePosition {
  readonly settings: BubbleSettings;
  readonly board: Board;
  /** The colours of the loaded bubble and of the one after it. */
  readonly current: number;
  readonly next: number;
  /** The state of the generator that colours are drawn from. */
  readonly random: number;
  /** Bubbles shot or placed so far. */
  readonly turns: number;
  /** Shots that popped nothing since the ceiling last dropped or a row last came. */
  readonly misses: number;
  readonly score: number;
  /** Whether clearing the board wins. */
  readonly hasGoal: boolean;
  readonly outcome: 'won' | 'overflow' | 'shots' | 'ended' | null;
}

/** A bomb that goes off, or a bubble that one takes with it. A chain's waves count from 0. */
export interface Blasted extends Bubble {
  readonly wave: number;
}

/** In the order listed. Coordinates are those from before a `ceiling` or a `row` moves the board. */
export type BubbleEffect =
  | { readonly kind: 'swap' }
  | { readonly kind: 'fly'; readonly color: number; readonly path: readonly Point[] }
  | { readonly kind: 'place'; readonly bubble: Bubble }
  | {
      readonly kind: 'pop';
      /** The group, spreading out from the bubble that was placed. Empty if only bombs went off. */
      readonly popped: readonly Bubble[];
      /** Without those of the group. */
      readonly blasted: readonly Blasted[];
      readonly dropped: readonly Bubble[];
      readonly points: number;
    }
  /** Every bubble moves down by `ROW_HEIGHT`: with the ceiling, or below a new first row. */
  | { readonly kind: 'ceiling' | 'row' };

export type Pop = BubbleEffect & { kind: 'pop' };

export interface BubbleSnapshot {
  /** As in a layout, from the ceiling down. */
  rows: string[];
  current: number;
  next: number;
  /** How many rows the ceiling has dropped. */
  ceiling: number;
  shotsLeft: number | null;
  missesLeft: number | null;
}

/** What a hinted shot or placing would do. For a hinted swap: the one that is to follow it. */
export interface BubbleReason {
  readonly cell: Cell;
  /** `null` where bubbles are placed. */
  readonly angle: number | null;
  /** `null` if nothing would pop. */
  readonly pop: Pop | null;
}

export interface BubbleTypes {
  settings: BubbleSettings;
  options: BubbleOptions;
  position: BubblePosition;
  move: BubbleMove;
  effect: BubbleEffect;
  snapshot: BubbleSnapshot;
  /** `null` when the position is hopeless. */
  reason: BubbleReason | null;
}

/** `null` where there is no limit. */
export const shotsLeft = ({ settings: { shots }, turns }: BubblePosition): number | null =>
  shots && shots - turns;

/** The misses that it takes until the ceiling drops or a row comes; `null` if neither ever does. */
export const missesLeft = ({ settings: { pressure }, misses }: BubblePosition): number | null =>
  pressure ? pressure - misses : null;
