// Cards as the solver numbers them: four times the rank plus the suit, shifted so that three ranks
// lie below the aces. Those count as played, which spares every look downward a bounds check.

import { DECK, type Card } from '../cards.js';

export type Face = number;

/** Adding this to a face gives the next card of its suit. */
export const RANK = 4;
export const FIRST_ACE = 3 * RANK;
export const FIRST_KING = FIRST_ACE + 12 * RANK;
export const PAST_KINGS = FIRST_KING + RANK;
/** The bare table under a column. It acts as the rank above the kings, and as a kind of its own. */
export const FLOOR = PAST_KINGS | 2;

export const faceOf = (card: Card): Face => (card % DECK) + FIRST_ACE;

/** Cards of one rank and colour are one kind: any of them can carry the same cards. */
export const kindOf = (face: Face): number => face | 2;

/** The kind that a card can be built on. */
export const parentOf = (face: Face): number =>
  face < FIRST_KING ? kindOf((face + RANK) ^ 1) : FLOOR;
