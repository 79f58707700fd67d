// What saves a player from dragging every card: a tap, and the automatic finish.

import { DRAW, type LegalMove, type Transfer } from './moves.js';
import { findTransfer, play, transfersFrom } from './play.js';
import {
  columnNames,
  isColumn,
  isEmpty,
  isFoundation,
  isWon,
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

function firstToGoUp(table: Table, sources: readonly PileName[]): Transfer | null {
  for (const from of sources) {
    const transfer = findTransfer(table, from, 'f');
    if (transfer) return transfer;
  }
  return null;
}

/**
 * The moves that win by only drawing and sending cards up, once every column is face up; `null`
 * unless they have been played out to the end, since a draw of three may never show the next card.
 */
export function finishingMoves(table: Table): LegalMove[] | null {
  const columns = columnNames(table);
  if (isWon(table) || columns.some((name) => table.piles[name].down.length)) return null;
  const sources: PileName[] = [...columns, 'w'];
  const moves: LegalMove[] = [];
  // A second redeal with no card played shows that a whole pass was in vain.
  for (let progress = table; table.redealt < progress.redealt + 2;) {
    const move = firstToGoUp(table, sources) ?? DRAW;
    const played = play(table, move);
    if (!played) break;
    table = played.position;
    moves.push(move);
    if (isWon(table)) return moves;
    if (move !== DRAW) progress = table;
  }
  return null;
}
