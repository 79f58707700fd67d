import { KING, rankOf } from './cards.js';
import { DRAW, type Transfer } from './moves.js';
import { findTransfer, flips, play, transfersFrom } from './play.js';
import { columnNames, isEmpty, isFoundation, type Table } from './table.js';

/** Whether a card moving off a column could get the game any further. */
function hasPoint(table: Table, move: Transfer): boolean {
  const { down, up } = table.piles[move.from];
  if (isFoundation(move.to)) return true;
  if (move.count < up.length)
    return findTransfer(play(table, move)!.position, move.from, 'f') !== null;
  if (down.length) return true;
  // A column is worth emptying only for a king that has no space yet.
  const isKing = (card: number): boolean => rankOf(card) === KING;
  const { stock, w: waste } = table.piles;
  const columns = columnNames(table).map((name) => table.piles[name]);
  const waiting = columns.flatMap((column) => (column.down.length ? column.up.slice(0, 1) : []));
  return !columns.some(isEmpty) && [...waiting, ...waste.up, ...stock.down].some(isKing);
}

/**
 * Whether only pointless moves remain, however often the player draws: a run from one card to its
 * like, or a card back from a foundation. In a rare game the latter wins, which takes the solver to tell.
 */
export function isStuck(table: Table): boolean {
  const moves = columnNames(table).flatMap((from) => transfersFrom(table, from));
  if (moves.some((move) => hasPoint(table, move)) || flips(table).length) return false;
  // The present pass and one whole pass after it show every card that can ever come up.
  for (let next: Table | undefined = table; next && next.redealt < table.redealt + 2;) {
    if (transfersFrom(next, 'w').length) return false;
    next = play(next, DRAW)?.position;
  }
  return true;
}
