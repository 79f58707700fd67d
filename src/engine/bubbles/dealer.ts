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

const dealOf = (board: Board, random: Random): Deal => ({
  layout: writeLayout(board),
  random: random.state,
});

export function* deal(
  settings: BubbleSettings,
  random: Random,
  { level }: { level: number },
): Search<Deal> {
  const { mode, columns, rows } = settings;
  const blank = emptyBoard(columns, rows);
  if (mode === 'place') return dealOf(blank, random);
  if (mode === 'endless') {
    return dealOf(
      yield* drawPattern(blank, Math.ceil(rows / 3), allColors(settings), false, random),
      random,
    );
  }
  const depth = Math.ceil(Math.floor(rows / 2) * Math.min(1, (24 + level) / 40));
  return (yield* dealProven(settings, random, depth)).deal;
}

/**
 * A board of at most `depth` rows, with the shots in which the player has cleared it. `garnish`
 * alters each pattern before it is tried.
 */
export function* dealProven(
  settings: BubbleSettings,
  random: Random,
  depth: number,
  garnish = (pattern: Board): Board => pattern,
): Search<{ deal: Deal; shots: number }> {
  const { columns, rows, queue, shots } = settings;
  const blank = emptyBoard(columns, rows);
  const offered = queue ? [...new Set(queue)].map(Number) : allColors(settings);
  // With fewer than two shots to a colour, hardly any board can be cleared.
  const colors = offered.slice(0, shots ? Math.ceil(shots / 2) : undefined);
  while (colors.length) {
    // A small board is quick to try, and luck plays a larger part in it.
    for (let tries = 1 + 100 / (columns * depth); tries >= 1; tries--) {
      const board = garnish(yield* drawPattern(blank, depth, colors, true, random));
      const position = firstPosition(board, settings, random.state);
      const { verdict, turns } = yield* findLine(position, proofEffort(board));
      if (verdict === 'won') return { deal: dealOf(board, random), shots: turns.length };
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
