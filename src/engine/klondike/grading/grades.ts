// Frozen, as graded seeds and deal codes rest on it.

import { Random } from '../../random.js';
import type { Search } from '../../search.js';
import type { Grade } from '../settings.js';
import type { Table } from '../table.js';
import { PlainPlayer } from './plain-player.js';

interface Trial {
  readonly games: number;
  /** The least and the most of them that the plain player may win. */
  readonly wins: readonly [least: number, most: number];
}

/** Short trials come first, since most shuffles are far from the grade that is wanted. */
const TRIALS: Record<Grade, readonly Trial[]> = {
  easy: [{ games: 14, wins: [14, 14] }],
  medium: [
    { games: 3, wins: [1, 3] },
    { games: 16, wins: [6, 10] },
  ],
  hard: [{ games: 24, wins: [0, 0] }],
};

/** A deal that is `easy` or `medium` has been won on the way. One that is `hard` may be lost. */
export function* hasGrade(table: Table, grade: Grade): Search<boolean> {
  const random = new Random(0);
  for (const {
    games,
    wins: [least, most],
  } of TRIALS[grade]) {
    for (let left = games, won = 0; left > 0;) {
      won += Number(new PlainPlayer(table, random).wins());
      if (won > most || won + --left < least) return false;
      yield;
    }
  }
  return true;
}
