// A Klondike puzzle that is still being laid out.

import type { Unfinished } from '../about.js';
import { cardsLeft } from './card-moves.js';
import {
  cardsOn,
  columnNames,
  DECK,
  decksFor,
  NO_CARDS,
  readTable,
  UNNAMED,
  writeTable,
} from './cards.js';

/** `null` for a whole table, and for one with a fault that more cards would not mend. */
export function readUnfinished(layout: string, decksSetting?: string): Unfinished | null {
  const table = readTable(layout);
  if (!table || Object.values(table).some((pile) => pile?.cards.includes(UNNAMED))) return null;
  const decks = decksFor(table, decksSetting);
  const missing = cardsLeft(table, decks).length;
  const hasTooMany = cardsOn(table).length + missing > decks * DECK.length;
  if (!missing || hasTooMany) return null;
  const names = [...columnNames(decks), 'stock', 'waste', 'foundations'];
  const empty = Object.fromEntries(names.map((name) => [name, NO_CARDS]));
  const needs = missing > 1 ? `${missing} more cards` : 'one more card';
  return { needs, picture: writeTable({ ...empty, ...table }) };
}
