// What a deal is, and what the ledger holds of one. Both are stored, and docs/engine.md describes them.

import { seedState } from '../../engine/deal.js';
import { hash } from '../../engine/random.js';
import { COUNTS, type Origin, type Progress } from '../../engine/record.js';
import type { Rules } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import { mergePeaks, type Peaks } from '../levels/progress.js';

export const digest = (text: string): string => hash(text).toString(36);

export function rulesText(rules: Partial<Settings> | null): string {
  return Object.entries(rules ?? {})
    .flatMap((pair) => (pair[1] == null ? [] : pair.join('=')))
    .join(' ');
}

/** Frozen. A deal is its rules and what was dealt under them, by whatever way it was reached. */
export function dealOf(rules: Rules, origin: Origin): string {
  const { settings, seed, round, level, random, layout, authored } = origin;
  const inForce = Object.entries(settings).filter(([name]) => !rules.settings[name].fixesDeal);
  // A deal code holds the same state as the seed that it came from.
  const state = seed === null ? random : seedState(seed, round ?? 1, level ?? 1);
  const mayComeLate = rules.lateDeal && seed === null && !authored;
  const text = `${rulesText(Object.fromEntries(inForce))} ${state} ${mayComeLate ? '' : layout}`;
  return digest(text) + digest(`${text}.`);
}

/** Frozen. What statistics are kept under. A time limit, or a rule spelled out as its default, changes nothing. */
export function tallyName(rules: Rules, counted: Partial<Settings> | null): string {
  const isAuthored = counted?.layout === 'authored';
  const kept = Object.entries(counted ?? {}).filter(
    ([name, value]) =>
      name !== 'time-limit' &&
      !(isAuthored && String(value) === String(rules.settings[name]?.default)),
  );
  return digest(rulesText(Object.fromEntries(kept)));
}

export interface Win {
  readonly seconds: number;
  readonly assisted: boolean;
  readonly isAfterLoss?: boolean;
  /** The date, for a daily game. */
  readonly on?: string;
}

/** All that has happened to a deal. It only grows: a number rises, and anything else stays as first written. */
export interface Entry {
  /** The statistics that it counts towards. */
  readonly tally?: string;
  /** Its place in a streak: when it was begun, or else last lost or first won. */
  readonly at?: number;
  readonly elapsed?: number;
  readonly hints?: number;
  readonly undos?: number;
  readonly restarts?: number;
  readonly losses?: number;
  readonly played?: boolean;
  readonly win?: Win;
  /** This one only falls. */
  readonly bestTime?: number;
  readonly bestScore?: number;
  /** Its share of a running total. It follows the game until that is won. */
  readonly score?: number;
  readonly peaks?: Peaks;
  /** The day whose game it is, and the date on which it was begun. */
  readonly day?: string;
  readonly begunOn?: string;
  /** Whether nobody can ask for it again, so that it may be folded into totals. */
  readonly isRandom?: boolean;
  /** On its clock: when its time last ran out, and when its present limit began. */
  readonly outAt?: number;
  readonly limitFrom?: number;
  /** The window that last uncovered it under a time limit. */
  readonly window?: string;
  /** What the totals of storage format 1 or 2 already hold of it. */
  readonly oldPlayed?: boolean;
  readonly oldWon?: boolean;
  readonly oldScore?: number;
}

export const countsOf = (progress: Progress): Entry =>
  Object.fromEntries(COUNTS.flatMap((name) => (progress[name] ? [[name, progress[name]]] : [])));

export function mergeEntries(known: Entry, news: Entry = {}): Entry {
  const merged: Record<string, unknown> = { ...known };
  for (const [name, value] of Object.entries(news)) {
    if (value === undefined || value === false || (name === 'score' && known.win)) continue;
    const before = merged[name] as never;
    if (before === undefined || name === 'score' || name === 'window') merged[name] = value;
    else if (name === 'peaks') merged[name] = mergePeaks([before, value]);
    else if (name === 'bestTime') merged[name] = Math.min(before, value);
    else if (typeof value === 'number') merged[name] = Math.max(before, value);
  }
  return merged;
}

/** The sums of many deals under one set of rules. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  /** Whether the last game begun is unfinished, so that beginning another ends the streak. */
  readonly isOpen?: boolean;
  readonly bestTime: number | null;
  readonly bestScore: number | null;
  readonly totalScore?: number;
}

export const NO_TALLY: Tally = { played: 0, won: 0, streak: 0, bestTime: null, bestScore: null };

const best = (pick: typeof Math.min, one: number | null, other: number | null): number | null =>
  one === null || other === null ? (one ?? other) : pick(one, other);

/** The streak is that of the later one. */
export function addTallies(earlier: Tally, later: Tally): Tally {
  return {
    ...later,
    played: earlier.played + later.played,
    won: earlier.won + later.won,
    bestTime: best(Math.min, earlier.bestTime, later.bestTime),
    bestScore: best(Math.max, earlier.bestScore, later.bestScore),
    totalScore: (earlier.totalScore ?? 0) + (later.totalScore ?? 0),
  };
}

/** A loss ends a streak, even one that is undone, and so does leaving a game for another. */
export function countEntry(tally: Tally, entry: Entry): Tally {
  const { played, win, losses, oldPlayed, oldWon, score, oldScore = 0 } = entry;
  const before = tally.isOpen && !oldPlayed ? 0 : tally.streak;
  const isLost = win ? win.isAfterLoss : losses;
  return addTallies(tally, {
    played: played && !oldPlayed ? 1 : 0,
    won: win && !oldWon ? 1 : 0,
    streak: oldWon ? tally.streak : isLost ? 0 : before + +Boolean(win),
    isOpen: oldWon ? tally.isOpen : !win,
    bestTime: entry.bestTime ?? null,
    bestScore: entry.bestScore ?? null,
    totalScore: score === undefined ? 0 : score - oldScore,
  });
}
