// Arithmetic and words for dates such as `2027-03-01`. They are counted in UTC, where every day is as long as
// the next, so daylight saving cannot put a streak out.

import { dateInUtc } from '../../engine/day.js';

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

export const addDays = (day: string, count: number): string =>
  dateInUtc(Date.parse(day) + count * DAY_MS);

/** From 1; less before the first day, and 0 without one. */
export const dayNumber = (first: string | null, day: string): number =>
  first ? (Date.parse(day) - Date.parse(first)) / DAY_MS + 1 : 0;

/** The days whose game is won: `true` if on time, and `false` if late. */
export type WonDays = Readonly<Record<string, boolean>>;

function runUpTo(days: WonDays, last: string): number {
  let run = 0;
  while (days[addDays(last, -run)]) run++;
  return run;
}

/** A streak stands until today's chance has gone too. */
export const dayStreak = (days: WonDays, today: string): number =>
  runUpTo(days, today) || runUpTo(days, addDays(today, -1));

export function bestDayStreak(days: WonDays): number {
  const ends = Object.keys(days).filter((day) => !days[addDays(day, 1)]);
  return Math.max(0, ...ends.map((day) => runUpTo(days, day)));
}

/** The minutes until a calendar shows another date, rounded up. A day may have 23 or 25 hours. */
export function minutesToMidnight(dateOf: (moment: number) => string, now: number): number {
  const today = dateOf(now);
  let [before, after] = [0, (2 * DAY_MS) / MINUTE_MS];
  while (after - before > 1) {
    const middle = (before + after) >> 1;
    if (dateOf(now + middle * MINUTE_MS) === today) before = middle;
    else after = middle;
  }
  return after;
}

/** A date such as `2027-03-01`, in a language's words. */
export function dateText(
  day: string,
  language: string,
  options: Intl.DateTimeFormatOptions,
): string {
  // Our Serbian is in Latin letters, which is not the language's default.
  const locale = language.replace(/^sr(?!-[a-z]{4})\b/, 'sr-latn');
  return new Date(day).toLocaleDateString(locale, {
    ...options,
    calendar: 'gregory',
    timeZone: 'UTC',
  });
}

/** As `Sat, Mar 27, 2027`. The first use of `Intl` would hold up a slow phone's first board, and English can do without. */
export function shortDate(day: string, language: string): string {
  const [weekday, date, month, year] = new Date(day).toUTCString().split(' ');
  return /^en(-us)?$/.test(language)
    ? `${weekday} ${month} ${+date}, ${year}`
    : dateText(day, language, {
        weekday: 'short',
        day: 'numeric',
        month: 'short',
        year: 'numeric',
      });
}
