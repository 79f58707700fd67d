import type { Choices } from '../../session/setup.js';
import { mergeRecords, type LevelRecords } from '../levels/progress.js';
import { digest, type Entry } from '../results/entry.js';
import { countEntry, entriesIn, NO_TALLY, shortKey, type Totals } from '../results/statistics.js';
import { SavedGames } from './saved-games.js';
import { Folder, isPlainObject, Store, type StorageAccess } from './store.js';

/** Once so many entries can be summed up into totals, they are. */
export const ENTRIES_TO_SUM = 200;

export const keyPrefix = (format: number, tag: string, name: string): string =>
  `pastimes:${format}:${tag}:${name.replace(/[%:]/g, encodeURIComponent)}:`;

/** A page whose games are kept apart from those of other pages with the same attributes. */
export interface SeparatePage {
  /** Choices that convert.ts has yet to file under that page's keys. */
  readonly unclaimed?: {
    readonly rules: Readonly<Record<string, Choices>>;
    readonly hint?: string;
  };
}

/** All that is stored for one kind of game under one `persist` name. This is storage format 4. */
export class StoredData {
  readonly store: Store;
  readonly ledger: Folder<Entry>;
  readonly totals: Folder<Totals>;
  readonly games: SavedGames;
  /** Under `options`, the looks and the sound. Under a page's key, the rules chosen there. */
  readonly choices: Folder<Choices>;
  /** Under `wins`, the latest of those that are for a leaderboard. */
  readonly scores: Folder<readonly object[]>;
  readonly pages: Folder<SeparatePage>;
  /** Whether this visit has converted what earlier releases stored. */
  isConverted = false;

  /** An empty `name` is the site's own store. */
  constructor(
    readonly tag: string,
    readonly name: string,
    access: StorageAccess,
  ) {
    const store = (this.store = new Store(access));
    const prefix = keyPrefix(4, tag, name);
    this.ledger = new Folder(store, `${prefix}deal:`);
    this.totals = new Folder(store, `${prefix}totals:`, (totals) => isPlainObject(totals.tallies));
    this.games = new SavedGames(store, `${prefix}game:`);
    this.choices = new Folder(store, `${prefix}choices:`);
    this.scores = new Folder(store, `${prefix}scores:`, (wins) => wins.every(isPlainObject));
    this.pages = new Folder(store, `${prefix}page:`);
    store.reread();
  }

  /** Whether convert.ts has anything to do. */
  get needsConversion(): boolean {
    const older = [keyPrefix(3, this.tag, this.name), `pastimes:${this.tag}:${this.name}`];
    const isOlder = (key: string): boolean => older.some((prefix) => key.startsWith(prefix));
    return (
      (!this.isConverted && this.store.keys().some(isOlder)) ||
      [...this.games.values(), ...this.pages.values()].some(({ unclaimed }) => unclaimed)
    );
  }

  get levels(): LevelRecords {
    return mergeRecords(
      [...this.totals.values(), ...this.ledger.values()].map(({ levels }) => levels),
    );
  }

  /** Sums up the entries of random deals whose games are gone, but for those that the streak rests on. */
  sumUp(tally: string): void {
    const entries = entriesIn(tally, this.ledger, this.totals.values());
    const streakStart = entries
      .slice(0, -1)
      .findLastIndex(([, { win }]) => !win || win.isAfterLoss);
    const saved = new Set([...this.games.entries()].map(([key]) => shortKey(key)));
    const spare = entries
      .slice(0, Math.max(0, streakStart))
      .filter(
        ([key, entry]) => entry.isRandom && !entry.playedInTotals && !saved.has(shortKey(key)),
      );
    if (spare.length < ENTRIES_TO_SUM) return;

    const deals = spare.map(([key]) => shortKey(key));
    const isStored = this.totals.set(digest(deals.join()), {
      tallies: {
        [tally]: { ...spare.map(([, entry]) => entry).reduce(countEntry, NO_TALLY), streak: 0 },
      },
      levels: mergeRecords(spare.map(([, { levels }]) => levels)),
      deals,
    });
    if (isStored) for (const [key] of spare) this.ledger.remove(key);
  }
}
