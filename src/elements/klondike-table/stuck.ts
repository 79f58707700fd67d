import { DRAW } from '../../engine/klondike/moves.js';
import { legalMoves, play, transfersFrom } from '../../engine/klondike/play.js';
import type { Table } from '../../engine/klondike/table.js';

/** Whether no card can move any more, however often the player draws. */
export function isStuck(table: Table): boolean {
  if (legalMoves(table).some((move) => move !== DRAW)) return false;
  let next = play(table, DRAW)?.state;
  // The pass in hand and one whole pass after it show every card that can ever come up.
  while (next && next.redealt < table.redealt + 2) {
    if (transfersFrom(next, 'w').length) return false;
    next = play(next, DRAW)?.state;
  }
  return true;
}
