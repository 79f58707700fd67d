import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import type { LeftGame } from '../../session/phase.js';
import { mergeRecords } from '../levels/progress.js';
import { digest } from '../results/entry.js';
import { Folder, isPlainObject, type Store } from './store.js';

export const MAX_GAMES = 100;

export interface SavedGame {
  readonly record: string;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
  readonly isPlaying?: boolean;
  readonly isPaused?: boolean;
  /** Whether no attribute deals it again, so that only `lastUsed` leads to it. */
  readonly isRandom?: boolean;
  /** What deals it again, for a challenge. */
  readonly recipe?: string;
  /** A digest of its moves, by which another tab sees that it has changed. */
  readonly movesDigest?: string;
  /** The date that is its seed. */
  readonly day?: string;
  readonly previous?: LeftGame;
  /** When it was last played, by the key of each series that it was played in. A page opens the latest game of its series. */
  readonly lastUsed: Readonly<Record<string, number>>;
  /** For a converted game whose page has not been visited since: what convert.ts finds that page by. It is never evicted. */
  readonly unclaimed?: { readonly page: string; readonly setup: number; readonly rules?: string };
}

const lastUse = ({ lastUsed }: SavedGame): number => Math.max(0, ...Object.values(lastUsed));

export const movesDigestOf = <T extends GameTypes>(game: Game<T>): string =>
  digest(`${game.startLayout} ${game.cursor} ${game.moves.map(({ move }) => move)}`);

/** It changes whenever another element that shows the game would have to catch up. */
export const versionOf = (saved?: Partial<SavedGame>): string | undefined =>
  saved && `${saved.movesDigest ?? saved.record} ${Boolean(saved.isPaused)}`;

/** Games by the key of their deal. */
export class SavedGames extends Folder<SavedGame> {
  constructor(store: Store, prefix: string) {
    super(store, prefix, (game) => typeof game.record === 'string' && isPlainObject(game.lastUsed));
  }

  get isOverfull(): boolean {
    return this.values().filter(({ unclaimed }) => !unclaimed).length > MAX_GAMES;
  }

  /** A time later than every game's last use, even if the clock stands still or has been set back. */
  nextTime(now: number): number {
    return Math.max(now, ...this.values().map((game) => lastUse(game) + 1));
  }

  /** The games of a series, the latest first. */
  playedIn(series: string): [key: string, game: SavedGame][] {
    return [...this.entries()]
      .filter(([, { lastUsed }]) => series in lastUsed)
      .sort(([, one], [, other]) => other.lastUsed[series] - one.lastUsed[series]);
  }

  /**
   * Removes the game that will be missed least, and gives whether there was one. First go random deals
   * that no page leads to any more, then finished games, and among equals the one played longest ago.
   * The game that a page would open, and any in progress, go only if `mayBeWanted`.
   */
  evict(keptKey: string | undefined, mayBeWanted: boolean): boolean {
    const games = [...this.entries()].sort(([, a], [, b]) => lastUse(a) - lastUse(b));
    const latest = mergeRecords(games.map(([, { lastUsed }]) => lastUsed));
    const worth = ({ lastUsed, isRandom, isPlaying }: SavedGame): number => {
      const isLatest = Object.entries(lastUsed).some(([series, at]) => at === latest[series]);
      return isRandom && !isLatest ? 0 : isPlaying ? 3 : isLatest ? 2 : 1;
    };
    const [first] = games
      .filter(
        ([key, game]) => key !== keptKey && !game.unclaimed && (mayBeWanted || worth(game) < 2),
      )
      .sort(([, a], [, b]) => worth(a) - worth(b));
    if (first) this.remove(first[0]);
    return Boolean(first);
  }
}
