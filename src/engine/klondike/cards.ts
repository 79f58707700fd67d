/**
 * One physical card, numbered from 0, so that a view can follow it from pile to pile. The second
 * deck's cards are 52 higher than their twins.
 */
export type Card = number;

export const DECK = 52;
export const ACE = 1;
export const KING = 13;
export const RANKS = 'A23456789TJQK';
/** Black and red take turns, so a suit's lowest bit is its colour. */
export const SUITS = 'CDSH';

/** From 1 for an ace to 13 for a king. */
export const rankOf = (card: Card): number => ((card % DECK) >> 2) + 1;
/** A place in `SUITS`. */
export const suitOf = (card: Card): number => card & 3;
export const isRed = (card: Card): boolean => (card & 1) === 1;
/** Whether a card may lie on another in a column. */
export const buildsOn = (card: Card, below: Card): boolean =>
  isRed(card) !== isRed(below) && rankOf(card) === rankOf(below) - 1;
/** As in layouts: `QH`, `TC`. */
export const cardName = (card: Card): string => RANKS[rankOf(card) - 1] + SUITS[suitOf(card)];

/** Every card of a game, in order. */
export const freshCards = (decks: number): Card[] => [...Array(decks * DECK).keys()];
