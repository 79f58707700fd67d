import { layoutError, quote } from '../errors.js';
import { cardName, DECK, freshCards, RANKS, SUITS, type Card } from './cards.js';

/** Black and white suit signs, each four in the order of `SUITS`. */
const SUIT_SIGNS = `${SUITS}♣♦♠♥♧♢♤♡`;
/** A card, whose suit may be drawn as an emoji; or else a word that is none. */
const WORD = /(10|[2-9ATJQK]) ?([CDSH♠-♧])\ufe0f?|[^\s,;]+/gi;

/** The faces in the text, as cards of the first deck. */
function readFaces(text: string): Card[] {
  const faces: Card[] = [];
  for (const [row, line] of text.normalize('NFKC').split(/[\n/]/).entries()) {
    let column = 0;
    for (const [word, rank, suit] of line.matchAll(WORD)) {
      column++;
      if (!rank) {
        throw layoutError(
          `Row ${row + 1}, column ${column}: ${quote(word)} is not a card. ` +
            'Use a rank (A, 2 to 10, T, J, Q, K) and a suit (C, D, H, S), as in QH.',
        );
      }
      if (faces.length === 2 * DECK) throw layoutError('The layout has over 104 cards.');
      const place = RANKS.indexOf(rank.replace('10', 'T').toUpperCase());
      faces.push(place * 4 + (SUIT_SIGNS.indexOf(suit.toUpperCase()) % 4));
    }
  }
  return faces;
}

/** The cards in dealing order. Without `decks`, the length of the layout tells how many there are. */
export function readLayout(text: string, decks?: number): Card[] {
  const faces = readFaces(text);
  decks ??= faces.length > 1.5 * DECK ? 2 : 1;
  const unseen = new Set(freshCards(decks));
  const cards = faces.map((face) => [face, face + DECK].find((card) => unseen.delete(card)));
  const extra = cards.indexOf(undefined);
  if (extra < 0 && !unseen.size) return cards as Card[];

  const problems = [];
  if (cards.length !== decks * DECK) {
    problems.push(`The layout has ${cards.length} cards; decks="${decks}" takes ${decks * DECK}.`);
  }
  if (extra >= 0) {
    const times = decks > 1 ? 'three times' : 'twice';
    problems.push(`${cardName(faces[extra])} appears ${times}, again as card ${extra + 1}.`);
  }
  if (unseen.size) problems.push(`Missing: ${quote(writeLayout([...unseen]))}.`);
  throw layoutError(problems.join(' '));
}

export const writeLayout = (cards: readonly Card[]): string => cards.map(cardName).join(' ');
