// Statistics are worked out from the ledger whenever they are asked for.

import type { WonDays } from '../daily/days.js';
import type { LevelRecords } from '../levels/progress.js';
import type { Entry, Table } from './entry.js';

/** A player's figures under one set of rules. The days in a row count under any rules. */
export interface Statistics {
  played: number;
  won: number;
  streak: number;
  /** In seconds. */
  bestTime: number | null;
  bestScore: number | null;
  dayStreak: number;
  bestDayStreak: number;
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

/** The results of deals that no longer have entries of their own. They come before all entries. */
export interface Totals {
  /** By name. */
  readonly tallies: Readonly<Record<string, Tally>>;
  readonly levels: LevelRecords;
  readonly days?: WonDays;
  /** The deals that are summed up here, as `shortKey` gives them. Any entry that turns up for one is ignored. */
  readonly deals?: readonly string[];
  /** When the last of them was played, where their streak goes on. */
  readonly at?: number;
}

export const NO_TALLY: Tally = { played: 0, won: 0, streak: 0, bestTime: null, bestScore: null };

export const shortKey = (key: string): string => key.slice(0, 8);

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
  const { played, win, losses, playedInTotals, wonInTotals, score, scoreInTotals = 0 } = entry;
  const before = tally.isOpen && !playedInTotals ? 0 : tally.streak;
  const isLost = win ? win.isAfterLoss : losses;
  return addTallies(tally, {
    played: played && !playedInTotals ? 1 : 0,
    won: win && !wonInTotals ? 1 : 0,
    streak: wonInTotals ? tally.streak : isLost ? 0 : before + +Boolean(win),
    isOpen: wonInTotals ? tally.isOpen : !win,
    bestTime: entry.bestTime ?? null,
    bestScore: entry.bestScore ?? null,
    totalScore: score === undefined ? 0 : score - scoreInTotals,
  });
}

/** The entries that count towards a tally, in the order of a streak. Against the clock, a look at a deal counts even without a move. */
export function entriesIn(
  name: string,
  ledger: Table<Entry>,
  totals: readonly Totals[] = [],
): [key: string, entry: Entry][] {
  const summed = new Set(totals.flatMap(({ deals = [] }) => deals));
  return [...ledger.entries()]
    .filter(
      ([key, { tally, at, played, window }]) =>
        at && (played || window) && tally === name && !summed.has(shortKey(key)),
    )
    .sort(([, one], [, other]) => one.at! - other.at!);
}

export function tallyOf(name: string, ledger: Table<Entry>, totals: readonly Totals[]): Tally {
  const entries = entriesIn(name, ledger, totals).map(([, entry]) => entry);
  const laterLosses = entries.flatMap(({ lostAgainAt: at }) => (at ? { at, losses: 1 } : []));
  const summed = totals
    .toSorted((one, other) => (one.at ?? -1) - (other.at ?? -1))
    .flatMap(({ tallies }) => tallies[name] ?? [])
    .reduce(addTallies, NO_TALLY);
  return [...entries, ...laterLosses]
    .sort((one, other) => one.at! - other.at!)
    .reduce(countEntry, summed);
}
