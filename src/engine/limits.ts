/** Characters in a record or in layout text; bytes in a level file. */
export const MAX_TEXT = 1_000_000;
export const MAX_MOVES = 50_000;
export const MAX_SEED = 200;
/** The highest level or round. */
export const MAX_LEVEL = 1_000_000;
/** In characters. */
export const LONGEST_MOVE = 100;
/** The length of a name on a leaderboard. */
export const MAX_NAME = 40;
