// Which cards go up by themselves.

import { ACE, rankOf, suitOf, type Card } from './cards.js';
import type { Transfer } from './moves.js';
import { findTransfer } from './play.js';
import { columnNames, foundationNames, type PileName, type Table } from './table.js';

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
