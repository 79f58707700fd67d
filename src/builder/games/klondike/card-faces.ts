import { isRed, UNNAMED } from './cards.js';

const RANK_NAMES: Readonly<Record<string, string | undefined>> = {
  A: 'Ace',
  T: '10',
  J: 'Jack',
  Q: 'Queen',
  K: 'King',
};

/** The second character of each sign keeps a phone from drawing it as an emoji. */
const SUIT_WORDS: Readonly<Record<string, [name: string, sign: string]>> = {
  C: ['clubs', '♣\ufe0e'],
  D: ['diamonds', '♦\ufe0e'],
  S: ['spades', '♠\ufe0e'],
  H: ['hearts', '♥\ufe0e'],
};

export const cardName = (card: string): string =>
  card === UNNAMED ? 'A card' : `${RANK_NAMES[card[0]] ?? card[0]} of ${SUIT_WORDS[card[1]][0]}`;

export const cardLook = (card: string): string =>
  card !== UNNAMED && isRed(card) ? 'card red' : 'card';

/** The face is a picture, which CSS draws from `data-face`. The card's name is in its label. */
export const cardFace = (card: string): string =>
  card === UNNAMED ? '' : card[0].replace('T', '10') + SUIT_WORDS[card[1]][1];

export const pileName = (name: string): string =>
  name.replace(/^t(\d)$/, 'Column $1').replace(/^./, (first) => first.toUpperCase());
