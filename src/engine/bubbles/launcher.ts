// Frozen: a record holds the generator's first state, and every colour follows from it.

import type { Random } from '../random.js';
import { colorsIn, type Board } from './board.js';
import type { BubbleSettings } from './settings.js';

export const allColors = ({ colors }: BubbleSettings): number[] => [...Array(colors).keys()];

/** The two bubbles for the turn after so many `turns`. `waiting` was next in the turn before. */
export function reload(
  settings: BubbleSettings,
  board: Board,
  turns: number,
  random: Random,
  waiting?: number,
): { current: number; next: number } {
  const { mode, queue } = settings;
  if (queue) return { current: waiting ?? +queue[0], next: +queue[(turns + 1) % queue.length] };
  const left = mode === 'place' ? [] : colorsIn(board.rows);
  const colors = left.length ? left : allColors(settings);
  const current = colors.find((color) => color === waiting) ?? random.pick(colors);
  return { current, next: random.pick(colors) };
}
