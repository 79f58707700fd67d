// The games that are saved, and which of them a page opens.

import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import type { LeftGame } from '../../session/phase.js';
import type { Choices, Setup } from '../../session/setup.js';
import { mergePeaks } from '../levels/progress.js';
import { digest, rulesText } from './entry.js';
import { oldDigest, type OldGame, type OldStore } from './old-formats.js';
import { Folder, isPlainObject, type Store } from './store.js';

/** The games that a store holds. Those of earlier formats come on top, and never give way. */
export const MAX_GAMES = 100;

export interface SavedGame {
  readonly record: string;
  /** In milliseconds since 1970. */
  readonly playedAt: number;
  readonly isPlaying?: boolean;
  readonly isPaused?: boolean;
  /** Whether nothing but a bookmark leads to it. */
  readonly isRandom?: boolean;
  /** What deals it again, for a challenge. */
  readonly recipe?: string;
  /** A digest of its moves, by which another tab sees that it is behind. */
  readonly line?: string;
  /** The date that is its seed. */
  readonly day?: string;
  readonly previous?: LeftGame;
  /** For each series that it was played in, when. A page opens the latest game of its series. */
  readonly bookmarks?: Readonly<Record<string, number>>;
}

const lastUse = ({ bookmarks }: SavedGame): number => Math.max(...Object.values(bookmarks!));

export const lineOf = <T extends GameTypes>(game: Game<T>): string =>
  digest(`${game.startLayout} ${game.cursor} ${game.moves.map(({ move }) => move)}`);

/** All of a saved game that another element would have to catch up with. */
export const versionOf = (saved?: Partial<SavedGame>): string | undefined =>
  saved && `${saved.line ?? saved.record} ${Boolean(saved.isPaused)}`;

/** What only the page knows of an element. */
export interface Surroundings {
  /** Its number, from 0, among the elements that ask for the same thing and must stay separate games. */
  seat(request: string): number;
  /** The names that earlier formats may have filed it under, and those of the other elements. */
  oldNames(): { own: string[]; others: string[] };
}

/** What an element's attributes lead to. It keeps them as they were when it was made. */
export class Bookmark {
  readonly seat: number;
  /**
   * The names of the player's choices here, and of the series that those lead to. A page that had a
   * store of its own in an earlier format has a second name for each, which comes first.
   */
  readonly pages: string[];
  readonly series: string[];
  readonly oldName?: string;

  readonly #others: string[];
  readonly #isOldGame: (game: OldGame) => boolean;

  constructor(setup: Setup<GameTypes>, surroundings: Surroundings, old: OldStore[]) {
    const { rules, authored, given, choices, isDaily } = setup;
    const [seed, layout, src, level, limit] = ['seed', 'layout', 'src', 'level', 'time-limit'].map(
      (name) => givenText(authored[name]),
    );
    const isRandom = !seed && !layout && !src;
    // The rules in force, however they were spelled. A number that the game would pick is the same at first only.
    const ruled = (chosen: Choices): string[] => [
      rulesText(setup.plan(chosen)),
      ...Object.entries(rules.settings).flatMap(([name, { isAutomatic }]) =>
        isAutomatic ? (givenText(chosen[name] || authored[name]) ?? '') : [],
      ),
    ];
    // A page that allows one game, or sets a time, must not open what another has let the player begin.
    const terms = [isRandom && !!limit, (seed || limit) && setup.controls.has('new')];
    const request = [
      ruled({}),
      isDaily || seed,
      layout ?? src,
      level,
      terms,
      givenText(authored.schedule),
    ].join();
    const { own, others } = surroundings.oldNames();
    this.seat = seed ? 0 : surroundings.seat(request);
    this.oldName = own.find((name) => old.some((store) => store.name === name));
    this.pages = [...(this.oldName ? [this.oldName] : []), ''].map((name) =>
      digest(`${request} ${this.seat} ${name}`),
    );
    this.series = this.pages.map((page) => digest(page + ruled(choices)));
    this.#others = others;
    const planned = isRandom && !limit && !level && rulesText(setup.plannedRules);
    this.#isOldGame = (game) =>
      game.rules === planned ||
      game.setup === oldDigest(rules, given, isDaily ? game.day : undefined);
  }

  /** Twins have a game each, even of the same deal. */
  keyOf(deal: string): string {
    return this.seat ? `${deal} ${this.seat}` : deal;
  }

  /** The keys of the games that were played here, the latest first. */
  played(games: SavedGames, old: OldStore[]): string[] {
    const marked = (series: string, isOurs: (name: string) => boolean): string[] =>
      [
        ...[...games.values].map(([key, { bookmarks }]) => ({ key, at: bookmarks?.[series] })),
        ...old
          .flatMap(({ name, games: all }) => (isOurs(name) ? all.filter(this.#isOldGame) : []))
          .map(({ deal, playedAt }) => ({ key: this.keyOf(deal), at: playedAt })),
      ]
        .filter(({ at }) => at !== undefined)
        .sort((one, other) => other.at! - one.at!)
        .map(({ key }) => key);
    // Twins shared the store of a post, but had one each on a plain page.
    const hasOwn = this.oldName && (!this.seat || this.oldName.includes('#'));
    return [
      ...(this.oldName ? marked(this.series[0], (name) => !!hasOwn && name === this.oldName) : []),
      ...marked(this.series.at(-1)!, (name) => !this.seat && !this.#others.includes(name)),
    ];
  }
}

/** Games by their deal. */
export class SavedGames extends Folder<SavedGame> {
  readonly #old: () => OldStore[];

  constructor(store: Store, prefix: string, old: () => OldStore[]) {
    super(
      store,
      `${prefix}game:`,
      (game) => typeof game.record === 'string' && isPlainObject(game.bookmarks) && game,
    );
    this.#old = old;
  }

  /** Later than every bookmark, even if the clock stands still or has been set back. */
  stamp(now: number): number {
    const old = this.#old().at(-1)?.games[0]?.playedAt ?? 0;
    return Math.max(now, old + 1, ...[...this.values.values()].map((game) => lastUse(game) + 1));
  }

  /** The game as it was last played in any format. Among old stores, the page's own comes first. */
  find(key: string, oldName?: string): SavedGame | undefined {
    const [deal] = key.split(' ');
    const holding = this.#old().filter(({ games }) => games.some((game) => game.deal === deal));
    const store =
      holding.find(({ name }) => name === oldName) ?? (key === deal ? holding.at(-1) : undefined);
    const old = store?.games.find((game) => game.deal === deal);
    const own = this.get(key);
    return old && old.playedAt > (own?.playedAt ?? -1) ? old : own;
  }

  holds(deal: string): boolean {
    return [...this.values.keys()].some((key) => key.startsWith(deal));
  }

  /**
   * Removes the game that is missed least, and gives whether there was one. First go random deals that
   * no page leads to any more, then finished games, and among equals the one played longest ago. The
   * game that a page would open, and any in progress, go only if they `mayBeWanted`.
   */
  giveWay(kept: string | undefined, mayBeWanted: boolean): boolean {
    const games = [...this.values].sort(([, a], [, b]) => lastUse(a) - lastUse(b));
    const latest = mergePeaks(games.map(([, { bookmarks }]) => bookmarks));
    const worth = ({ bookmarks, isRandom, isPlaying }: SavedGame): number => {
      const isLatest = Object.entries(bookmarks!).some(([series, at]) => at === latest[series]);
      return isRandom && !isLatest ? 0 : isPlaying ? 3 : isLatest ? 2 : 1;
    };
    const [first] = games
      .filter(([key, game]) => key !== kept && (mayBeWanted || worth(game) < 2))
      .sort(([, a], [, b]) => worth(a) - worth(b));
    if (first) this.remove(first[0]);
    return Boolean(first);
  }
}
