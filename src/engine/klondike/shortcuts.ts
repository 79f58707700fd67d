// What saves a player from dragging every card: a tap, and cards that go up by themselves.

import { ACE, rankOf, suitOf, type Card } from './cards.js';
import type { Transfer } from './moves.js';
import { findTransfer, transfersFrom } from './play.js';
import {
  columnNames,
  foundationNames,
  isColumn,
  isEmpty,
  isFoundation,
  type PileName,
  type Table,
} from './table.js';

/**
 * Where a tap could send the top `count` cards of a pile, best first. Each place differs in effect:
 * one foundation and one empty column stand for the others, and a king stays in a column of its own.
 */
export function destinations(table: Table, from: PileName, count: number): Transfer[] {
  const { piles } = table;
  const transfers = transfersFrom(table, from).filter((transfer) => transfer.count === count);
  const home = transfers.filter(({ to }) => isFoundation(to));
  const spaces = transfers.filter(({ to }) => isColumn(to) && isEmpty(piles[to]));
  const builds = transfers.filter(({ to }) => isColumn(to) && !isEmpty(piles[to]));
  const leavesSpace = isColumn(from) && !piles[from].down.length && piles[from].up.length === count;
  // It is better not to cover a card that could go up.
  const harm = ({ to }: Transfer): number => (findTransfer(table, to, 'f') ? 1 : 0);
  return [
    ...home.slice(0, 1),
    ...builds.sort((a, b) => harm(a) - harm(b)),
    ...spaces.slice(0, leavesSpace ? 0 : 1),
  ];
}

/**
 * Whether no column can need a card: the cards that could be built on it are all up, and so are those
 * that could be built on them. With two decks its twin must have a place to go as well.
 */
function isSpare(table: Table, card: Card): boolean {
  const home = foundationNames(table).flatMap((name) => table.piles[name].up);
  const isAllUp = (suit: number, rank: number): boolean =>
    rank < ACE ||
    home.filter((other) => suitOf(other) === suit && rankOf(other) === rank).length ===
      table.settings.decks;
  const [suit, rank] = [suitOf(card), rankOf(card)];
  if (!isAllUp(suit, rank - 1)) return false;
  // An ace never needs a two to lie on.
  if (rank <= ACE + 1) return true;
  // The suits' colours take turns, so the second suit along has the card's own colour.
  const [opposite, alike, otherOpposite] = [1, 2, 3].map((along) => (suit + along) % 4);
  return (
    isAllUp(opposite, rank - 1) && isAllUp(otherOpposite, rank - 1) && isAllUp(alike, rank - 2)
  );
}

/**
 * A card that can go up at no risk to the game. With a draw of three the waste is left alone, since
 * taking a card from it changes which of the others can be reached.
 */
export function safeMove(table: Table): Transfer | undefined {
  const sources: PileName[] = [
    ...columnNames(table),
    ...(table.settings.draw === 1 ? ['w' as const] : []),
  ];
  return sources
    .flatMap((from) => findTransfer(table, from, 'f') ?? [])
    .find(({ from }) => isSpare(table, table.piles[from].up.at(-1)!));
}
