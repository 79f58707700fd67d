// What is kept under one key, as JSON. See docs/engine.md.

import { hash } from '../../engine/random.js';
import type { Settings } from '../../engine/settings.js';
import type { Aside } from '../../session/phase.js';
import type { Marks } from '../../session/reached.js';
import type { Choices } from '../../session/setup.js';
import type { Totals } from './totals.js';

export const VERSION = 2;

/** The games that one key holds. The one that was played longest ago gives way. */
export const MAX_GAMES = 20;

/** Format 1 kept one choice of rules for all pages. In `rules`, it has this in place of a digest. */
export const ANY_PAGE = '*';

/** One game, under the settings that it was dealt with. */
export interface Slot {
  /** A digest of those settings, and for a daily game its date. */
  readonly setup: number;
  readonly record: string;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
  readonly isPlaying: boolean;
  readonly isPaused?: boolean;
  /** For a daily game, the date on which the player first acted on it. */
  readonly begunOn?: string;
  /** For an author's level, a digest of its layout and rules, to find it by when the others change. */
  readonly puzzle?: number;
  /** With the `setup` of the game that was put away. */
  readonly aside?: Aside & { readonly setup: number };
}

export interface Stored {
  readonly version: typeof VERSION;
  /** The one played last comes first. */
  games: readonly Slot[];
  /** The looks and sound that the player chose. */
  options: Choices;
  /** The rules that the player chose, by a digest of the page's own settings. */
  rules: Readonly<Record<string, Choices>>;
  reached: Marks;
  /** By the rules, as `rulesName` writes them. */
  statistics: Readonly<Record<string, Totals>>;
}

export const NOTHING_STORED: Stored = {
  version: VERSION,
  games: [],
  options: {},
  rules: {},
  reached: {},
  statistics: {},
};

export function rulesName(rules: Partial<Settings>): string {
  return Object.entries(rules)
    .flatMap((pair) => (pair[1] == null ? [] : pair.join('=')))
    .join(' ');
}

export function puzzleDigest(layout: string, settings: Settings, timeLimit = ''): number {
  return hash(`${layout} ${rulesName(settings)}${timeLimit}`);
}

export const isPlainObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function isTotals(value: Partial<Totals> | null): boolean {
  const { played, won, streak, bestTime, bestScore, totalScore, days } = value ?? {};
  return (
    [played, won, streak, bestTime ?? 0, bestScore ?? 0, totalScore ?? 0].every(Number.isFinite) &&
    isPlainObject(days) &&
    Object.keys(days).every((day) => !Number.isNaN(Date.parse(day)))
  );
}

export function isStored(stored: Stored | null): stored is Stored {
  return (
    stored?.version === VERSION &&
    Array.isArray(stored.games) &&
    stored.games.every((slot) => typeof slot?.record === 'string') &&
    [stored.options, stored.rules, stored.reached, stored.statistics].every(isPlainObject) &&
    Object.values(stored.statistics).every(isTotals)
  );
}
