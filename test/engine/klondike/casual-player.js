// A second plain player, to check the grades with. It shares no code with the dealer's: it moves by
// the naive rules, and has other habits. It draws by lot among the moves that look good, is wary of
// sending high cards up early, empties a column only for a king in sight, and never overlooks a card.

import { naiveMoves, naiveTable } from './naive.js';

const rank = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;

function canGoUp(card, piles) {
  return Object.entries(piles).some(([name, { up }]) => {
    return name[0] === 'f' && up.length === rank(card) - 1 && (up[0] ?? card)[1] === card[1];
  });
}

function isKingWaiting(piles) {
  return Object.entries(piles).some(([name, { down, up }]) => {
    return name === 'w' ? up.at(-1)?.[0] === 'K' : down.length > 0 && up[0]?.[0] === 'K';
  });
}

/** How many lots a move gets. It looks only at cards that were face up before the move. */
function lotsFor(move, { piles }, next) {
  if (move.startsWith('flip')) return 100;
  const [from, to] = move.split('-');
  if (!to || from[0] === 'f') return 0;
  const { down, up } = piles[from];
  if (to[0] === 'f') return rank(up.at(-1)) <= 2 ? 30 : 2;
  if (from === 'w') return 4;
  const left = up.length - (next.piles[to].up.length - piles[to].up.length);
  if (left) return canGoUp(up[left - 1], piles) && !canGoUp(piles[to].up.at(-1), piles) ? 1 : 0;
  if (down.length) return 6 + down.length;
  return up[0][0] !== 'K' && isKingWaiting(piles) ? 6 : 0;
}

/** Plays a dealt table once, and gives its moves and whether they win. `chance` gives numbers from 0 up to 1. */
export function casualGame(start, chance) {
  let table = naiveTable(start);
  const made = [];
  for (
    let draws = 0;
    draws <= 2 * (table.piles.stock.down.length + table.piles.w.up.length) + 12;
  ) {
    const moves = [...naiveMoves(table)];
    const lots = moves.flatMap((turn) => Array(lotsFor(turn[0], table, turn[1])).fill(turn));
    draws = lots.length ? 0 : draws + table.draw;
    const turn =
      lots[Math.floor(chance() * lots.length)] ?? moves.find(([move]) => move === 'draw');
    if (!turn) break;
    made.push(turn[0]);
    table = turn[1];
  }
  const piles = Object.entries(table.piles);
  return {
    moves: made,
    isWon: piles.every(([name, { up }]) => name[0] !== 'f' || up.length === 13),
  };
}

export const casualWin = (start, chance) => casualGame(start, chance).isWon;
