// One day of a daily game: its puzzle, title, text and rules. The sheet holds them all as the
// attributes are written, so whatever a snippet holds by date reopens, and the rest stays as it is.

import { readLevelFile, writeLevelFile } from 'pastimes/formats';
import {
  calendarIn,
  dateIn,
  DATED_TEXT,
  isDate,
  readDay,
  titleAfterDate,
} from '../../engine/day.js';
import { entriesOf } from '../../engine/schedule.js';
import { addDays } from '../../features/daily/days.js';
import type { Values } from '../games.js';
import {
  BLANK_LEVEL,
  changeSheet,
  sheetOf,
  withEntry,
  type Change,
  type Draft,
  type Level,
} from './draft.js';

/** The day in hand. No tag has this attribute, so it never reaches the snippet. */
export const PREVIEW_DAY = 'preview-day';
/** As many as a daily game without an end shows at once. */
const OPEN_DAYS = 28;
const MOST_DAYS = 366;

export interface Day {
  readonly title: string;
  /** Empty if the day is dealt as usual. */
  readonly layout: string;
  readonly text: string;
  readonly rules: Values;
}

/** Gives `undefined` where the element would give an error, which the problems then name. */
function quietly<Value>(read: () => Value | null): Value | undefined {
  try {
    return read() ?? undefined;
  } catch {
    return undefined;
  }
}

export const dayOf = ({ title }: Level): string => dateIn(title);

let lastRead: { text: string; levels?: Level[] } | undefined;

/** `undefined` for text that cannot be split into levels, which only the author can mend. */
function levelsIn(draft: Draft): Level[] | undefined {
  const { layout = '', decks } = sheetOf(draft).values;
  const text = draft.game + decks + layout;
  const read = (): Level[] =>
    readLevelFile(draft.game, layout, { decks }).map((level) => ({ ...BLANK_LEVEL, ...level }));
  if (lastRead?.text !== text) lastRead = { text, levels: quietly(read) };
  return lastRead.levels;
}

export const hasReadableLevels = (draft: Draft): boolean => Boolean(levelsIn(draft));

export const datedLevels = (draft: Draft): Level[] =>
  (levelsIn(draft) ?? []).filter((level) => isDate(dayOf(level)));

export const todayOf = (draft: Draft): string =>
  (quietly(() => calendarIn(sheetOf(draft).values.timezone)) ?? calendarIn(null))(Date.now());

const readOwnDay = (draft: Draft, name: string): string | undefined =>
  quietly(() => readDay(name, sheetOf(draft).values[name]));

/** The day that the author has picked; otherwise today, or the nearest day of the season. */
export function dayInHand(draft: Draft): string {
  const today = todayOf(draft);
  const [first = today, last] = ['first-day', 'last-day'].map((name) => readOwnDay(draft, name));
  return (
    readOwnDay(draft, PREVIEW_DAY) ?? (today < first || (last && today > last) ? first : today)
  );
}

/** The season's days, or the coming weeks of a game without an end, with any other day that has a puzzle. */
export function daysOnOffer(draft: Draft): string[] {
  const [first, last] = ['first-day', 'last-day'].map((name) => readOwnDay(draft, name));
  const start = (last && first) || [first ?? '', todayOf(draft)].sort()[1];
  const days = Array.from({ length: last ? MOST_DAYS : OPEN_DAYS }, (_, after) =>
    addDays(start, after),
  );
  const all = [...days.filter((day) => !last || day <= last), ...datedLevels(draft).map(dayOf)];
  return [...new Set(all)].sort();
}

/** The text for any day stands under `''`. */
export function readTexts(written = ''): Values {
  const [general, ...dated] = written.split(DATED_TEXT);
  const entries = dated.flatMap((date, place) =>
    place % 2 ? [] : [[dateIn(date), dated[place + 1]]],
  );
  return {
    '': dated.length ? general.replace(/ $/, '') : general,
    ...Object.fromEntries(entries.toReversed()),
  };
}

export function withText(values: Values, day: string, text: string): Values {
  const entries = Object.entries({ ...readTexts(values['won-text']), [day]: text })
    .filter(([, each]) => each)
    .sort()
    .map(([date, each]) => (date ? `${date}: ${each.trim()}` : each));
  return withEntry(values, 'won-text', entries.join(' | ') || null);
}

/** Keeps the entries of the schedule that `keeps` takes, and adds one. */
export function withRules(values: Values, keeps: (entry: string) => boolean, added = ''): Values {
  const entries = [...entriesOf(values.schedule ?? '').filter(keeps), added].filter(Boolean);
  return withEntry(values, 'schedule', entries.join(' | ') || null);
}

export const hasWeek = ({ schedule = '' }: Values): boolean => entriesOf(schedule).includes('week');

const isFor = (day: string, entry: string): boolean => entry.split(':')[0].trim() === day;

export function readDayOf(draft: Draft, day: string): Day {
  const { values } = sheetOf(draft);
  const level = datedLevels(draft).find((each) => dayOf(each) === day);
  const rules = entriesOf(values.schedule ?? '')
    .filter((entry) => isFor(day, entry))
    .flatMap((entry) => [...entry.matchAll(/([\w-]+) ?= ?([^ ,]+)/g)].map(([, ...pair]) => pair));
  return {
    title: level ? titleAfterDate(level.title) : '',
    layout: level?.layout ?? '',
    text: readTexts(values['won-text'])[day]?.trim() ?? '',
    rules: Object.fromEntries(rules),
  };
}

function withLevel(draft: Draft, day: string, { title, layout }: Day): Values {
  const levels = levelsIn(draft) ?? [];
  const old = levels.find((level) => dayOf(level) === day);
  // Comments above the level stay.
  const comments = old?.title.split('\n').filter((line) => dateIn(line) !== day) ?? [];
  const level = {
    ...BLANK_LEVEL,
    title: [...comments, `${day} ${title}`.trim()].join('\n'),
    layout,
  };
  const all = [...levels.filter((each) => each !== old), ...(layout.trim() ? [level] : [])];
  const text = writeLevelFile(all.sort((one, other) => dayOf(one).localeCompare(dayOf(other))));
  return withEntry(sheetOf(draft).values, 'layout', text || null);
}

export const changeDay =
  (day: string, change: Partial<Day>): Change =>
  (draft) =>
    changeSheet((sheet) => {
      const [old, now] = [readDayOf(draft, day), { ...readDayOf(draft, day), ...change }];
      const isChanged = (name: keyof Day): boolean =>
        JSON.stringify(old[name]) !== JSON.stringify(now[name]);
      let values =
        isChanged('layout') || isChanged('title') ? withLevel(draft, day, now) : sheet.values;
      if (isChanged('text')) values = withText(values, day, now.text);
      if (!isChanged('rules')) return { values };
      const rules = Object.entries(now.rules).map(
        ([name, value]) => `${name}=${value.replace(/[\s,]/g, '')}`,
      );
      const entry = rules.length ? `${day}: ${rules.join(' ')}` : '';
      return { values: withRules(values, (each) => !isFor(day, each), entry) };
    })(draft);

/** Gives each level its own date, or else the next day from the one in hand. They keep the `rules` that they came with. */
export const fillDays =
  (levels: readonly Level[], rules: Values): Change =>
  (draft) => {
    let next = 0;
    return levels.reduce((filled, level) => {
      const isDated = isDate(dayOf(level));
      const day = isDated ? dayOf(level) : addDays(dayInHand(draft), next++);
      const title = isDated ? titleAfterDate(level.title) : level.title.split('\n')[0];
      const own = readDayOf(filled, day);
      return changeDay(day, {
        layout: level.layout,
        title: title || own.title,
        rules: { ...own.rules, ...rules },
      })(filled);
    }, draft);
  };
