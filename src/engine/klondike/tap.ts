import { ACE, buildsOn, rankOf, type Card } from './cards.js';
import type { Transfer } from './moves.js';
import { findTransfer, transfersFrom } from './play.js';
import { columnNames, isColumn, isEmpty, isFoundation, type Table } from './table.js';

/** Whether a run that covers face-down cards has nowhere to go but onto this card. */
function isAwaited(table: Table, card: Card): boolean {
  // An ace can always go up, so it never waits for a two.
  if (rankOf(card) <= ACE + 1) return false;
  return columnNames(table).some((name) => {
    const { down, up } = table.piles[name];
    if (!down.length || !up.length || !buildsOn(up[0], card)) return false;
    return !transfersFrom(table, name).some(({ count }) => count === up.length);
  });
}

/**
 * Of all the moves of one card or run, those that a tap could make, best first, judged by face-up cards alone.
 * Each place differs in effect: one foundation and one empty column stand for the others, and a king
 * stays in a column of its own.
 */
export function destinations(table: Table, transfers: readonly Transfer[]): Transfer[] {
  if (!transfers.length) return [];
  const { piles } = table;
  const [{ from, count }] = transfers;
  const home = transfers.filter(({ to }) => isFoundation(to)).slice(0, 1);
  const spaces = transfers.filter(({ to }) => isColumn(to) && isEmpty(piles[to]));
  const builds = transfers.filter(({ to }) => isColumn(to) && !isEmpty(piles[to]));
  const leavesSpace = isColumn(from) && !piles[from].down.length && piles[from].up.length === count;
  // It is better not to cover a card that could go up.
  const harm = ({ to }: Transfer): number => (findTransfer(table, to, 'f') ? 1 : 0);
  const columns = [
    ...builds.sort((a, b) => harm(a) - harm(b)),
    ...spaces.slice(0, leavesSpace ? 0 : 1),
  ];
  const staysDown = home.length && isAwaited(table, piles[from].up.at(-1)!);
  return staysDown ? [...columns, ...home] : [...home, ...columns];
}
