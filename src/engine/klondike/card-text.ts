import { RANKS, SUITS, type Card } from './cards.js';

/** Letters, then black and white suit signs, each four in the order of `SUITS`. */
const SUIT_SIGNS = `${SUITS}♣♦♠♥♧♢♤♡`;

/** A card as people type it, whose suit may be drawn as an emoji. It has no capturing group. */
export const CARD = /(?:10|[2-9ATJQK]) ?[CDSH♠-♧]\ufe0f?/i;

export const CARD_ADVICE = 'Use a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in QH.';

/** What a match of `CARD` names, as a card of the first deck. */
export function readCard(written: string): Card {
  const [rank, suit] = written.toUpperCase().replace('10', 'T').replace(' ', '');
  return RANKS.indexOf(rank) * 4 + (SUIT_SIGNS.indexOf(suit) % 4);
}
