// The places on the table that a player can point at.

import { isColumn, type PileName, type Table } from '../../engine/klondike/table.js';

/** A card and all that lie on it. A `count` of 1 is the top card, or the slot of an empty pile. */
export interface Spot {
  readonly pile: PileName;
  readonly count: number;
}

/** In the table's own pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function pileKind(pile: PileName): 'stock' | 'waste' | 'foundation' | 'column' {
  if (pile === 'stock') return pile;
  return pile === 'w' ? 'waste' : isColumn(pile) ? 'column' : 'foundation';
}

export function spotId({ piles }: Table, { pile, count }: Spot): string {
  return `${pile}-${piles[pile].down.length + piles[pile].up.length + 1 - count}`;
}
