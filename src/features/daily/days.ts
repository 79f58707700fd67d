// Arithmetic and words for dates such as `2027-03-01`. They are counted in UTC, where every day is as long as
// the next, so daylight saving cannot put a streak out.

import { dateInUtc, isDate } from '../../engine/day.js';
import { settingError } from '../../engine/settings.js';
import { givenText, plainWords } from '../../engine/text.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Core } from '../core.js';

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

export const addDays = (day: string, count: number): string =>
  dateInUtc(Date.parse(day) + count * DAY_MS);

/** Takes `2027-01-04`, and `2027/1/4` too. With the year last, the day and the month could be either. */
export function readDay(name: string, given: unknown): string | null {
  if (!givenText(given)) return null;
  const day = plainWords(given)
    .split(/[-/. ]+/)
    .map((part) => part.padStart(2, '0'))
    .join('-');
  if (isDate(day)) return day;
  throw settingError(name, given, 'a date with the year first, such as 2027-01-04');
}

export const readFirstDay = (given: unknown): string | null => readDay('first-day', given);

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

/** For how long after the player last acted an earlier day's game still comes before today's. */
export const SAME_SITTING_MS = 2 * 3_600_000;

/** Today's game takes the place of an earlier day's that midnight found untouched, or that has lain idle for a sitting. */
export function turnOver<T extends GameTypes>(core: Core<T>, idleMs = 0): void {
  const { session, series, previous } = core;
  const { name, game } = session.phase;
  if (name === 'waiting' || !series.seedDate || series.seedDate === series.today) return;
  const { today } = series;
  const isUntouched = !game!.progress.hasStarted && !game!.progress.elapsed;
  if (isUntouched && !series.isSeedPicked) series.reopen({ seed: today });
  else if (idleMs >= SAME_SITTING_MS) void previous.leave(() => series.goToSeed(today));
}
