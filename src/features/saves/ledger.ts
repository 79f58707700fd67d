import { addDays, bestDayStreak, dayStreak, type WonDays } from '../daily/days.js';
import { mergePeaks, type Peaks } from '../levels/progress.js';
import { addTallies, countEntry, mergeEntries, NO_TALLY, type Entry, type Tally } from './entry.js';
import type { OldStore } from './old-formats.js';
import { Folder, isPlainObject, type Store } from './store.js';

/** A player's figures under one set of rules. The streaks of days are those of the whole store. */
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

/** What is left of the entries that have been folded. */
interface Totals {
  readonly tallies: Readonly<Record<string, Tally>>;
  readonly peaks: Peaks;
  /** The deals that were folded last. Another tab may still see their entries. */
  readonly deals: readonly string[];
}

/** Once there are so many entries that can be folded, they are. */
export const MOST_UNFOLDED = 200;

/** A game that was begun on its own day may be finished on the next. */
export const isOnTime = ({ day, begunOn }: Entry, date: string): boolean =>
  date <= day! || (begunOn! <= day! && date === addDays(day!, 1));

/** An entry for each deal that the player has acted on. All results are read from it. */
export class Ledger {
  readonly #entries: Folder<Entry>;
  readonly #totals: Folder<Totals>;
  readonly #old: () => OldStore[];

  /** `old` gives the stores of earlier formats, the one played last at the end. */
  constructor(store: Store, prefix: string, old: () => OldStore[]) {
    this.#entries = new Folder(store, `${prefix}deal:`, (entry) => isPlainObject(entry) && entry);
    this.#totals = new Folder(
      store,
      `${prefix}totals:`,
      (totals) => isPlainObject(totals.tallies) && Array.isArray(totals.deals) && totals,
    );
    this.#old = old;
  }

  get peaks(): Peaks {
    const holders = [...this.#old(), this.#folded, ...this.#entries.values.values()];
    return mergePeaks(holders.map((each) => each?.peaks));
  }

  /** Whatever each day's rules were. A day that was won on time stays so. */
  get wonDays(): WonDays {
    const days: Record<string, boolean> = {};
    for (const old of this.#old()) for (const [day, onTime] of old.days) days[day] ||= onTime;
    for (const entry of this.#entries.values.values()) {
      if (entry.day && entry.win?.on) days[entry.day] ||= isOnTime(entry, entry.win.on);
    }
    return days;
  }

  /** The deals that have been a day's game. There are several if its rules were changed. */
  dealsOn(day: string): [deal: string, entry: Entry][] {
    return [...this.#entries.values].filter(([, entry]) => entry.day === day);
  }

  /** It is empty for a deal that the player has never acted on. */
  entry(deal: string): Entry {
    return this.#withOld(deal, this.#entries.get(deal) ?? {});
  }

  note(deal: string, news: Entry): void {
    this.#entries.set(deal, mergeEntries(this.entry(deal), news));
  }

  /** Notes what an earlier release's tab has just counted, which that tab will forget with its game. */
  keepOld(): void {
    for (const deal of this.#old().flatMap(({ entries }) => Object.keys(entries))) {
      if (this.#entries.values.has(deal)) this.note(deal, {});
    }
  }

  tally(name: string): Tally {
    const folded = this.#folded?.tallies[name] ?? NO_TALLY;
    const before = this.#old()
      .flatMap(({ tallies }) => tallies[name] ?? [])
      .reduce(addTallies, folded);
    return this.#played(name).reduce((tally, [, entry]) => countEntry(tally, entry), before);
  }

  statistics(name: string, today: string): Statistics {
    const { played, won, streak, bestTime, bestScore } = this.tally(name);
    const days = this.wonDays;
    const streaks = { dayStreak: dayStreak(days, today), bestDayStreak: bestDayStreak(days) };
    return { played, won, streak, bestTime, bestScore, ...streaks };
  }

  /** Folds the random deals that are not in `saved` into totals, but for those that the streak rests on. */
  fold(name: string, saved: (deal: string) => boolean): void {
    const played = this.#played(name);
    const streakStart = played.slice(0, -1).findLastIndex(([, { win }]) => !win || win.isAfterLoss);
    const spare = played
      .slice(0, Math.max(0, streakStart))
      .filter(([deal, { isRandom, oldPlayed }]) => isRandom && !oldPlayed && !saved(deal));
    if (spare.length < MOST_UNFOLDED) return;

    const { tallies = {}, peaks, deals: last = [] } = this.#totals.get('all') ?? {};
    const entries = spare.map(([, entry]) => entry);
    const deals = spare.map(([deal]) => deal);
    const tally = { ...entries.reduce(countEntry, tallies[name] ?? NO_TALLY), streak: 0 };
    for (const deal of last) this.#entries.remove(deal);
    const all = mergePeaks([peaks, ...entries.map((entry) => entry.peaks)]);
    const isWritten = this.#totals.set('all', {
      tallies: { ...tallies, [name]: tally },
      peaks: all,
      deals,
    });
    if (isWritten) for (const deal of deals) this.#entries.remove(deal);
  }

  get #folded(): Totals | undefined {
    return this.#totals.values.get('all');
  }

  #withOld(deal: string, entry: Entry): Entry {
    const old = this.#old().flatMap(({ entries }) => entries[deal] ?? []);
    return old.reduce<Entry>(mergeEntries, entry);
  }

  /** In the order of a streak. Against the clock, a look at a deal gives it a place there, even without a move. */
  #played(name: string): [deal: string, entry: Entry][] {
    const folded = new Set(this.#folded?.deals);
    return [...this.#entries.values]
      .filter(
        ([deal, { tally, played, window, at }]) =>
          (played || (window && at)) && tally === name && !folded.has(deal),
      )
      .map(([deal, entry]): [string, Entry] => [deal, this.#withOld(deal, entry)])
      .sort(([, one], [, other]) => one.at! - other.at!);
  }
}
