import type { Rules } from '../rules.js';
import { createAdviser } from './adviser.js';
import { allBubblesRules } from './arcade/rulebook.js';
import type { BubbleTypes } from './position.js';
import { review } from './reviewer.js';

export const bubbles: Rules<BubbleTypes> = {
  ...allBubblesRules,
  createAdviser,
  review,
  // A move costs a fixed part and a part for each cell. test/bench/verify.js measures the worst.
  mostVerified: ({ rows, columns }) => Math.floor(8_000_000 / (rows * columns + 400)),
};
