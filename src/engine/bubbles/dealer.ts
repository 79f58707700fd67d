// Frozen: the order of tries and their caps decide which board a seed deals.

import { GameError } from '../errors.js';
import type { Random } from '../random.js';
import type { Deal } from '../rules.js';
import type { Search } from '../search.js';
import { emptyBoard, type Board } from './board.js';
import { allColors } from './launcher.js';
import { writeLayout } from './layout.js';
import { drawPattern } from './pattern.js';
import { firstPosition } from './play.js';
import { findLine, type Effort } from './player.js';
import type { BubbleSettings } from './settings.js';

/** What the player may spend on proving a board. */
export const proofEffort = ({ columns, rows }: Board): Effort => ({
  width: 2,
  positions: 100 + (columns * rows.length) / 2,
});

export function* deal(
  settings: BubbleSettings,
  random: Random,
  { level }: { level: number },
): Search<Deal> {
  const { mode, columns, rows, queue, shots } = settings;
  const blank = emptyBoard(columns, rows);
  const dealOf = (board: Board): Deal => ({ layout: writeLayout(board), random: random.state });
  if (mode === 'place') return dealOf(blank);
  if (mode === 'endless') {
    return dealOf(
      yield* drawPattern(blank, Math.ceil(rows / 3), allColors(settings), false, random),
    );
  }

  const offered = queue ? [...new Set(queue)].map(Number) : allColors(settings);
  // With fewer than two shots to a colour, hardly any board can be cleared.
  const colors = offered.slice(0, shots ? Math.ceil(shots / 2) : undefined);
  let depth = Math.ceil(Math.floor(rows / 2) * Math.min(1, (24 + level) / 40));
  while (colors.length) {
    // A small board is quick to try, and luck plays a larger part in it.
    for (let tries = 1 + 100 / (columns * depth); tries >= 1; tries--) {
      const board = yield* drawPattern(blank, depth, colors, true, random);
      const position = firstPosition(board, settings, random.state);
      const { verdict } = yield* findLine(position, proofEffort(board));
      if (verdict === 'won') return dealOf(board);
    }
    // The settings are too hard for a board like that: try fewer rows, and at last fewer colours.
    if (depth > 1) depth = Math.floor(depth * 0.8);
    else colors.pop();
  }
  throw new GameError(
    'setting',
    `No board was found that can be cleared with match="${settings.match}". ` +
      'Lower it, or allow more shots, rows or pressure.',
    'match',
  );
}
