// All that the author has made, as plain data that is never changed in place.

import { addDays } from '../../features/daily/days.js';
import { GAME_TAGS, GAMES, type GameTag, type Values } from '../games.js';

export const WANTS = ['game', 'daily', 'puzzle', 'calendar', 'diagram', 'replay'] as const;
export type Want = (typeof WANTS)[number];

export const HOST_NAMES = ['html', 'wordpress', 'hugo', 'markdown', 'file', 'iframe'] as const;
export type HostName = (typeof HOST_NAMES)[number];

/** One board of a puzzle, or the picture of a diagram. */
export interface Level {
  readonly title: string;
  readonly layout: string;
  readonly highlight: string;
  readonly labels: string;
}

/** The work on one want for one game. */
export interface Sheet {
  readonly values: Values;
  /** Never empty. */
  readonly levels: readonly Level[];
  /** The place of the level in hand. */
  readonly current: number;
  /** A replay's notes, by the number of moves made. */
  readonly notes: Values;
  /** Whether a replay is being watched, and no longer played. */
  readonly isWatching: boolean;
}

export interface Draft {
  readonly want: Want;
  readonly game: GameTag;
  /** By `sheetKey`. Only those that the author has touched. */
  readonly sheets: Readonly<Record<string, Sheet | undefined>>;
  /** By custom property. A brand is the same for every game, so all sheets share them. */
  readonly styles: Values;
  readonly host: HostName;
  /** Where the author will put each file, by its name. */
  readonly addresses: Values;
}

export type Change = (draft: Draft) => Draft;

export const EMPTY_DRAFT: Draft = {
  want: 'game',
  game: GAME_TAGS[0],
  sheets: {},
  styles: {},
  host: 'html',
  addresses: {},
};

export const BLANK_LEVEL: Level = { title: '', layout: '', highlight: '', labels: '' };

const BLANK_SHEET: Sheet = {
  values: {},
  levels: [BLANK_LEVEL],
  current: 0,
  notes: {},
  isWatching: false,
};

export const sheetKey = ({ want, game }: Pick<Draft, 'want' | 'game'>): string => `${want} ${game}`;

export const tagOf = ({ want, game }: Draft): string =>
  want === 'diagram' ? GAMES[game].diagram : game;

export const isTouched = (draft: Draft): boolean => sheetKey(draft) in draft.sheets;

export const isByDay = ({ want }: Draft): boolean => want === 'daily' || want === 'calendar';

const CALENDAR_DAYS = 24;
/** These are the same for all of an author's games, unless a sheet has been given its own. */
export const BRAND = ['brand', 'logo'];

function firstSheet({ want, game }: Draft): Sheet {
  if (want === 'puzzle' || want === 'diagram') {
    return { ...BLANK_SHEET, levels: [{ ...BLANK_LEVEL, ...GAMES[game].examples[want] }] };
  }
  if (want !== 'daily' && want !== 'calendar') return BLANK_SHEET;
  // A daily game without memory has no streak, and no calendar of days won. A calendar has a store
  // of its own, so that a win of the same board on the daily page opens no door.
  const { timeZone: timezone } = Intl.DateTimeFormat().resolvedOptions();
  const today = new Date().toLocaleDateString('sv');
  const own: Values =
    want === 'daily'
      ? { schedule: 'week' }
      : { persist: 'calendar', 'last-day': addDays(today, CALENDAR_DAYS - 1), doors: '' };
  return { ...BLANK_SHEET, values: { persist: '', timezone, 'first-day': today, ...own } };
}

/** A sheet that is not touched yet has the brand colour and the logo of the author's other games. */
export function sheetOf(draft: Draft): Sheet {
  const own = draft.sheets[sheetKey(draft)];
  if (own) return own;
  const sheet = firstSheet(draft);
  const given = Object.values(draft.sheets).flatMap((each) => Object.entries(each!.values));
  const looks = Object.fromEntries(given.filter(([name]) => BRAND.includes(name)));
  return { ...sheet, values: { ...sheet.values, ...looks } };
}

export function levelOf(draft: Draft): Level {
  const { levels, current } = sheetOf(draft);
  return levels[current];
}

/** A level with nothing on it is left out of the snippet and of a level file. */
export const hasLayout = ({ layout }: Level): boolean => layout.trim() !== '';

export function without<Entry>(
  entries: Readonly<Record<string, Entry>>,
  ...names: string[]
): Record<string, Entry> {
  return Object.fromEntries(Object.entries(entries).filter(([name]) => !names.includes(name)));
}

/** `null` takes the entry away. */
export function withEntry(values: Values, name: string, value: string | null): Values {
  return value === null ? without(values, name) : { ...values, [name]: value };
}

export const changeSheet =
  (change: (sheet: Sheet) => Partial<Sheet>): Change =>
  (draft) => {
    const sheet = sheetOf(draft);
    const sheets = { ...draft.sheets, [sheetKey(draft)]: { ...sheet, ...change(sheet) } };
    return { ...draft, sheets };
  };

export const setValue =
  (name: string, value: string | null): Change =>
  (draft) => {
    const set = (sheet: Sheet): Sheet => ({
      ...sheet,
      values: withEntry(sheet.values, name, value),
    });
    const follows = ({ values }: Sheet): boolean =>
      BRAND.includes(name) && [undefined, sheetOf(draft).values[name]].includes(values[name]);
    const others = Object.entries(draft.sheets).map(([key, sheet]) => [
      key,
      follows(sheet!) ? set(sheet!) : sheet,
    ]);
    return {
      ...draft,
      sheets: { ...Object.fromEntries(others), [sheetKey(draft)]: set(sheetOf(draft)) },
    };
  };

export const moveName = (move: number): string => (move ? `move ${move}` : 'the start');

export const setNote = (move: number, note: string): Change =>
  changeSheet(({ notes }) => ({ notes: withEntry(notes, String(move), note || null) }));

export const setStyle =
  (name: string, value: string): Change =>
  (draft) => ({ ...draft, styles: withEntry(draft.styles, name, value || null) });

export const startOver: Change = (draft) => ({
  ...draft,
  sheets: without(draft.sheets, sheetKey(draft)),
});
