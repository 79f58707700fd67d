import type { Face } from './faces.js';

/**
 * One card played, packed into a small integer so that a search allocates nothing. From the lowest
 * bit: face (6), `UP`, `REDEAL`, source (7), draws (6). The bits above are free for sorting.
 */
export type Step = number;

/** The card goes to a foundation; without this, to a column. */
export const UP = 1 << 6;
/** The waste is turned over on the way to the card. */
export const REDEAL = 1 << 7;
export const STEP_BITS = 21;

// A source is a column, counted from 0, for its base; or one of these.
export const LOOSE = 9;
export const HOME = 10;
/** Plus the card's place in the stock. */
export const STOCK = 11;

export const stepOf = (face: Face, source: number, draws = 0): Step =>
  face | (source << 8) | (Math.min(draws, 63) << 15);
export const stepFace = (step: Step): Face => step & 63;
export const stepSource = (step: Step): number => (step >> 8) & 127;
/** How many draws bring the card to the top of the waste, counted no further than 63. */
export const stepDraws = (step: Step): number => (step >> 15) & 63;
