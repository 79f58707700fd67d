// A daily game's rules by day, as in `mon-fri: difficulty=easy | 2027-12-25: draw=1`.

import { isDate } from './day.js';
import { attributeError, GameError, quote } from './errors.js';
import type { Rules } from './rules.js';
import { readSettings, type Attributes } from './settings.js';
import { checkUncut, givenText, plainWords } from './text.js';

const MAX_SCHEDULE = 100_000;
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const GROUPS: Record<string, string> = { weekday: 'mon-fri', weekend: 'sat-sun' };

/** Settings by a weekday's name or by a date. */
type Days = Map<string, Record<string, string>>;

/** The attributes of a date, or of a weekday. `isAuthored` asks for those of the author's own level. */
export type Schedule = (day: string, isAuthored?: boolean) => Attributes;

const fault = (problem: string): GameError =>
  new GameError('setting', `schedule: ${problem}`, 'schedule');

function weekdayOf(word: string): number {
  const index = WEEKDAYS.findIndex((name) => word.length > 2 && `${name}s`.startsWith(word));
  if (index >= 0) return index;
  throw fault(`${quote(word)} is not a day. Write days as mon, mon-fri or 2027-12-25.`);
}

function daysIn(word: string): string[] {
  if (isDate(word)) return [word];
  const group = word.replace(/s$/, '');
  const ends = /\d/.test(word)
    ? [word]
    : (Object.hasOwn(GROUPS, group) ? GROUPS[group] : word).split('-');
  if (ends.length > 2) weekdayOf(word);
  const [first, last = first] = ends.map(weekdayOf);
  return Array.from(
    { length: ((last - first + 7) % 7) + 1 },
    (_, after) => WEEKDAYS[(first + after) % 7],
  );
}

function settingsIn(rules: Rules, text: string): [name: string, value: string][] {
  const words = text.replace(/ ?= ?/g, '=').match(/[^ ,]+/g) ?? [''];
  return words.map((word) => {
    const [name, value, more] = word.split('=');
    if (!value || more)
      throw fault(`${quote(word)} is not a rule. Write each as in difficulty=easy.`);
    if (Object.hasOwn(rules.settings, name)) return [name, value];
    throw fault(
      `${quote(name)} is not a rule of ${rules.name}. It has ${Object.keys(rules.settings).join(', ')}.`,
    );
  });
}

export const entriesOf = (text: string): string[] =>
  text
    .split(/[|｜;\n]|<br ?\/?>/)
    .map(plainWords)
    .filter(Boolean);

function readDays(rules: Rules, entries: string[]): Days {
  const days: Days = new Map();
  for (const entry of entries) {
    const [when, what, more] = entry.split(':');
    const words = when.replace(/ ?- ?| to /g, '-').match(/[^ ,]+/g);
    if (!words || what === undefined || more !== undefined) {
      throw fault(
        `${quote(entry)} cannot be read. Write days, a colon and rules, with | before the next days.`,
      );
    }
    for (const day of words.flatMap(daysIn)) {
      const settings = days.get(day) ?? {};
      days.set(day, settings);
      for (const [name, value] of settingsIn(rules, what)) {
        if ((settings[name] ??= value) !== value) throw fault(`${day} has two values for ${name}.`);
      }
    }
  }
  return days;
}

/** A setting that stands for others, as a difficulty does for a size, takes their place too. */
function beat(rules: Rules, attributes: Attributes, settings: Attributes = {}): Attributes {
  const covered = Object.keys(settings).flatMap((name) => rules.settings[name].covers ?? []);
  return { ...attributes, ...Object.fromEntries(covered.map((name) => [name, null])), ...settings };
}

/** Checks every day, so that an author hears of a slip at once, and not on the day that it would bite. */
export function readSchedule(rules: Rules, attributes: Attributes): Schedule {
  checkUncut('schedule', attributes.schedule);
  const text = givenText(attributes.schedule) ?? '';
  if (text.length > MAX_SCHEDULE)
    throw attributeError('limit', 'schedule', text, 'it is over 100,000 characters.');
  const entries = entriesOf(text);
  if (entries.includes('week') && !rules.week)
    throw fault(`${rules.name} has no week of its own. Write its days out.`);
  const week = readDays(rules, entries.includes('week') ? entriesOf(rules.week!) : []);
  const own = readDays(
    rules,
    entries.filter((entry) => entry !== 'week'),
  );
  const schedule: Schedule = (day, isAuthored) => {
    const weekday = isDate(day) ? WEEKDAYS[new Date(day).getUTCDay()] : day;
    // Our limits suit the boards that we deal, and could make an author's level impossible.
    const ours = Object.entries(week.get(weekday) ?? {}).filter(
      ([name]) => !(isAuthored && rules.settings[name].authorOnly),
    );
    const layers = [Object.fromEntries(ours), own.get(weekday), own.get(day)];
    return layers.reduce<Attributes>((lower, settings) => beat(rules, lower, settings), attributes);
  };

  // A fault in the attributes themselves is theirs to answer for.
  readSettings(rules.settings, attributes);
  for (const day of text ? new Set([...WEEKDAYS, ...own.keys()]) : []) {
    try {
      rules.resolve(readSettings(rules.settings, schedule(day)), 1, true);
    } catch (error) {
      throw error instanceof GameError ? fault(`on ${day}, ${error.message}`) : error;
    }
  }
  return schedule;
}
