import type { MinesSettings } from '../../engine/mines/settings.js';
import type { Shape } from '../shared/descriptor.js';

/** In CSS pixels. Below this width the buttons lose their names. */
const LEAST_WIDTH = 340;
/** What two counters, the flag switch and two buttons need to stand in one row. */
const LEAST_PUZZLE_WIDTH = 284;
const LARGEST_PUZZLE_CELL = 64;
const MARGINS = 20;

/** A small puzzle gets a narrow frame, and cells that grow to fill it. No layout has a guarantee. */
export function shape({ rows, columns, guarantee }: MinesSettings): Shape {
  const side = Math.max(rows, columns);
  const isPuzzle = guarantee === 'none' && side < 8;
  const filling = Math.min(Math.floor((LEAST_PUZZLE_WIDTH - MARGINS) / side), LARGEST_PUZZLE_CELL);
  const cell = side > 12 ? 32 : Math.max(44, isPuzzle ? filling : 0);
  const width = Math.max(columns * cell + MARGINS, isPuzzle ? LEAST_PUZZLE_WIDTH : LEAST_WIDTH);
  return { width, ratio: width / (rows * cell + MARGINS), rows, columns };
}
