import { layoutError, quote } from '../errors.js';
import { CARD, CARD_ADVICE, readCard } from './card-text.js';
import { cardName, DECK, freshCards, type Card } from './cards.js';

/** A card, or else a word that is none. */
const WORD = new RegExp(`(${CARD.source})|[^\\s,;]+`, 'gi');

/** How many decks so many cards are meant for, even if a few are missing or doubled. */
export const decksFor = (cards: number): 1 | 2 => (cards > 1.5 * DECK ? 2 : 1);

/** The faces in the text, as cards of the first deck. */
function readFaces(text: string): Card[] {
  const faces: Card[] = [];
  for (const [row, line] of text.normalize('NFKC').split(/[\n/]/).entries()) {
    let column = 0;
    for (const [word, card] of line.matchAll(WORD)) {
      column++;
      if (!card) {
        throw layoutError(
          `Row ${row + 1}, column ${column}: ${quote(word)} is not a card. ${CARD_ADVICE}`,
        );
      }
      if (faces.length === 2 * DECK) throw layoutError('The layout has over 104 cards.');
      faces.push(readCard(card));
    }
  }
  return faces;
}

/** The cards in dealing order. Without `decks`, the length of the layout tells how many there are. */
export function readLayout(text: string, decks?: number): Card[] {
  const faces = readFaces(text);
  decks ??= decksFor(faces.length);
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
