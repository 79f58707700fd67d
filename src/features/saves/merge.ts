// Adds data from elsewhere to a store: from an earlier format, or from another browser. Adding the
// same data again, or older data, changes nothing. Each function gives whether its write was stored.

import { mergeEntries, type Entry } from '../results/entry.js';
import type { Totals } from '../results/statistics.js';
import type { SavedGame } from './saved-games.js';
import type { Folder } from './store.js';
import type { StoredData } from './stored-data.js';

export function addEntry({ ledger }: StoredData, key: string, entry: Entry): boolean {
  const own = ledger.get(key) ?? {};
  // Of two wins, the one that counts for its day stands. Otherwise what is here already does.
  const win = own.win && !(own.win.isLate && entry.win && !entry.win.isLate) ? own.win : entry.win;
  const { status = entry.status, latestWin = entry.latestWin, window = entry.window } = own;
  const score = own.win || !entry.win ? (own.score ?? entry.score) : entry.score;
  return ledger.set(key, { ...mergeEntries(own, entry), win, status, latestWin, window, score });
}

/** The game that was played later stands, and every series that led to either leads to it. */
export function addGame({ games }: StoredData, key: string, game: SavedGame): boolean {
  const own = games.get(key);
  const later = own && own.playedAt >= game.playedAt ? own : game;
  const lastUsed = { ...own?.lastUsed };
  for (const [series, at] of Object.entries(game.lastUsed))
    lastUsed[series] = Math.max(at, lastUsed[series] ?? 0);
  return games.set(key, { ...later, lastUsed });
}

const playedIn = ({ tallies }: Totals): number =>
  Object.values(tallies).reduce((sum, { played, won }) => sum + played + won, 0);

/** Totals under one key come from one source, so the larger are the later. */
export function addTotals({ totals }: StoredData, key: string, added: Totals): boolean {
  const own = totals.get(key);
  const summed = new Set(totals.values().flatMap(({ deals = [] }) => deals));
  // Two browsers may each have summed up the same deals, which must not count twice.
  if (!own && added.deals?.some((deal) => summed.has(deal))) return true;
  return totals.set(key, own && playedIn(own) >= playedIn(added) ? own : added);
}

/** For choices and the like, where what is here already stands. */
export const addUnlessSet = <Value>(folder: Folder<Value>, key: string, value: Value): boolean =>
  folder.set(key, folder.get(key) ?? value);
