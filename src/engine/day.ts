import { settingError, type Attributes } from './settings.js';
import { givenText, plainWords } from './text.js';

export const isDaily = (seed: unknown): boolean => givenText(seed)?.toLowerCase() === 'daily';

/** Whether a seed is a date such as `2027-03-01`, as that of a daily game is. */
export const isDate = (seed: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(seed) && new Date(seed).toJSON()?.startsWith(seed) === true;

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

/** The first and the last day of a daily game, where the author has given them. */
export interface Season {
  readonly first: string | null;
  readonly last: string | null;
}

export const isByDay = (seed: unknown): boolean => isDaily(seed) || isDate(givenText(seed) ?? '');

/** Whether attributes may give each day rules or a level of its own. */
export const isPlanned = ({ seed, schedule, layout, src }: Attributes): boolean =>
  Boolean(givenText(schedule) ?? (isByDay(seed) && (givenText(layout) ?? givenText(src))));

/** In any language. */
const WEEKDAY = String.raw`\p{L}+[.,]? +`;
const DATE = String.raw`(?:(\d{4})[-–/.]+(\d\d?)[-–/.]+(\d\d?)|\d\d?[-–/.]+\d\d?[-–/.]+\d{4})\b`;

/** Finds a line of a title that starts with a date. With the year first, it holds the three numbers. */
export const DATED_TITLE = new RegExp(`^[\\s#/]*(?:${WEEKDAY})?${DATE}`, 'mu');

/** The date that a title starts with, as `2027-01-04`. Without one, or with the year last, it is no date. */
export function dateIn(title: string): string {
  const [, ...numbers] = DATED_TITLE.exec(title) ?? [];
  return numbers.map((number = '') => number.padStart(2, '0')).join('-');
}

export function titleAfterDate(title: string): string {
  const line = title.split('\n').find((each) => DATED_TITLE.test(each)) ?? '';
  return line.replace(DATED_TITLE, '').replace(/^[\s:.,–—-]+/, '');
}

/** A date and a colon, at the start of a text or after a bar or a line end. */
export const DATED_TEXT = /(?:^|[|｜\n]|<br ?\/?>)\s*(\d{4}[-–/.]\d\d?[-–/.]\d\d?)\s*[:：]/;

/** Finds a dated title among rows. Only a date with hyphens can be told from a row by itself. */
export const DATED = new RegExp(
  `^[ \\t"]*(?:(?:#|//)[ \\t#/]*(?:${WEEKDAY})?|${WEEKDAY}|(?=\\d{4}[-–]))${DATE}`,
  'mu',
);

export const dateInUtc = (moment: number): string => new Date(moment).toISOString().slice(0, 10);

/** `+05:30` or `UTC-3`, as WordPress gives the zone of a site that has named no city. */
const OFFSET = /^(?:utc|gmt)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$/;

/** Tells the date of a moment, as `2027-03-01`, in a zone: `UTC`, `local`, an IANA name or an offset. */
export function calendarIn(timezone: unknown): (moment: number) => string {
  const zone = plainWords(givenText(timezone) ?? 'utc');
  // The default spares the page `Intl`, whose first use takes some tens of milliseconds.
  if (zone === 'utc') return dateInUtc;
  const [, sign, hours, minutes = 0] = OFFSET.exec(zone) ?? [];
  if (sign) {
    const offset = Number(`${sign}60000`) * (+hours * 60 + +minutes);
    return (moment) => dateInUtc(moment + offset);
  }
  let format: Intl.DateTimeFormat;
  try {
    const name = zone.replace(/ ?\/ ?/g, '/').replaceAll(' ', '_');
    const timeZone = zone === 'local' ? undefined : name;
    const digits = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
    format = new Intl.DateTimeFormat('en', { timeZone, ...digits });
  } catch {
    throw settingError('timezone', timezone, 'UTC, local, or a name such as Europe/Rome');
  }
  return (moment) => {
    const parts = format.formatToParts(moment);
    const part = (name: string): string => parts.find(({ type }) => type === name)!.value;
    return `${part('year')}-${part('month')}-${part('day')}`;
  };
}
