// The ledger has one entry for each deal that the reader has met. Every result is read from there.
// With `persist` the entries are stored, and docs/engine.md describes how.

import { seedState } from '../../engine/deal.js';
import { hash } from '../../engine/random.js';
import { COUNTS, type Origin, type Progress } from '../../engine/record.js';
import type { Rules } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import { mergeRecords, type LevelRecords } from '../levels/progress.js';

export interface Win {
  readonly seconds: number;
  readonly assisted: boolean;
  /** As the game counts them. */
  readonly moves?: number;
  readonly isAfterLoss?: boolean;
  /** For a daily game: whether the win came too late to count for its day. */
  readonly isLate?: boolean;
}

/** All that has happened to a deal. Entries merge without a lock: see `mergeEntries`. */
export interface Entry {
  /** The name of the statistics that it counts towards. */
  readonly tally?: string;
  /** Its place in a streak of wins: when it was begun, or else last lost or first won. */
  readonly at?: number;
  /** When it was last lost after having been won, which stops a streak too. */
  readonly lostAgainAt?: number;
  readonly elapsed?: number;
  readonly hints?: number;
  readonly undos?: number;
  readonly restarts?: number;
  readonly losses?: number;
  /** Whether its board has been in view, and whether it has had a move. */
  readonly isSeen?: boolean;
  readonly played?: boolean;
  /** How its game stood after the last move. */
  readonly status?: string;
  /** The first win, and the latest of any that followed. */
  readonly win?: Win;
  readonly latestWin?: Win;
  readonly bestTime?: number;
  readonly bestScore?: number;
  /** Its share of a running total. It follows the game until that is won. */
  readonly score?: number;
  readonly levels?: LevelRecords;
  /** For a daily game: its date, and digests of that game's rules and of the page that it was played on. */
  readonly day?: string;
  readonly series?: string;
  readonly page?: string;
  /** The time of the last move that was made on its own day. */
  readonly movedAt?: number;
  /** Whether nobody can ask for it again, so that it may be summed up into totals. */
  readonly isRandom?: boolean;
  /** Against a time limit, on its clock: when its time last ran out, and when its present limit began. */
  readonly outAt?: number;
  readonly limitFrom?: number;
  /** The window that last uncovered it under a time limit. */
  readonly window?: string;
  /** What stored totals already hold of it, and so must not be counted again. */
  readonly playedInTotals?: boolean;
  readonly wonInTotals?: boolean;
  readonly scoreInTotals?: number;
}

/** Values by key: a `Map`, or with `persist` a folder of the browser's storage. */
export interface Table<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): unknown;
  entries(): Iterable<[string, Value]>;
}

/** The fields that take the newest value. */
const REPLACED = ['score', 'window', 'status', 'latestWin'];

/** A number only rises, a best time only falls, and anything else stays as it was first written. */
export function mergeEntries(known: Entry, news: Entry = {}): Entry {
  const merged: Record<string, unknown> = { ...known };
  for (const [name, value] of Object.entries(news)) {
    if (value === undefined || value === false || (name === 'score' && known.win)) continue;
    const before = merged[name] as never;
    if (before === undefined || REPLACED.includes(name)) merged[name] = value;
    else if (name === 'levels') merged[name] = mergeRecords([before, value]);
    else if (name === 'bestTime') merged[name] = Math.min(before, value);
    else if (typeof value === 'number') merged[name] = Math.max(before, value);
  }
  return merged;
}

export const countsOf = (progress: Progress): Entry =>
  Object.fromEntries(COUNTS.flatMap((name) => (progress[name] ? [[name, progress[name]]] : [])));

export const digest = (text: string): string => hash(text).toString(36);

export function rulesText(rules: Partial<Settings> | null): string {
  return Object.entries(rules ?? {})
    .flatMap((pair) => (pair[1] == null ? [] : pair.join('=')))
    .join(' ');
}

/** One board makes separate games against a time limit and as a friend's challenge. These end their keys. */
export const TIMED = '-timed';
export const CHALLENGE = '-challenge';

/** Ends the `series` of a daily game that has a last day. */
export const SEASON = '-season';

/** The key of a board: its rules and what was dealt under them, however it was reached. Stored keys rest on this, so it must not change. */
export function boardKey(rules: Rules, origin: Origin): string {
  const { settings, seed, round, level, random, layout, authored } = origin;
  const inForce = Object.entries(settings).filter(([name]) => !rules.settings[name].fixesDeal);
  // A deal code holds the same state as the seed that it came from.
  const state = seed === null ? random : seedState(seed, round ?? 1, level ?? 1);
  const mayComeLate = rules.lateDeal && seed === null && !authored;
  const text = `${rulesText(Object.fromEntries(inForce))} ${state} ${mayComeLate ? '' : layout}`;
  return digest(text) + digest(`${text}.`);
}

/** The name that statistics are stored under, which must not change. A time limit, or a rule spelled out as its default, makes no difference. */
export function tallyName(rules: Rules, counted: Partial<Settings> | null): string {
  const isAuthored = counted?.layout === 'authored';
  const kept = Object.entries(counted ?? {}).filter(
    ([name, value]) =>
      name !== 'time-limit' &&
      !(isAuthored && String(value) === String(rules.settings[name]?.default)),
  );
  return digest(rulesText(Object.fromEntries(kept)));
}
