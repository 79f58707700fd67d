// All that the table is drawn from, as plain data.

import type { LegalMove, Transfer, Turning } from '../../engine/klondike/moves.js';
import type { PileName } from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import type { Mark } from '../../engine/marks.js';
import type { Scene, Surface } from '../view.js';
import type { Point, Spot } from './spots.js';

/** Cards that can be picked up together, whether or not they have anywhere to go. */
export interface Run extends Spot {
  /** Every legal move of these cards. */
  readonly transfers: readonly Transfer[];
  /** Where a tap could send them, best first. No two of these have the same effect. */
  readonly destinations: readonly Transfer[];
  /** Whether moving them is a step back, which a single tap never takes. */
  readonly isCostly: boolean;
}

/** What may be moved. */
export interface Moves {
  /** The runs of a pile are its top card, its top two cards, and so on without a gap. */
  readonly runs: readonly Run[];
  /** For each pile where a tap turns cards over, the move that does so. */
  readonly turns: Readonly<Partial<Record<PileName, Turning>>>;
  /** The moves of the automatic finish; none while it is not on offer. */
  readonly finish: readonly LegalMove[];
  /** Whether the only move that could help is to take a card back from a foundation. */
  readonly isBlocked: boolean;
}

/** The cards or the slot that a hint points at, and the pile that they should go to. */
export interface HintSpot extends Spot {
  readonly goal: PileName | null;
}

export interface KlondikeScene extends Scene<KlondikeTypes>, Moves {
  /** Each new object is acted out once. */
  readonly hint: HintSpot | null;
  readonly authorMarks: readonly Mark[];
  /** Whether the position is an author's own. */
  readonly authored: boolean;
  readonly isWon: boolean;
}

/** What the parts of the view share: the element that it is drawn in, and the latest scene. */
export interface Context {
  readonly surface: Surface<KlondikeTypes>;
  readonly scene: KlondikeScene;
  /** Missing until the animations have been fetched. */
  readonly flights?: { glide(card: HTMLElement, from: Point): void; shake(spot: Spot): void };
}

export function runAt({ runs }: Moves, { pile, count }: Spot): Run | undefined {
  return runs.find((run) => run.pile === pile && run.count === count);
}

/** How many cards of a pile can be picked up. */
export function openCount({ runs }: Moves, pile: PileName): number {
  return runs.filter((run) => run.pile === pile).length;
}
