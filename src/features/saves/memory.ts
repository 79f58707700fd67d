import { GameError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import { fixedDeal, placeIn, type Pack } from '../../engine/pack.js';
import { peekClaim, readRecordHead } from '../../engine/record-reader.js';
import type { Origin } from '../../engine/record.js';
import { restoreGame } from '../../engine/restore.js';
import type { GameTypes } from '../../engine/rules.js';
import { runSliced } from '../../engine/search.js';
import { givenText } from '../../engine/text.js';
import type { Memory, Place } from '../../session/dealer.js';
import type { Arrival } from '../../session/phase.js';
import type { Choices } from '../../session/setup.js';
import type { Core } from '../core.js';
import { SAME_SITTING_MS } from '../daily/days.js';
import type { Standing } from '../daily/standing.js';
import { dealOf } from './entry.js';
import { Bookmark, SavedGames, versionOf, type Surroundings } from './games.js';
import { Ledger } from './ledger.js';
import { oldDigest, readOldStore, wasBare, type OldStore } from './old-formats.js';
import { Folder, isPlainObject, Store, type StorageAccess } from './store.js';

/** Reads one store: the player's choices, the game to open, and what is known of a deal. It writes nothing. */
export class StoredMemory<T extends GameTypes> implements Memory<T> {
  readonly store: Store;
  readonly ledger: Ledger;
  readonly games: SavedGames;
  /** Under `options`, the looks and the sound. Under a page's name, the rules chosen for it. */
  readonly choices: Folder<Choices>;
  /** Under `wins`, the latest of those that are for a leaderboard. */
  readonly scores: Folder<readonly object[]>;
  /** The stores of earlier formats, the one played last at the end. */
  old: OldStore[] = [];
  /** The key of a game to open next, whatever was played last. */
  wanted?: string;
  /** For each game that it has handed out: how its saved game stood then, and where its time limit begins. */
  readonly handed = new WeakMap<Game<T>, { version?: string; limitFrom?: number }>();

  readonly #core: Core<T>;
  readonly #surroundings: Surroundings;
  readonly #oldStores: Folder<OldStore>;

  /** An empty `name` is the site's own store. */
  constructor(core: Core<T>, name: string, access: StorageAccess, surroundings: Surroundings) {
    this.#core = core;
    this.#surroundings = surroundings;
    const tag = core.setup.rules.name;
    const store = (this.store = new Store(access));
    const prefix = `pastimes:3:${tag}:${name.replace(/[%:]/g, encodeURIComponent)}:`;
    this.ledger = new Ledger(store, prefix, () => this.old);
    this.games = new SavedGames(store, prefix, () => this.old);
    this.choices = new Folder(
      store,
      `${prefix}choices:`,
      (choices) => isPlainObject(choices) && choices,
    );
    this.scores = new Folder(
      store,
      `${prefix}scores:`,
      (wins) => wins.every(isPlainObject) && wins,
    );
    const readOld = (data: unknown, oldName: string): OldStore => {
      const old = readOldStore(core.setup, oldName, data);
      if (old.fault) store.setAside(`pastimes:${tag}:${oldName}`, old.fault);
      return old;
    };
    this.#oldStores = new Folder(store, `pastimes:${tag}:`, readOld, (each) =>
      name ? each === name : wasBare(each),
    );
    this.reread();
  }

  get hasGames(): boolean {
    return this.games.values.size > 0 || this.old.some(({ games }) => games.length);
  }

  /** Takes in what others have written to a key, or else to any. */
  reread(key?: string | null): void {
    this.store.reread(key);
    const playedAt = ({ games }: OldStore): number => games[0]?.playedAt ?? 0;
    this.old = [...this.#oldStores.values.values()].sort((a, b) => playedAt(a) - playedAt(b));
  }

  bookmark(): Bookmark {
    return new Bookmark(this.#core.setup, this.#surroundings, this.old);
  }

  /** The looks and the sound, which hold for the whole store. */
  options(): Choices {
    const all: Record<string, string> = Object.assign(
      {},
      ...this.old.map(({ options }) => options),
    );
    const shared = Object.entries(all).filter(([name]) => name !== this.#core.setup.hintOption);
    return { ...Object.fromEntries(shared), ...this.choices.get('options') };
  }

  /** The rules that the player chose for a page, and an option that gives hints. */
  choicesFor({ pages, oldName }: Bookmark): Choices {
    const { rules, authored, hintOption = '' } = this.#core.setup;
    const page = oldDigest(rules, authored);
    const own = this.old.find(({ name }) => name === oldName);
    const hint = own?.options[hintOption];
    const chosen =
      this.choices.get(pages[0]) ??
      (own
        ? (own.rules[page] ?? own.rules['*'])
        : this.old.findLast((old) => old.rules[page])?.rules[page]);
    return {
      ...chosen,
      ...(hint && { [hintOption]: hint }),
      ...this.choices.get(`options ${pages.at(-1)}`),
    };
  }

  /** The key of the game that was played last under a bookmark; for a daily game, of that day. */
  latest(bookmark: Bookmark, day?: string): string | undefined {
    const isOfDay = (key: string): boolean =>
      !day || this.games.find(key, bookmark.oldName)?.day === day;
    return bookmark.played(this.games, this.old).find(isOfDay);
  }

  /** How a day's own game stands, whatever its rules were. */
  standingOn(day: string): Pick<Standing, 'status' | 'win'> {
    const deals = this.ledger.dealsOn(day);
    const win = deals.find(([, entry]) => entry.win)?.[1].win;
    if (win) return { status: 'won', win };
    if (deals.some(([deal]) => this.games.get(deal)?.isPlaying)) return { status: 'playing' };
    return { status: deals.some(([, { losses }]) => losses) ? 'lost' : 'ready' };
  }

  async lastGame(place: Place, signal: AbortSignal, pack?: Pack): Promise<Arrival<T> | null> {
    const bookmark = this.bookmark();
    const day = this.#core.setup.isDaily ? (place.seed ?? this.#dayToOpen(bookmark)) : undefined;
    const key = this.wanted ?? this.#inPack(bookmark, this.latest(bookmark, day), pack);
    this.wanted = undefined;
    return key ? this.#open(key, bookmark, signal, (origin) => renumbered(origin, pack)) : null;
  }

  async recognise(given: Arrival<T>, isAnew: boolean, signal: AbortSignal): Promise<Arrival<T>> {
    const { setup, levels } = this.#core;
    const deal = dealOf(setup.rules, given.game.origin);
    const saved = given.how !== 'restored' && (await this.#inPlaceOf(given, deal, isAnew, signal));
    const arrival = saved
      ? { ...given, ...saved, isPaused: given.isPaused ?? saved.isPaused }
      : given;
    const { game, how, timeLimit, pack } = arrival;
    const entry = this.ledger.entry(deal);
    const { elapsed = 0, outAt = 0, win, losses } = entry;
    let { limitFrom = 0 } = entry;
    const isOut = outAt > limitFrom;
    game.absorb({ elapsed });

    // The ledger ends a game that has given way as it ended before. Only New grants another time limit.
    const isOneTry =
      timeLimit && !(['new', 'undo', 'restart'] as const).some((name) => setup.controls.has(name));
    if (how === 'dealt' && isAnew) {
      if (win || isOut || elapsed - limitFrom >= timeLimit!) limitFrom = elapsed;
    } else if (!game.outcome && !win) {
      if (isOut) game.step('time');
      else if (how === 'dealt' && isOneTry && losses) game.step('end');
    }
    game.absorb({ ...entry, hasWon: Boolean(win) && !levels.isUnwonRepeat(game.origin, pack) });
    this.handed.set(game, { ...this.handed.get(game), limitFrom });
    return { ...arrival, timeLimit: timeLimit && timeLimit + limitFrom };
  }

  /** The saved game of a deal that has come, unless the player means to start that deal again. */
  async #inPlaceOf(
    { game, how }: Arrival<T>,
    deal: string,
    isAnew: boolean,
    signal: AbortSignal,
  ): Promise<Arrival<T> | null> {
    const { session, setup } = this.#core;
    const isAsItWas = how === 'dealt' && !isAnew;
    const inHand = session.phase.game && dealOf(setup.rules, session.phase.game.origin);
    if (!isAsItWas && (deal === inHand || (how === 'loaded' && isAnew))) return null;
    const bookmark = this.bookmark();
    // A deal that was first reached by its code now gets its seed.
    const place = game.origin.seed || game.origin.authored ? game.origin : {};
    const saved = await this.#open(bookmark.keyOf(deal), bookmark, signal, () => place);
    const status = saved?.game.status;
    return isAsItWas || status === 'playing' || (!isAnew && status !== 'ready') ? saved : null;
  }

  /** Today, unless the player was in the midst of an earlier day's game a moment ago. */
  #dayToOpen(bookmark: Bookmark): string {
    const { series, time } = this.#core;
    const key = this.latest(bookmark);
    const { day, isPlaying, playedAt = 0 } = (key && this.games.find(key, bookmark.oldName)) || {};
    const isRecent = time.date() - playedAt < SAME_SITTING_MS;
    return day && isPlaying && isRecent && day < series.today ? day : series.today;
  }

  /**
   * The page's own last game, unless the author's file has lost its level since. Failing that, the
   * level that was played last when the others were different.
   */
  #inPack(bookmark: Bookmark, own: string | undefined, pack?: Pack): string | undefined {
    const { rules, authored } = this.#core.setup;
    if (!pack || (own && givenText(authored.layout))) return own;
    const unplaced = { seed: null, round: null, level: null, levels: null, authored: true };
    const keys = new Set(
      pack.map(({ layout, settings }) =>
        bookmark.keyOf(dealOf(rules, { ...unplaced, ...fixedDeal(layout), settings })),
      ),
    );
    if (keys.has(own!)) return own;
    // An author who names a level means that one, whatever was played in another post.
    if (givenText(authored.level)) return undefined;
    const all = [
      ...this.games.values,
      ...this.old.flatMap(({ games }) => games.map((game) => [game.deal, game] as const)),
    ];
    return all
      .filter(([key, { record }]) => keys.has(key) && peekClaim(record)?.level)
      .sort(([, a], [, b]) => b.playedAt - a.playedAt)[0]?.[0];
  }

  async #open(
    key: string,
    bookmark: Bookmark,
    signal: AbortSignal,
    place: (origin: Origin) => Partial<Origin>,
  ): Promise<Arrival<T> | null> {
    const saved = this.games.find(key, bookmark.oldName);
    if (!saved) return null;
    const { record, isPaused, previous, recipe } = saved;
    try {
      const restoring = restoreGame(
        [this.#core.setup.rules],
        record,
        place(readRecordHead(record).origin),
      );
      const game = await runSliced(restoring, signal);
      game.recipe = recipe;
      this.handed.set(game, { version: versionOf(saved) });
      return { game, how: 'restored', isPaused, previous };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.games.setAside(key, error);
      return null;
    }
  }
}

/** The number that a saved level has now. */
function renumbered({ layout, level }: Origin, pack: Pack = []): Partial<Origin> {
  const isUnmoved = pack[(level ?? 1) - 1]?.layout === layout;
  const now = isUnmoved ? (level ?? 1) : pack.findIndex((each) => each.layout === layout) + 1;
  return now ? placeIn(pack, now) : {};
}
