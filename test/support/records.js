import { createGame, mines } from '../../src/engine/index.ts';
import { readRecord } from '../../src/engine/record-reader.ts';
import { writeRecord } from '../../src/engine/record.ts';
import { PUZZLE, SOLUTION } from './puzzles.js';

/** The record of the puzzle, won in so many seconds. */
export async function puzzleWon(seconds, { layout = PUZZLE, moves = SOLUTION, hints = 0 } = {}) {
  const game = await createGame(mines, { layout });
  for (let i = 0; i < hints; i++) await game.hint();
  for (const [i, move] of moves.entries())
    await game.play(move, { at: Math.round((1000 * seconds * i) / Math.max(1, moves.length - 1)) });
  return game.save();
}

/** A record with other fields, and a checksum to match. */
export function altered(record, change) {
  const fields = readRecord(record);
  return writeRecord({ ...fields, ...change(fields) });
}
