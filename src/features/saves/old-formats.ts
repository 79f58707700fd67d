// Storage formats 1 and 2 kept everything under one key. They are read as they stand and never
// written, so a tab that still runs an earlier release can go on beside this one.

import { isDate } from '../../engine/day.js';
import { hash } from '../../engine/random.js';
import { readRecordHead } from '../../engine/record-reader.js';
import type { Progress } from '../../engine/record.js';
import { fromOrigin } from '../../engine/restore.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import { readSettings, type Attributes } from '../../engine/settings.js';
import { givenText } from '../../engine/text.js';
import type { LeftGame } from '../../session/phase.js';
import { sift, type Choices, type Setup } from '../../session/setup.js';
import { ANY_SERIES, type Peaks } from '../levels/progress.js';
import {
  addTallies,
  countsOf,
  dealOf,
  digest,
  mergeEntries,
  NO_TALLY,
  rulesText,
  tallyName,
  type Entry,
  type Tally,
} from './entry.js';

interface Format1 {
  readonly version: 1;
  readonly game: { readonly setup: number; readonly record: string } | null;
  /** Rules and looks together, and in `reached` the highest level that was left by the menu. */
  readonly choices: Choices;
  readonly statistics: Record<string, Tally & { undecided: boolean }>;
}

interface Format2 {
  readonly version: 2;
  readonly games: readonly {
    /** A digest of the attributes, and for a daily game its date. */
    readonly setup: number;
    readonly record: string;
    readonly playedAt: number;
    readonly isPlaying?: boolean;
    readonly isPaused?: boolean;
    readonly begunOn?: string;
    readonly aside?: LeftGame & { readonly progress: Progress };
  }[];
  readonly options: Choices;
  /** By a digest of the page's attributes, or under `*` for any page. */
  readonly rules: Readonly<Record<string, Choices>>;
  readonly reached: Peaks;
  readonly statistics: Record<string, Tally & { last: string; days: Record<string, boolean> }>;
}

export interface OldGame extends Omit<Format2['games'][number], 'aside'> {
  readonly deal: string;
  readonly day?: string;
  /** Its rules, if it was dealt at random. */
  readonly rules?: string;
  readonly previous?: LeftGame;
}

export interface OldStore extends Pick<Format2, 'options' | 'rules'> {
  /** What `persist` said, or else a page's address or a post's number. */
  readonly name: string;
  readonly games: readonly OldGame[];
  readonly entries: Readonly<Record<string, Entry>>;
  readonly tallies: Readonly<Record<string, Tally>>;
  readonly days: readonly [day: string, isOnTime: boolean][];
  readonly peaks: Peaks;
  /** Why a record in it could not be read. */
  readonly fault?: Error;
}

/** Whether a name is one that a bare `persist` was given, by the element or by a host. */
export const wasBare = (name: string): boolean => /^\/|#|^post-\d+-\d+$|^true$/i.test(name);

/** The digest that those formats filed a game or a page's choices under. */
export function oldDigest(rules: Rules, attributes: Attributes, day?: string): number {
  const others = ['seed', 'layout', 'src', 'replay', 'level', 'time-limit'];
  const words = [
    ...Object.entries(readSettings(rules.settings, attributes)),
    ...others.map((name) => [name, attributes[name]]),
  ].flatMap(([name, value]) => (givenText(value) ? `${name}=${givenText(value)}` : []));
  return hash(words.join(' ') + (day ? ` ${day}` : ''));
}

/** A record that cannot be read is reported later, and costs the player nothing else. */
function headOf(record?: string): Partial<ReturnType<typeof readRecordHead>> {
  try {
    return readRecordHead(record);
  } catch {
    return {};
  }
}

function toFormat2(old: Format1, isRule: (name: string) => boolean): Format2 {
  const { reached: level, ...choices } = old.choices;
  const { origin, progress } = headOf(old.game?.record);
  const { seed, round, layout, authored } = origin ?? {};
  const day = seed && isDate(seed) ? seed : undefined;
  const won = Number(progress?.hasWon);
  const totals = Object.entries(old.statistics).map(([name, { undecided, ...counts }]) => [
    name,
    // The one day that format 1 can vouch for is that of its stored game.
    {
      ...counts,
      last: undecided ? 'open' : 'won',
      days: day && won && round === 1 ? { [day]: true } : {},
    },
  ]);
  return {
    version: 2,
    games: old.game ? [{ ...old.game, playedAt: 0, begunOn: day }] : [],
    options: sift(choices, (name) => !isRule(name)),
    rules: { '*': sift(choices, isRule) },
    reached: {
      [ANY_SERIES]: +level || 0,
      ...(authored && { [digest(layout!)]: 1 + won }),
      ...(!authored && origin?.level && { [`seed ${seed ?? ''}`]: origin.level + won }),
    },
    statistics: Object.fromEntries(totals),
  };
}

function talliesOf(rules: Rules, { statistics }: Format2): OldStore['tallies'] {
  const tallies: Record<string, Tally> = {};
  for (const [
    text,
    { last, played, won, streak, bestTime, bestScore, totalScore },
  ] of Object.entries(statistics)) {
    if (![played, won, streak].every(Number.isFinite)) throw new Error('it is not in our format');
    const name = tallyName(
      rules,
      Object.fromEntries(text.split(' ').map((pair) => pair.split('='))),
    );
    const standing = { streak: last === 'ended' ? 0 : streak, isOpen: last !== 'won' };
    tallies[name] = addTallies(tallies[name] ?? NO_TALLY, {
      played,
      won,
      bestTime,
      bestScore,
      totalScore,
      ...standing,
    });
  }
  return tallies;
}

/** Throws for what is in neither format. */
export function readOldStore<T extends GameTypes>(
  setup: Setup<T>,
  name: string,
  data: unknown,
): OldStore {
  const { rules } = setup;
  const old = data as Format1 | Format2;
  const stored = old.version === 1 ? toFormat2(old, (each) => setup.isRule(each)) : old;
  if (stored.version !== 2) throw new Error('it is not in our format');
  const entries: Record<string, Entry> = {};
  let fault: Error | undefined;

  const enter = (record: string, more: Entry): Pick<OldGame, 'deal' | 'day' | 'rules'> => {
    const { origin: recorded, progress } = readRecordHead(record);
    const origin = fromOrigin(rules, recorded, (checked) => checked);
    const { seed, authored, settings } = origin;
    const deal = dealOf(rules, origin);
    const { elapsed, hints, losses, hasStarted: oldPlayed, hasWon: oldWon } = progress;
    const win = oldWon ? { seconds: elapsed / 1000, assisted: hints + losses > 0 } : undefined;
    const entry = { ...countsOf(progress), oldPlayed, oldWon, win };
    entries[deal] = [entry, more].reduce<Entry>(mergeEntries, entries[deal] ?? {});
    const day = seed && isDate(seed) ? seed : undefined;
    return { deal, day, rules: seed === null && !authored ? rulesText(settings) : undefined };
  };
  const games = stored.games.flatMap(({ aside, ...game }) => {
    try {
      if (aside) enter(aside.record, countsOf(aside.progress));
      const previous = aside && {
        record: aside.record,
        layout: aside.layout,
        choices: aside.choices,
      };
      return { ...game, ...enter(game.record, { begunOn: game.begunOn }), previous };
    } catch (error) {
      fault = error as Error;
      return [];
    }
  });
  const days = Object.values(stored.statistics).flatMap((each) => Object.entries(each.days));
  return {
    name,
    games,
    entries,
    fault,
    tallies: talliesOf(rules, stored),
    days: days.filter(([day]) => isDate(day)),
    peaks: { ...stored.reached },
    options: { ...stored.options },
    rules: { ...stored.rules },
  };
}
