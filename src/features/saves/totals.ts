import type { Change, Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import { bestDayStreak, dayStreak, type WonDays } from '../days.js';

/** What is stored of a player's games under one set of rules. */
export interface Totals {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  /** In seconds. */
  readonly bestTime: number | null;
  readonly bestScore: number | null;
  /** How the last game begun stands. One that is `ended` can still be taken up again by Undo. */
  readonly last: 'open' | 'ended' | 'lost' | 'won';
  readonly days: WonDays;
  /** The scores of all games begun, as each stands, under rules that keep a running total. */
  readonly totalScore?: number;
}

/** A player's figures under one set of rules. */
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

export const NO_TOTALS: Totals = {
  played: 0,
  won: 0,
  streak: 0,
  bestTime: null,
  bestScore: null,
  last: 'won',
  days: {},
};

export function statisticsOf(totals: Totals, today: string): Statistics {
  const { played, won, streak, bestTime, bestScore, last, days } = totals;
  return {
    played,
    won,
    streak: last === 'ended' ? 0 : streak,
    bestTime,
    bestScore,
    dayStreak: dayStreak(days, today),
    bestDayStreak: bestDayStreak(days),
  };
}

/** Leaving a game unwon for another ends the streak. */
function countStart(totals: Totals): Totals {
  const streak = totals.last === 'won' ? totals.streak : 0;
  return { ...totals, played: totals.played + 1, streak, last: 'open' };
}

/** A game that was lost on the way counts as won, but starts no streak. */
function countWin(totals: Totals, losses: number): Totals {
  const won = totals.won + 1;
  const streak = totals.last === 'lost' && losses ? 0 : totals.streak + 1;
  // Two tabs can both finish a game that only one of them began.
  return { ...totals, played: Math.max(totals.played, won), won, streak, last: 'won' };
}

/** Follows a game that is begun and has never been won. */
function countStanding<T extends GameTypes>(
  totals: Totals,
  game: Game<T>,
  kind: Change<T>['kind'],
): Totals {
  const lost: Totals = { ...totals, streak: 0, last: 'lost' };
  if (game.outcome === 'ended')
    return totals.last === 'lost' ? totals : { ...totals, last: 'ended' };
  if (game.outcome) return lost;
  if (totals.last !== 'ended') return totals;
  return kind === 'undo' ? { ...totals, last: 'open' } : lost;
}

/** Only a move made with no hint, and no loss before it, sets a best. */
function countBests<T extends GameTypes>(totals: Totals, game: Game<T>): Totals {
  const { status, score, seconds, hints, losses } = game.result;
  if (hints || losses > Number(status === 'lost')) return totals;
  const { bestTime, bestScore } = totals;
  return {
    ...totals,
    bestTime: status === 'won' ? Math.min(seconds, bestTime ?? seconds) : bestTime,
    bestScore: score === null ? bestScore : Math.max(score, bestScore ?? score),
  };
}

export function countChange<T extends GameTypes>(
  totals: Totals,
  game: Game<T>,
  { kind, first }: Change<T>,
): Totals {
  const { hasStarted, hasWon, losses } = game.progress;
  if (first.move) totals = countStart(totals);
  if (first.win) totals = countWin(totals, losses);
  else if (hasStarted && !hasWon) totals = countStanding(totals, game, kind);
  return kind === 'play' ? countBests(totals, game) : totals;
}

export function countScore(totals: Totals, gain: number): Totals {
  return { ...totals, totalScore: (totals.totalScore ?? 0) + gain };
}

/** A day that was won on time stays so. */
export function countDay(totals: Totals, day: string, isOnTime: boolean): Totals {
  return { ...totals, days: { ...totals.days, [day]: isOnTime || Boolean(totals.days[day]) } };
}
