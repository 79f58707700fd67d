import type { Result } from '../../engine/result.js';

/** A player's totals under one set of rules. */
export interface Statistics {
  played: number;
  won: number;
  streak: number;
  /** In seconds. */
  bestTime: number | null;
  bestScore: number | null;
  /** Whether the last game begun is still undecided. Leaving it for another ends the streak. */
  undecided: boolean;
}

export const NO_STATISTICS: Statistics = {
  played: 0,
  won: 0,
  streak: 0,
  bestTime: null,
  bestScore: null,
  undecided: false,
};

export function isStatistics(value: Partial<Statistics> | null): boolean {
  const { played, won, streak, bestTime, bestScore } = value ?? {};
  return [played, won, streak, bestTime ?? 0, bestScore ?? 0].every(Number.isFinite);
}

export function countStart(totals: Statistics): Statistics {
  const streak = totals.undecided ? 0 : totals.streak;
  return { ...totals, played: totals.played + 1, streak, undecided: true };
}

export function countEnd(totals: Statistics, { status, seconds, score }: Result): Statistics {
  const isWin = status === 'won';
  const won = totals.won + Number(isWin);
  return {
    // Two tabs can both finish a game that only one of them began.
    played: Math.max(totals.played, won),
    won,
    streak: isWin ? totals.streak + 1 : 0,
    bestTime: isWin ? Math.min(seconds, totals.bestTime ?? seconds) : totals.bestTime,
    bestScore: score === null ? totals.bestScore : Math.max(score, totals.bestScore ?? score),
    undecided: false,
  };
}
