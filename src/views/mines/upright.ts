/** No more columns than this fit an upright phone at a finger's size. */
const MOST_COLUMNS_UPRIGHT = 14;

/** Whether the styles turn a board on an upright phone. The loader asks this too, to keep its room. */
export const isWide = (rows: number, columns: number): boolean =>
  columns > Math.max(rows, MOST_COLUMNS_UPRIGHT);
