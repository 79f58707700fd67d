// A quick reading of a tag's attributes, good enough to tell how large it will be. The element
// itself reads them properly, and reports any fault.

import { calendarIn, isDate } from '../../engine/day.js';
import { COMMON, LETTERS } from '../../engine/record-code.js';
import type { ReadAttribute } from '../../elements/shared/room.js';

/** An attribute as it is written, or `null`. */
export type GetAttribute = (name: string) => string | null;

const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const DAY_MS = 86_400_000;

/** The date whose game the tag shows; empty if it has none. */
export function dayOf(read: ReadAttribute): string {
  const seed = read('seed');
  if (seed !== 'daily') return isDate(seed) ? seed : '';
  try {
    const day = calendarIn(read('timezone'))(Date.now() - (read('replay') ? DAY_MS : 0));
    const last = read('last-day');
    return isDate(last) && last < day ? last : day;
  } catch {
    return '';
  }
}

/** Whether words such as `mon-fri sun` take in a weekday, which is 0 for Sunday. */
function hasWeekday(days: string, weekday: number): boolean {
  const ranges = days.replace('weekday', 'mon-fri').replace('weekend', 'sat-sun');
  return [...ranges.matchAll(/([a-z]{3})\w*(?:(?: ?- ?| to )([a-z]{3})\w*)?/g)].some(
    ([, from, to = from]) => {
      const [first, last] = [from, to].map((name) => WEEKDAYS.indexOf(name));
      return (weekday - first + 7) % 7 <= (last - first + 7) % 7;
    },
  );
}

/** The rules that a schedule gives a date, as `name=value` words. A later word overrides an earlier one. */
function scheduledRules(schedule: string, week: string, day: string): string {
  const entries = schedule.replace(/\bweek\b/, week).split(/[|;\n]/);
  const weekday = new Date(day).getUTCDay();
  return [
    ...entries.filter((entry) => hasWeekday(entry.split(':')[0], weekday)),
    ...entries.filter((entry) => entry.includes(day)),
  ].join(' ');
}

/** The start of a record, which holds its settings as `name=value` words. */
function recordedRules(record: string): string {
  const letters = record.slice(0, 200).match(/\d*[a-z]/gi) ?? [];
  return letters.map((letter) => COMMON[LETTERS.indexOf(letter)] ?? ' ').join('');
}

/** Reads attributes with the rules of the day or of the replay on top. */
export function attributeReader(attribute: GetAttribute, week = ''): ReadAttribute {
  const read: ReadAttribute = (name) => attribute(name)?.trim().toLowerCase() ?? '';
  const day = week && read('schedule') && dayOf(read);
  const rules = day
    ? scheduledRules(read('schedule'), week, day)
    : recordedRules(attribute('replay') ?? '');
  return (name) =>
    [...rules.matchAll(new RegExp(`${name} ?= ?([\\w-]+)`, 'g'))].at(-1)?.[1] ?? read(name);
}

/** The rows of a layout, without their spaces and without titles. */
export const rowsIn = (layout: string, title = /^$/): string[] =>
  layout
    .split(/[/;\n]/)
    .filter((line) => !title.test(line))
    .map((line) => line.replace(/\s/g, ''))
    .filter(Boolean);

/** The rows of the author's level that the game opens on; none for a dealt game. */
export function firstLevel(read: ReadAttribute): string[] {
  const levels = read('layout').split(/\||\n\s*\n/);
  const isDated = /\d{4}-\d/.test(levels[0]);
  const day = isDated && dayOf(read);
  const level = day ? levels.find((each) => each.includes(day)) : levels[(+read('level') || 1) - 1];
  return rowsIn(level ?? '', /^\s*#|\d{4}-\d/);
}
