// How a daily game stands on each day, as the ledger has it.

import { gamesIn } from '../../elements/shared/registry.js';
import type { Season } from '../../engine/day.js';
import type { GameStatus } from '../../engine/result.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { digest, SEASON, type Entry, type Win } from '../results/entry.js';
import type { Results } from '../results/results.js';
import type { Totals } from '../results/statistics.js';
import type { WonDays } from './days.js';

export interface DayResult {
  readonly status: GameStatus;
  readonly win?: Win;
}

/**
 * Another daily game on the same page has days of its own, and so has a season such as an advent calendar.
 * Any other day counts for the streak, as a site may well give each day a post with other rules.
 */
function entriesForStreak<T extends GameTypes>(results: Results<T>): [string, Entry][] {
  const [own, ownPage] = [results.series, digest(results.address())];
  const others = results.otherSeries();
  return [...results.ledger.entries()].filter(([key, { day, series = own, page }]) => {
    if (!day) return false;
    if (series === own) return true;
    const isSeparate = series.endsWith(SEASON) || own.endsWith(SEASON);
    const isHere = page === ownPage || key === results.current?.key;
    return !others.includes(series) && (isHere || !isSeparate);
  });
}

/**
 * The days of this very game, through any edit of its rules and any move to another page. Other rules
 * on another page make another game only if the two have been dealt on the same day.
 */
function ownEntries<T extends GameTypes>(results: Results<T>): [string, Entry][] {
  const [ownSeries, ownPage] = [results.series, digest(results.address())];
  const entries = entriesForStreak(results);
  const isSurelyOwn = ([key, { series = ownSeries, page }]: [string, Entry]): boolean =>
    series === ownSeries || page === ownPage || key === results.current?.key;
  const ownDays = new Set([
    results.current?.day,
    ...entries.filter(isSurelyOwn).map(([, { day }]) => day),
  ]);
  const rivals = new Set(
    entries.flatMap((each) =>
      !isSurelyOwn(each) && ownDays.has(each[1].day) ? each[1].series : [],
    ),
  );
  return entries.filter((each) => isSurelyOwn(each) || !rivals.has(each[1].series));
}

/** A day that was won on time stays so. */
function wonDaysIn(entries: [string, Entry][], totals: readonly Totals[]): WonDays {
  const days: Record<string, boolean> = {};
  for (const [day, isOnTime] of totals.flatMap((each) => Object.entries(each.days ?? {})))
    days[day] ||= isOnTime;
  for (const [, { day, win }] of entries) if (win) days[day!] ||= !win.isLate;
  return days;
}

/** The marks of the calendar. */
export const wonDays = <T extends GameTypes>(
  results: Results<T>,
  totals: readonly Totals[] = [],
): WonDays => wonDaysIn(ownEntries(results), totals);

export const streakDays = <T extends GameTypes>(
  results: Results<T>,
  totals: readonly Totals[] = [],
): WonDays => wonDaysIn(entriesForStreak(results), totals);

/** A win stands, whatever the player has done since. A day has several deals if the author has changed its game. */
export function resultOn<T extends GameTypes>(results: Results<T>, day: string): DayResult {
  const entries = ownEntries(results).flatMap(([, entry]) => (entry.day === day ? entry : []));
  const win = entries.find((entry) => entry.win)?.win;
  if (win) return { status: 'won', win };
  const { current } = results;
  // A game that was played or lost, and then restarted, is still in progress.
  const games =
    current?.day === day ? [{ ...results.entry, status: current.game.status }] : entries;
  const isPlaying = games.some(
    ({ status, played, losses }) =>
      status === 'playing' || (status === 'ready' && (played || losses)),
  );
  const isLost = games.some(({ status }) => status === 'lost');
  return { status: isPlaying ? 'playing' : isLost ? 'lost' : 'ready' };
}

/** The name of a method that each daily game has. The lists that call it may come from another of our files. */
export const STANDING = Symbol.for('pastimes.standing.2');

/** What a daily game tells those lists of its newest day. */
export interface Standing extends DayResult {
  readonly name: string;
  /** Its number in words, where the author has given a first day. */
  readonly edition: string;
  readonly day: string;
  /** The win in the game's own measure, as words. */
  readonly measure: string;
  /** The day whose game is in hand. */
  readonly shownDay?: string;
  readonly season: Season;
  readonly wonDays: WonDays;
  /** A streak that could not be stored would be gone after a reload, so it is not shown. */
  readonly isStored: boolean;
  /** Brings a day's game into view, by default the newest, and gives it the focus. */
  open(day?: string): Promise<void>;
}

export type DailyGame = HTMLElement & {
  readonly status?: string;
  [STANDING]?(): Standing | undefined;
};

/** Whether a game of another kind has the same heading, which is then the publisher's name and tells no game apart. */
export function sharesHeading(game: Element): boolean {
  const headingOf = (each: Element): string | null =>
    givenText(Reflect.get(each, 'heading') ?? each.getAttribute('heading'));
  return gamesIn(game.getRootNode()).some(
    (other) => other.localName !== game.localName && headingOf(other) === headingOf(game),
  );
}

/** The daily games around an element. One that is still on its way has no standing yet. */
export function dailyGamesAround(element: Element): { game: HTMLElement; standing?: Standing }[] {
  return gamesIn<DailyGame>(element.getRootNode()).flatMap((game) => {
    const standing = game[STANDING]?.();
    const isComing =
      (game.status ?? 'loading') === 'loading' && game.matches('[seed=daily i]:not([replay])');
    return standing || isComing ? { game, standing } : [];
  });
}
