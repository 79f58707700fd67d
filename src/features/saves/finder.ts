import { GameError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import { fixedDeal, placeIn, type Pack } from '../../engine/pack.js';
import { peekClaim, readRecordHead } from '../../engine/record-reader.js';
import type { Origin } from '../../engine/record.js';
import { restoreGame } from '../../engine/restore.js';
import type { GameTypes } from '../../engine/rules.js';
import { runSliced } from '../../engine/search.js';
import { givenText } from '../../engine/text.js';
import type { GameRequest, Memory } from '../../session/dealer.js';
import type { Arrival } from '../../session/phase.js';
import type { Core } from '../core.js';
import { boardKey, TIMED } from '../results/entry.js';
import { SAME_SITTING_MS } from '../results/results.js';
import { PageKeys, type Surroundings } from './page-keys.js';
import { versionOf, type SavedGame } from './saved-games.js';
import type { StoredData } from './stored-data.js';

/** Finds the saved game that an element should open. It writes nothing. */
export class GameFinder<T extends GameTypes> implements Memory<T> {
  /** The key of a game to open next, whatever was played last. */
  wanted?: string;
  /** For each game that it has opened, the version of the save that it came from. */
  readonly versions = new WeakMap<Game<T>, string | undefined>();

  readonly #core: Core<T>;
  readonly #data: StoredData;

  constructor(
    core: Core<T>,
    data: StoredData,
    readonly surroundings: Surroundings,
  ) {
    this.#core = core;
    this.#data = data;
  }

  /** The keys for the attributes and the choices as they are now. */
  pageKeys(): PageKeys {
    return new PageKeys(this.#core.setup, this.surroundings, this.#data);
  }

  /** The key of the game that was played last on a page; with `day`, among that day's games. */
  latest(keys: PageKeys, day?: string): string | undefined {
    const isHere = ([key, game]: [string, SavedGame]): boolean =>
      key.includes(TIMED) === this.#isTimed && (!day || game.day === day);
    return keys.series.flatMap((series) => this.#data.games.playedIn(series)).find(isHere)?.[0];
  }

  async lastGame(
    { place, from }: GameRequest,
    signal: AbortSignal,
    pack?: Pack,
  ): Promise<Arrival<T> | null> {
    const { isDaily, controls } = this.#core.setup;
    const keys = this.pageKeys();
    const day = isDaily ? (place.seed ?? this.#dayToOpen(keys)) : undefined;
    const key = this.wanted ?? this.#inPack(keys, this.latest(keys, day), pack);
    this.wanted = undefined;
    const last = key ? await this.#open(key, signal, (origin) => renumbered(origin, pack)) : null;
    // A player who picks other rules wants a game to play, if the page allows them another.
    return from && last?.game.outcome && controls.has('new') ? null : last;
  }

  async savedInPlaceOf(
    arrival: Arrival<T>,
    isAnew: boolean,
    signal: AbortSignal,
  ): Promise<Arrival<T> | null> {
    const { results } = this.#core;
    const { game, how } = arrival;
    const deal = results.keyOf(arrival);
    const wantsItAsLeft = how === 'dealt' && !isAnew;
    const startsAgain = deal === results.current?.key || (how === 'loaded' && isAnew);
    if (how === 'restored' || (!wantsItAsLeft && startsAgain)) return null;
    // A deal that was first reached by its code now gets its seed.
    const place = game.origin.seed || game.origin.authored ? game.origin : {};
    const saved = await this.#open(this.pageKeys().gameKey(deal), signal, () => place);
    const status = saved?.game.status;
    return wantsItAsLeft || status === 'playing' || (!isAnew && status !== 'ready') ? saved : null;
  }

  get #isTimed(): boolean {
    return givenText(this.#core.setup.authored['time-limit']) !== null;
  }

  /** Today, unless the player was in the midst of an earlier day's game a moment ago. */
  #dayToOpen(keys: PageKeys): string {
    const { series, time } = this.#core;
    const key = this.latest(keys);
    const { day, isPlaying, playedAt = 0 } = (key && this.#data.games.get(key)) || {};
    const isRecent = time.date() - playedAt < SAME_SITTING_MS;
    return day && isPlaying && isRecent && day < series.latestDay ? day : series.latestDay;
  }

  /**
   * The page's own last game, unless the author's file has lost its level since. Failing that, the
   * level that was played last when the others were different.
   */
  #inPack(keys: PageKeys, own: string | undefined, pack?: Pack): string | undefined {
    const { rules, authored } = this.#core.setup;
    if (!pack || (own && givenText(authored.layout))) return own;
    const unplaced = { seed: null, round: null, level: null, levels: null, authored: true };
    const keysOfLevels = new Set(
      pack.map(({ layout, settings }) => {
        const board = boardKey(rules, { ...unplaced, ...fixedDeal(layout), settings });
        return keys.gameKey(board + (this.#isTimed ? TIMED : ''));
      }),
    );
    if (keysOfLevels.has(own!)) return own;
    // An author who names a level means that one, whatever was played in another post.
    if (givenText(authored.level)) return undefined;
    return [...this.#data.games.entries()]
      .filter(([key, { record }]) => keysOfLevels.has(key) && peekClaim(record)?.level)
      .sort(([, a], [, b]) => b.playedAt - a.playedAt)[0]?.[0];
  }

  async #open(
    key: string,
    signal: AbortSignal,
    place: (origin: Origin) => Partial<Origin>,
  ): Promise<Arrival<T> | null> {
    const { games } = this.#data;
    const saved = games.get(key);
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
      this.versions.set(game, versionOf(saved));
      return { game, how: 'restored', isPaused, previous };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      games.setAside(key, error);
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
