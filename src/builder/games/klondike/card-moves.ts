// What the editor does to a table. None of it ever puts a card there more often than the decks have it.

import { cardName } from './card-faces.js';
import {
  cardsOn,
  dealTable,
  DECK,
  GAP,
  isColumn,
  isRed,
  NO_CARDS,
  rankOf,
  RANKS,
  SUITS,
  UNNAMED,
  type Pile,
  type Table,
} from './cards.js';

const copiesOn = (table: Table, card: string): number =>
  cardsOn(table).filter((each) => each === card).length;

export function cardsLeft(table: Table, decks: number): string[] {
  const placed = cardsOn(table);
  return DECK.flatMap((card) => {
    const left = decks - placed.filter((each) => each === card).length;
    return Array<string>(Math.max(0, left)).fill(card);
  });
}

/** The cards whose faces a reader sees, and which can therefore be marked. */
export const shownCards = (table: Table): string[] =>
  Object.entries(table).flatMap(([name, { cards, down } = NO_CARDS]) =>
    name === 'stock' ? [] : cards.slice(name === 'waste' ? -3 : down),
  );

const buildsOn = (card: string, below: string): boolean =>
  isRed(card) !== isRed(below) && rankOf(card) === rankOf(below) - 1;

/** Makes each column as play would leave it: a face-up run on top, and the rest face down. */
export function tidy(table: Table): Table {
  const piles = Object.entries(table).flatMap(([name, { cards, down } = NO_CARDS]) => {
    if (!cards.length) return [];
    const runStart = cards.findLastIndex((card, at) => at > 0 && !buildsOn(card, cards[at - 1]));
    const covered = Math.min(Math.max(down, runStart), cards.length - 1);
    return [[name, { cards, down: isColumn(name) ? covered : 0 }]];
  });
  return Object.fromEntries(piles);
}

/** A foundation that loses a card keeps those below it. */
export function takeOff(table: Table, name: string, place: number, card?: string): Table {
  const { cards, down } = table[name]!;
  const [rank, suit] = [rankOf(card ?? cards[place]), cards[place][1]];
  const lower = name === 'foundations' && rank > 0 ? [RANKS[rank - 1] + suit] : [];
  const pile = { cards: cards.toSpliced(place, 1, ...lower), down: down - Number(place < down) };
  return { ...table, [name]: pile };
}

/** Takes a copy of a card off the table if none is left, and from another pile than `goal` if it can. */
function free(table: Table, card: string, decks: number, goal: string): Table {
  if (copiesOn(table, card) < decks) return table;
  const holds = (name: string, each: string): boolean =>
    name === 'foundations' ? each[1] === card[1] && rankOf(each) >= rankOf(card) : each === card;
  const names = Object.keys(table).sort((a, b) => Number(a === goal) - Number(b === goal));
  for (const name of names) {
    const place = table[name]?.cards.findIndex((each) => holds(name, each)) ?? -1;
    if (place >= 0) return takeOff(table, name, place, card);
  }
  return table;
}

/** A foundation is built up to the card, with the lower ones taken from wherever they are. */
function buildUpTo(before: Table, top: string, decks: number): Table {
  const tops = (before.foundations?.cards ?? []).filter((card) => card !== GAP);
  const ofSuit = tops.filter((card) => card[1] === top[1]);
  const replaced = ofSuit.length < decks ? tops.length : tops.lastIndexOf(ofSuit.at(-1)!);
  const others: Pile = { cards: tops.toSpliced(replaced, 1), down: 0 };
  let table: Table = { ...before, foundations: others };
  for (const rank of RANKS.slice(0, rankOf(top) + 1)) {
    table = free(table, rank + top[1], decks, 'foundations');
  }
  return { ...table, foundations: { cards: others.cards.toSpliced(replaced, 0, top), down: 0 } };
}

export function putOn(before: Table, name: string, card: string, decks: number): Table {
  if (name === 'foundations') return buildUpTo(before, card, decks);
  const table = free(before, card, decks, name);
  const { cards, down } = table[name] ?? NO_CARDS;
  return { ...table, [name]: { cards: [...cards, card], down } };
}

/** Slides a card that is never seen under a column, or adds it to the stock. */
export function putUnnamed(table: Table, name: string): Table {
  const { cards, down } = table[name] ?? NO_CARDS;
  return { ...table, [name]: { cards: [UNNAMED, ...cards], down: down + Number(isColumn(name)) } };
}

/** Turns a card down with all below it, or up with all above it. */
export function turnOver(table: Table, name: string, place: number): Table {
  const { cards, down } = table[name]!;
  if (!isColumn(name) || cards[place] === UNNAMED) return table;
  return { ...table, [name]: { cards, down: place < down ? place : place + 1 } };
}

/** Why a card cannot be turned over, if it cannot. A diagram need not be a position that play could reach. */
export function whyNotTurn(
  table: Table,
  name: string,
  place: number,
  isDiagram: boolean,
): string | null {
  const { cards, down } = table[name]!;
  if (name === 'stock') return 'The stock always lies face down.';
  if (!isColumn(name)) return 'The waste and the foundations always lie face up.';
  if (cards[place] === UNNAMED) {
    return 'This card has no face to show. Take it off, and put one on from the deck.';
  }
  if (isDiagram) return null;
  if (place >= down) {
    return place < cards.length - 1 ? null : 'In a puzzle, the last card of a column lies face up.';
  }
  const misfit = cards.findIndex((card, at) => at > place && !buildsOn(card, cards[at - 1]));
  if (misfit < 0) return null;
  const [card, below] = [cards[misfit], cards[misfit - 1]].map(cardName);
  return `Face-up cards must form a run, and the ${card} does not go on the ${below}.`;
}

function shuffled(cards: readonly string[]): string[] {
  const left = [...cards];
  return cards.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

export const randomDeal = (decks: number): Table => dealTable(shuffled(cardsLeft({}, decks)));

export function restToStock(table: Table, decks: number): Table {
  const cards = [...(table.stock?.cards ?? []), ...shuffled(cardsLeft(table, decks))];
  return { ...table, stock: { cards, down: 0 } };
}

/** Builds each foundation as high as the cards that are left allow. */
export function restToFoundations(before: Table, decks: number): Table {
  let table: Table = { ...before, foundations: NO_CARDS };
  for (const suit of Array<string[]>(decks).fill(SUITS).flat()) {
    const left = cardsLeft(table, decks);
    const missing = RANKS.findIndex((rank) => !left.includes(rank + suit));
    const top = RANKS[(missing < 0 ? RANKS.length : missing) - 1];
    const { cards } = table.foundations!;
    if (top) table = { ...table, foundations: { cards: [...cards, top + suit], down: 0 } };
  }
  return table;
}

/** Whether an arrow, such as `t1-t2`, `w-f` or `draw`, has a card to start from and a pile to end on. */
export function hasPilesOf(table: Table, move: string): boolean {
  if (move === 'draw') return Boolean(table.stock ?? table.waste);
  const pileOf = (name = ''): Table[string] =>
    table[{ w: 'waste', f: 'foundations' }[name[0]] ?? name];
  const [from, to] = move.split(/[-:]/);
  return !to || Boolean(pileOf(from)?.cards.length && pileOf(to));
}
