import { isDate } from '../../engine/day.js';
import { isFixed } from '../../engine/deal.js';
import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import { whenFetched } from '../../session/on-demand.js';
import type { Notice } from '../../session/phase.js';
import type { Choices } from '../../session/setup.js';
import type { Core } from '../core.js';
import { bestDayStreak, dayStreak } from '../daily/days.js';
import { streakDays } from '../daily/standing.js';
import { tallyOf, type Statistics, type Tally } from '../results/statistics.js';
import { GameFinder } from './finder.js';
import type { PageKeys, Surroundings } from './page-keys.js';
import { movesDigestOf, versionOf } from './saved-games.js';
import type { StoredData } from './stored-data.js';

/** A record takes as long to write as the game is long, so a long game is written at intervals. */
const LONG_GAME_MOVES = 300;
const LONG_GAME_DELAY_MS = 1000;

/** Where the game in hand is saved. It is worked out when the game comes, since the attributes may change. */
interface Slot<T extends GameTypes> {
  readonly game: Game<T>;
  readonly key: string;
  readonly page: PageKeys;
  readonly choices: Choices;
  /** On a daily page, the date of the game. */
  readonly day?: string;
  /** Whether it is a friend's game, which must not become the one that the page opens. */
  readonly isVisit: boolean;
  /** The version of its save, and the key of the page's latest game, as this element last read or wrote them. */
  version?: string;
  latest?: string;
}

/**
 * Saves one element's games and choices, and stores its ledger. It never writes over a game that it
 * has not seen: a tab that is behind catches up instead, and its hints, losses and wins still count.
 */
export class Saves<T extends GameTypes> {
  readonly finder: GameFinder<T>;
  readonly #core: Core<T>;
  #slot?: Slot<T>;
  /** The key of the choices that were last restored. */
  #restoredChoices?: string;
  #cancelDelayedSave?: () => void;

  constructor(
    core: Core<T>,
    readonly data: StoredData,
    surroundings: Surroundings,
  ) {
    this.#core = core;
    this.finder = new GameFinder(core, data, surroundings);
    core.results.ledger = data.ledger;
    core.results.isOutdated = () => this.#isOutdated;
  }

  /** Under the present game's rules. */
  get statistics(): Statistics | null {
    const { results, series } = this.#core;
    if (!results.current) return null;
    const { played, won, streak, bestTime, bestScore } = this.#tally;
    const days = streakDays(results, this.data.totals.values());
    const streaks = {
      dayStreak: dayStreak(days, series.today),
      bestDayStreak: bestDayStreak(days),
    };
    return { played, won, streak, bestTime, bestScore, ...streaks };
  }

  /** `undefined` unless the present game's rules keep a running total. */
  get totalScore(): number | undefined {
    const { results, setup } = this.#core;
    const settings = results.current?.game.origin.settings;
    return settings && setup.rules.hasRunningTotal?.(settings)
      ? (this.#tally.totalScore ?? 0)
      : undefined;
  }

  /** Runs before each game is looked for. On coming to a page, it restores the player's choices and levels. */
  async prepare(): Promise<void> {
    const { setup, levels } = this.#core;
    const { data, finder } = this;
    const converter = data.needsConversion ? await whenFetched(import('./convert.js')) : undefined;
    converter?.convert(data, setup);
    const page = finder.pageKeys();
    converter?.claimChoices(data, setup, page);
    const [own, shared] = [page.choices[0], page.choices.at(-1)];
    if (this.#restoredChoices !== shared) {
      this.#restoredChoices = shared;
      const stored = ['options', own, `options ${shared}`].map((key) => data.choices.get(key));
      setup.setChoices(Object.assign({}, ...stored));
      levels.merge(data.levels);
    }
    converter?.claimGames(data, setup, finder.pageKeys(), finder.surroundings);
  }

  /** Saves the ledger's current game from now on. It is first written when the player acts. */
  track(): void {
    const { results, series, setup } = this.#core;
    const { game, key: deal } = results.current!;
    const page = this.finder.pageKeys();
    const key = page.gameKey(deal);
    const day = series.seedDate;
    this.#slot = {
      game,
      key,
      page,
      choices: setup.ruleChoices,
      day,
      isVisit: series.isVisiting,
      version:
        this.finder.versions.get(game) ??
        versionOf(this.data.games.get(key) ?? { movesDigest: movesDigestOf(game) }),
      latest: this.finder.latest(page, day),
    };
    this.#restoredChoices = page.choices.at(-1);
  }

  onNotice(notice: Notice<T>): void {
    const { results } = this.#core;
    if (notice.type === 'adjusted' && notice.chosen) return this.#saveOption(notice.chosen);
    if (!results.current) return void (this.#slot = undefined);
    if (notice.type === 'arrived') this.track();
    if (!this.#slot) return;
    switch (notice.type) {
      case 'arrived':
        return notice.isAsked && !notice.isLook ? this.#save() : this.#catchUp();
      case 'changed': {
        const { game, change } = notice;
        if (!game.outcome && game.moves.length >= LONG_GAME_MOVES) {
          this.#cancelDelayedSave ??= this.#core.time.after(LONG_GAME_DELAY_MS, () => this.#save());
        } else this.#save();
        if (change.first.move) this.data.sumUp(results.current.tally);
        return;
      }
      case 'resumed':
      case 'paused':
      case 'hinted':
        return this.#save();
      case 'waiting':
        return this.flush();
    }
  }

  /** Writes moves that are waiting, and the time on the clock. Call it when the player leaves. */
  flush(): void {
    const slot = this.#slot;
    if (!slot) return;
    this.#core.results.note();
    if (this.#cancelDelayedSave) return this.#save();
    // Time alone is no move, so it changes neither the page's latest game nor its choices.
    const saved = this.data.games.get(slot.key);
    if (saved?.isPlaying && saved.movesDigest && !this.#isOutdated) {
      this.data.games.set(slot.key, { ...saved, record: slot.game.save() });
    }
  }

  /** Whether a write to a key of storage can change what this element shows. A page may have many games. */
  isAffectedBy(key: string): boolean {
    const { games, ledger } = this.data;
    const slot = this.#slot;
    if (key.startsWith(games.prefix)) {
      const id = key.slice(games.prefix.length);
      const lastUsed = games.get(id)?.lastUsed ?? {};
      return id === slot?.key || Boolean(slot?.page.series.some((series) => series in lastUsed));
    }
    if (!key.startsWith(ledger.prefix)) return true;
    const id = key.slice(ledger.prefix.length);
    const { win, score } = ledger.get(id) ?? {};
    return Boolean(win) || score !== undefined || id.split('-')[0] === slot?.key.split(/[- ]/)[0];
  }

  /** Shows what another tab or element has written. */
  follow(): void {
    const { session, setup, levels, results } = this.#core;
    this.#catchUp();
    if (!this.#slot || session.phase.name === 'waiting') return;
    session.adjust(() => {
      setup.setChoices({ ...setup.choices, ...this.data.choices.get('options') });
      levels.merge(this.data.levels);
      results.catchUp();
    });
  }

  get #tally(): Tally {
    return tallyOf(this.#core.results.current!.tally, this.data.ledger, this.data.totals.values());
  }

  /** True if another tab changed this save; false if it was evicted. */
  get #isOutdated(): boolean {
    const { key = '', version } = this.#slot ?? {};
    return (versionOf(this.data.games.get(key)) ?? version) !== version;
  }

  /** Opens the game again if it was played or uncovered elsewhere, or the one that has followed it there. */
  #catchUp(): void {
    const { session, series, results } = this.#core;
    const slot = this.#slot;
    if (!slot || session.phase.name === 'waiting') return;
    const latest = this.finder.latest(slot.page, slot.day);
    const hasSuccessor = !slot.isVisit && latest && latest !== slot.latest && latest !== slot.key;
    if (!hasSuccessor && !results.isShownElsewhere && !this.#isOutdated) return;
    this.finder.wanted = hasSuccessor ? latest : slot.key;
    series.reopen({ seed: slot.day }, slot.isVisit);
  }

  #save(): void {
    this.#cancelDelayedSave?.();
    this.#cancelDelayedSave = undefined;
    const slot = this.#slot;
    if (!slot) return;
    if (this.#isOutdated) return this.#catchUp();
    const { session, setup, previous, time } = this.#core;
    const { games, choices, store } = this.data;
    const { game, key, page } = slot;
    const { phase, timeLimit } = session;
    const { seed } = game.origin;
    const usedAt = games.nextTime(time.date());
    const series = slot.isVisit ? ['visit'] : page.series;
    // Against a limit, a game is under way from the first look at it, and always comes back covered.
    const isSeen = timeLimit && (phase.name === 'live' || game.progress.elapsed);
    store.makeRoom = () => games.evict(key, false);
    games.set(key, {
      record: game.save(),
      playedAt: time.date(),
      isPlaying: !game.outcome && (game.status === 'playing' || Boolean(isSeen)),
      isPaused: (!timeLimit && phase.name === 'paused') || undefined,
      isRandom: !isFixed(setup.rules, game.origin) || undefined,
      recipe: game.recipe,
      movesDigest: movesDigestOf(game),
      day: seed && isDate(seed) ? seed : undefined,
      previous: previous.left ?? undefined,
      lastUsed: {
        ...games.get(key)?.lastUsed,
        ...Object.fromEntries(series.map((name) => [name, usedAt])),
      },
    });
    while (games.isOverfull) games.evict(key, true);
    slot.version = versionOf(games.get(key));
    slot.latest = key;
    if (Object.keys(slot.choices).length || choices.get(page.choices[0])) {
      for (const id of page.choices) choices.set(id, slot.choices);
    }
  }

  /** An option that gives hints belongs to its page, or else it would spoil every deal on the site. */
  #saveOption(name: string): void {
    const { choices, hintOption } = this.#core.setup;
    const id = name === hintOption ? `options ${this.finder.pageKeys().choices.at(-1)}` : 'options';
    this.data.choices.set(id, { ...this.data.choices.get(id), [name]: choices[name] });
  }
}
