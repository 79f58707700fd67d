// The automatic finish, once every column is face up.

import { KING, rankOf } from './cards.js';
import { DRAW, type LegalMove, type Transfer } from './moves.js';
import { findTransfer, play, transfersFrom } from './play.js';
import { columnNames, isWon, type PileName, type Table } from './table.js';

/** A way to choose a move from the table alone; `null` to draw. */
type Habit = (table: Table, columns: readonly PileName[]) => Transfer | null;

function firstOf(
  table: Table,
  sources: readonly PileName[],
  goals: readonly (PileName | 'f')[],
): Transfer | null {
  for (const from of sources) {
    for (const to of goals) {
      const transfer = findTransfer(table, from, to);
      if (transfer) return transfer;
    }
  }
  return null;
}

const sendUp: Habit = (table, columns) => firstOf(table, [...columns, 'w'], ['f']);
const build: Habit = (table, columns) => firstOf(table, ['w'], columns);

/** Moves a whole column onto another, if the waste's king can then have its place. */
const makeRoom: Habit = (table, columns) => {
  const top = table.piles.w.up.at(-1);
  if (top === undefined || rankOf(top) !== KING) return null;
  const moves = columns.flatMap((from) => transfersFrom(table, from));
  return moves.find(({ from, count }) => count === table.piles[from].up.length) ?? null;
};

/** Cards that are left in the columns until the stock is through give the others more places. */
const holdBack: Habit = (table, columns) =>
  table.piles.stock.down.length ? firstOf(table, ['w'], ['f']) : sendUp(table, columns);

const inTurn =
  (...habits: Habit[]): Habit =>
  (table, columns) =>
    habits.reduce<Transfer | null>((move, habit) => move ?? habit(table, columns), null);

/** Building on the columns keeps cards from being passed over, and so spares redeals. */
const HABITS: readonly Habit[] = [
  sendUp,
  inTurn(sendUp, build, makeRoom),
  inTurn(build, sendUp, makeRoom),
  inTurn(build, makeRoom, holdBack),
];

function playOut(table: Table, habit: Habit): { moves: LegalMove[]; points: number } | null {
  const columns = columnNames(table);
  const moves: LegalMove[] = [];
  // A second redeal with no card played shows that a whole pass was in vain.
  for (let progress = table; table.redealt < progress.redealt + 2;) {
    const move = habit(table, columns) ?? DRAW;
    const played = play(table, move);
    if (!played) break;
    table = played.position;
    moves.push(move);
    if (isWon(table)) return { moves, points: table.points };
    if (move !== DRAW) progress = table;
  }
  return null;
}

/**
 * The moves that win, by the habit that scores best; `null` unless they have been played out to the
 * end, since a draw of three may never show the next card. What is left of a line is among the
 * candidates after each of its moves, so asking again at every move can only do better.
 */
export function finishingMoves(table: Table): LegalMove[] | null {
  if (isWon(table) || columnNames(table).some((name) => table.piles[name].down.length)) return null;
  const habits = table.settings.scoring === 'standard' ? HABITS : [sendUp];
  const lines = habits.flatMap((habit) => playOut(table, habit) ?? []);
  lines.sort((a, b) => b.points - a.points || a.moves.length - b.moves.length);
  return lines[0]?.moves ?? null;
}
