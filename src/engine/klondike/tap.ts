import type { Transfer } from './moves.js';
import { findTransfer, transfersFrom } from './play.js';
import { isColumn, isEmpty, isFoundation, type PileName, type Table } from './table.js';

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
