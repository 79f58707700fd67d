// Which of a replay's notes still fit when its game is played differently.

import { loadGame } from 'pastimes/engine';

export const moveName = (move: number): string => (move ? `move ${move}` : 'the start');

/** For each of these moves that the record has, the positions before and after it, as text. */
async function stepsAt(record: string, moves: readonly number[]): Promise<Map<number, string>> {
  const game = await loadGame(record);
  const positions: unknown[] = [];
  do {
    const made = game.result.moves;
    if (moves.includes(made) || moves.includes(made + 1)) positions[made] = game.state;
  } while (game.undo());
  const reached = moves.filter((move) => positions[move]);
  return new Map(
    reached.map((move) => [move, JSON.stringify(positions.slice(move - 1, move + 1))]),
  );
}

/** Those of the noted moves that differ between two records of one deal. Its start is no move. */
export async function changedMoves(
  noted: readonly number[],
  before: string,
  after: string,
): Promise<number[]> {
  const moves = noted.filter((move) => move > 0);
  if (!moves.length) return [];
  const [old, now] = await Promise.all([before, after].map((record) => stepsAt(record, moves)));
  return moves.filter((move) => !now.has(move) || now.get(move) !== old.get(move));
}
