import { KING, rankOf, type Card } from './cards.js';
import { DRAW, type Transfer } from './moves.js';
import { findTransfer, flips, play, transfersFrom } from './play.js';
import { columnNames, isEmpty, isFoundation, type Table } from './table.js';

const isKing = (card?: Card): boolean => card !== undefined && rankOf(card) === KING;

/** Whether a card moving off a column gets the game any further, other than by leaving a space. */
function hasPoint(table: Table, move: Transfer): boolean {
  const { down, up } = table.piles[move.from];
  if (isFoundation(move.to)) return true;
  if (move.count < up.length)
    return findTransfer(play(table, move)!.position, move.from, 'f') !== null;
  return down.length > 0;
}

/**
 * Whether only pointless moves remain, however often the player draws: a run from one card to its
 * like, a column emptied for no king, or a card back from a foundation. The last of these can still
 * win, which takes the solver to tell.
 */
export function isStuck(table: Table): boolean {
  const names = columnNames(table);
  const moves = names.flatMap((from) => transfersFrom(table, from));
  if (moves.some((move) => hasPoint(table, move)) || flips(table).length) return false;
  const columns = names.map((name) => table.piles[name]);
  let isKingWaiting = columns.some(({ down, up }) => down.length && isKing(up[0]));
  // The present pass and one whole pass after it show every card that can ever come up.
  for (let next: Table | undefined = table; next && next.redealt < table.redealt + 2;) {
    if (transfersFrom(next, 'w').length) return false;
    isKingWaiting ||= isKing(next.piles.w.up.at(-1));
    next = play(next, DRAW)?.position;
  }
  // A column is worth emptying only for a king that can be played and has no space yet.
  const canEmpty = moves.some(({ from, count }) => count === table.piles[from].up.length);
  return !(canEmpty && isKingWaiting && !columns.some(isEmpty));
}
