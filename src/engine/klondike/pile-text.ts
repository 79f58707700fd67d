// Named piles, as in `t1: (KS) QH; waste: KD`. Whether they make a game is not asked here.

import { layoutError, quote, type GameError } from '../errors.js';
import { CARD, CARD_ADVICE, readCard } from './card-text.js';
import { DECK, type Card } from './cards.js';
import { isColumn, isFoundation, type PileName } from './table.js';

/** Cards of the first deck, in the order written. A foundation has only its top card. */
export interface WrittenPile {
  /** `null` for each card that is only counted, as in `(3)`. */
  readonly down: (Card | null)[];
  readonly up: Card[];
}

export type WrittenPiles = Map<PileName, WrittenPile>;

/** A name with its colon. The length is bounded so that a long word is not read over and over. */
const HEADING = /(?<![\p{L}\d])((?:(?:column|foundation|[tf]) \d|[\p{L}\d]{1,20})) ?:/iu;
/** A card, a count, a sign for no card, a round bracket, or a word that is none of them. */
const WORD = new RegExp(`(${CARD.source})|(\\d+)(?![^ ,)])|(-+|empty)|[()]|[^ ,/()]+`, 'gi');

/** A deal is a bare list of cards. */
export const namesPiles = (text: string): boolean => /[:：]/.test(text);

/** A pile as an author writes it. */
export const pileTitle = (name: string): string => (name === 'w' ? 'waste' : name);

export const pileError = (name: string, problem: string): GameError =>
  layoutError(`${pileTitle(name)}: ${problem}`);

function readName(written: string): PileName | 'foundations' {
  const name = written.toLowerCase().replace(' ', '');
  if (name === 'stock') return name;
  if (/^w(aste)?$/.test(name)) return 'w';
  if (/^f(oundations?)?$/.test(name)) return 'foundations';
  if (/^(t|column)[1-9]$/.test(name)) return `t${+name.at(-1)!}`;
  if (/^f(oundation)?[1-8]$/.test(name)) return `f${+name.at(-1)!}`;
  throw layoutError(
    `${quote(written)} is not a pile. Use stock, waste, foundations, or t1 to t7 (t9 with two decks).`,
  );
}

/** `places` has the face-up cards, with `null` wherever a dash stands for none. */
function readCards(name: string, text: string): WrittenPile & { places: (Card | null)[] } {
  const down: (Card | null)[] = [];
  const places: (Card | null)[] = [];
  let isInBrackets = false;
  for (const [word, card, count, dash] of text.matchAll(WORD)) {
    if (word === '(' || word === ')') {
      if (isInBrackets === (word === '(')) throw pileError(name, 'its brackets do not match.');
      isInBrackets = !isInBrackets;
      if (name === 'stock') continue;
      if (!isColumn(name)) throw pileError(name, 'its cards lie face up, so it takes no brackets.');
      if (places.length) throw pileError(name, 'face-down cards come first, under the others.');
    } else if (card) (isInBrackets || name === 'stock' ? down : places).push(readCard(card));
    else if (count && isInBrackets) down.push(...Array(Math.min(+count, 2 * DECK + 1)).fill(null));
    else if (dash) places.push(null);
    else {
      const advice = /[[\]{}]/.test(word) ? 'Face-down cards go in round brackets.' : CARD_ADVICE;
      throw pileError(name, `${quote(word)} is not a card. ${advice}`);
    }
    if (down.length + places.length > 2 * DECK) throw pileError(name, 'it has over 104 cards.');
  }
  if (isInBrackets) throw pileError(name, 'its brackets do not match.');
  return { down, up: places.filter((card) => card !== null), places };
}

/** Each heading with the text after it. A pile runs on over line ends, up to a `;` or a heading. */
function sections(text: string): [heading: string, cards: string][] {
  const parts = text.normalize('NFKC').replace(/\s+/g, ' ').split(';');
  return parts.flatMap((part) => {
    const [before, ...rest] = part.split(HEADING);
    if (/[^ ,/]/.test(before)) {
      throw layoutError(`${quote(before.trim())} is in no pile. Name one, as in "t1: (KS) QH".`);
    }
    return rest.flatMap((heading, place): [string, string][] =>
      place % 2 ? [] : [[heading, rest[place + 1]]],
    );
  });
}

/** The piles that the text names. `foundations` names at least four. */
export function readPiles(text: string): WrittenPiles {
  const piles: WrittenPiles = new Map();
  const add = (name: PileName, pile: WrittenPile): void => {
    if (piles.has(name)) throw pileError(name, 'it is named twice.');
    if (isFoundation(name) && pile.up.length > 1) throw pileError(name, 'give only its top card.');
    piles.set(name, pile);
  };
  for (const [heading, cards] of sections(text)) {
    const name = readName(heading);
    const { down, up, places } = readCards(name, cards);
    if (name !== 'foundations') add(name, { down, up });
    else if (places.length > 8) throw pileError(name, 'give only the top card of each.');
    else {
      for (let place = 0; place < (places.length > 4 ? 8 : 4); place++) {
        const top = places[place] ?? null;
        add(`f${place + 1}`, { down: [], up: top === null ? [] : [top] });
      }
    }
  }
  return piles;
}
