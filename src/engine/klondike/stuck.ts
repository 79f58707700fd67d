import { DRAW } from './moves.js';
import { flips, play, transfersFrom } from './play.js';
import { pileNames, type PileName, type Table } from './table.js';

/** Whether no card can move any more, however often the player draws. */
export function isStuck(table: Table): boolean {
  const canMove = (from: PileName): boolean => transfersFrom(table, from).length > 0;
  if (pileNames(table).some(canMove) || flips(table).length) return false;
  let next = play(table, DRAW)?.position;
  // The present pass and one whole pass after it show every card that can ever come up.
  while (next && next.redealt < table.redealt + 2) {
    if (transfersFrom(next, 'w').length) return false;
    next = play(next, DRAW)?.position;
  }
  return true;
}
