// Which days the calendar shows, and the room that they take. The loader reads this too.

import type { Season } from '../../engine/day.js';

const DAY_MS = 86_400_000;
/** A season of up to this many days shows whole. A longer one shows the four weeks up to today. */
const LONGEST_WHOLE = 62;
const RECENT = 28;

/** In CSS pixels. */
export const DOORS = { columns: 6, height: 54, gap: 6, padding: 10 };

/** The first door's date in milliseconds, and how many doors there are. */
export function doorsOf({ first, last }: Season, latest: string): [start: number, count: number] {
  const [from, to, now] = [first!, last!, latest].map(Date.parse);
  const length = (to - from) / DAY_MS + 1;
  if (length > 0 && length <= LONGEST_WHOLE) return [from, length];
  return [Math.max(from || 0, now - (RECENT - 1) * DAY_MS), RECENT];
}
