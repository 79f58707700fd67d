import { isDate } from '../../engine/day.js';
import { isFixed } from '../../engine/deal.js';
import type { Change, Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import { isOpen, type Notice } from '../../session/phase.js';
import type { Choices } from '../../session/setup.js';
import type { Core } from '../core.js';
import type { WonDays } from '../daily/days.js';
import { ANY_SERIES } from '../levels/progress.js';
import { countsOf, dealOf, tallyName, type Entry } from './entry.js';
import { lineOf, MAX_GAMES, versionOf, type Bookmark } from './games.js';
import { isOnTime, type Statistics } from './ledger.js';
import type { StoredMemory } from './memory.js';

/** A record takes as long to write as the game is long, so a long game is written at intervals. */
const LONG_GAME_MOVES = 300;
const LONG_GAME_DELAY_MS = 1000;

/** The game in hand, with what it came under: the attributes may have moved on since. */
interface Held<T extends GameTypes> {
  readonly game: Game<T>;
  readonly deal: string;
  readonly key: string;
  readonly bookmark: Bookmark;
  readonly tally: string;
  /** Its seed, if that is a date, and whether the page is a daily one. */
  readonly date?: string;
  readonly isDaily: boolean;
  /** That date, if this is the day's own game: its first, and not played ahead of time. */
  readonly day?: string;
  /** Whether it is outside the page's series, and so must not become the game that the page opens. */
  readonly isVisit: boolean;
  /** What the running total of an earlier format holds of it. */
  readonly oldScore?: number;
  readonly choices: Choices;
  /** Its saved game, and the latest game of its series, as this element last read or wrote them. */
  version?: string;
  latest?: string;
  hasActed?: boolean;
}

/**
 * Writes what the player does: the ledger first, and then the game. It never writes over a game that
 * it has not seen. A tab that is behind catches up instead, and its hints, losses and wins still count.
 */
export class Saves<T extends GameTypes> {
  readonly #core: Core<T>;
  readonly #window = Math.random().toString(36).slice(2);
  #held?: Held<T>;
  /** The page whose choices were last brought back. */
  #recalled?: string;
  #stopTimer?: () => void;

  constructor(
    core: Core<T>,
    readonly memory: StoredMemory<T>,
  ) {
    this.#core = core;
    memory.store.makeRoom = () => memory.games.giveWay(this.#held?.key, false);
  }

  /** Under the present game's rules. */
  get statistics(): Statistics | null {
    const held = this.#held;
    return held ? this.memory.ledger.statistics(held.tally, this.#core.series.today) : null;
  }

  /** `undefined` unless the present game's rules keep a running total. */
  get totalScore(): number | undefined {
    if (!this.#hasRunningTotal) return undefined;
    return this.memory.ledger.tally(this.#held!.tally).totalScore ?? 0;
  }

  get wonDays(): WonDays {
    return this.memory.ledger.wonDays;
  }

  /** What the ledger holds of the deal in hand. */
  get entry(): Entry {
    return this.#held ? this.memory.ledger.entry(this.#held.deal) : {};
  }

  /** Whether the deal in hand was won on its own day, or still can be. */
  get isOnTime(): boolean {
    const { entry } = this;
    return Boolean(entry.day) && isOnTime(entry, entry.win?.on ?? this.#core.series.today);
  }

  /** Brings back the player's choices and levels, on coming to a page. Only a game's source calls this. */
  recall(): void {
    const bookmark = this.memory.bookmark();
    if (this.#recalled === bookmark.pages.at(-1)) return;
    this.#recalled = bookmark.pages.at(-1);
    this.#core.setup.setChoices({ ...this.memory.options(), ...this.memory.choicesFor(bookmark) });
    this.#recallLevels(bookmark);
  }

  /** Keeps the session's present game from now on. Nothing is written until the player acts. */
  hold(game: Game<T>, isVisit = false): void {
    const { memory } = this;
    const { rules, isDaily, authored } = this.#core.setup;
    const { seed, round, level } = game.origin;
    const bookmark = memory.bookmark();
    const deal = dealOf(rules, game.origin);
    const key = bookmark.keyOf(deal);
    const date = seed && isDate(seed) ? seed : undefined;
    const isFirst = round === 1 && (level ?? 1) === Number(givenText(authored.level) ?? 1);
    const day = date && isFirst && date <= this.#core.series.today ? date : undefined;
    const version =
      memory.handed.get(game)?.version ??
      versionOf(memory.games.find(key, bookmark.oldName) ?? { line: lineOf(game) });
    const latest = memory.latest(bookmark, isDaily ? date : undefined);
    const [tally, choices] = [this.#tallyOf(game), this.#core.setup.ruleChoices];
    const { oldPlayed, score } = memory.ledger.entry(deal);
    const oldScore = oldPlayed && score === undefined ? game.score! : undefined;
    this.#held = {
      game,
      deal,
      key,
      bookmark,
      tally,
      date,
      isDaily,
      day,
      isVisit,
      oldScore,
      choices,
      version,
      latest,
    };
    this.#recalled = bookmark.pages.at(-1);
  }

  hear(notice: Notice<T>): void {
    const { session } = this.#core;
    if (notice.type === 'adjusted' && notice.chosen) return this.#keepOption(notice.chosen);
    if (notice.type === 'arrived') this.hold(notice.game, notice.isVisit);
    if (notice.type === 'failed') this.#held = undefined;
    if (!this.#held) return;
    const { game } = this.#held;
    switch (notice.type) {
      case 'arrived':
        return notice.isAsked && !notice.isLook ? this.#acted() : this.#catchUp();
      case 'changed':
        // Another tab's hint counts, even if no word of it has come yet.
        game.absorb(this.entry);
        return this.#acted(
          this.#newsOf(notice.change),
          !game.outcome && game.moves.length >= LONG_GAME_MOVES,
        );
      case 'resumed':
      case 'paused':
      case 'hinted':
        return this.#acted();
      case 'helped':
        return game.startLayout ? this.#note() : undefined;
      case 'tick':
        return session.timeLimit && isOpen(session.phase) ? this.#note() : undefined;
      case 'waiting':
        return this.flush();
    }
  }

  /** Writes moves that are waiting, and the time on the clock. Call it when the player leaves. */
  flush(): void {
    if (!this.#held?.hasActed) return;
    // A tab that has lain idle must not put its choices back over those of another.
    const wasInUse = this.#held.game.progress.elapsed > (this.entry.elapsed ?? 0);
    this.#note();
    if (this.#stopTimer) this.#save();
    else if (wasInUse) this.#saveChoices();
  }

  /** Takes in what another tab or element has written to a key, or else to any. */
  follow(key?: string | null): void {
    const { session, setup } = this.#core;
    this.memory.reread(key);
    if (key && !key.startsWith('pastimes:3:')) this.memory.ledger.keepOld();
    this.#catchUp();
    const held = this.#held;
    if (!held || session.phase.name === 'waiting') return;
    session.adjust(() => {
      setup.setChoices({ ...setup.choices, ...this.memory.options() });
      this.#recallLevels(held.bookmark);
      if (held === this.#held) held.game.absorb(this.entry);
    });
  }

  get #hasRunningTotal(): boolean {
    const settings = this.#held?.game.origin.settings;
    return Boolean(settings && this.#core.setup.rules.hasRunningTotal?.(settings));
  }

  /** A game that has given way to others leaves nothing to catch up with. */
  get #isBehind(): boolean {
    const { key, bookmark, version } = this.#held!;
    return (versionOf(this.memory.games.find(key, bookmark.oldName)) ?? version) !== version;
  }

  #tallyOf({ origin }: Game<T>): string {
    const { rules, givenRules, plannedRules } = this.#core.setup;
    if (origin.authored) return tallyName(rules, { layout: 'authored', ...givenRules });
    // Later levels differ in size or colours, and still count together with the first.
    if (origin.level) return tallyName(rules, plannedRules);
    return tallyName(rules, rules.countedUnder?.(origin.settings) ?? origin.settings);
  }

  #recallLevels({ oldName }: Bookmark): void {
    const own = this.memory.old.find(({ name }) => name === oldName);
    this.#core.levels.merge({
      ...this.memory.ledger.peaks,
      [ANY_SERIES]: own?.peaks[ANY_SERIES] ?? 0,
    });
  }

  /** Opens the game again if it was played or uncovered elsewhere, or the one that has followed it there. */
  #catchUp(): void {
    const { session, series } = this.#core;
    const held = this.#held;
    if (!held || session.phase.name === 'waiting') return;
    const { key, bookmark, isDaily, date } = held;
    const seed = isDaily ? date : undefined;
    const latest = this.memory.latest(bookmark, seed);
    const isFollowed = !held.isVisit && latest && latest !== held.latest && latest !== key;
    const isShownElsewhere =
      session.timeLimit && isOpen(session.phase) && this.entry.window !== this.#window;
    if (!isFollowed && !isShownElsewhere && !this.#isBehind) return;
    this.memory.wanted = isFollowed ? latest : key;
    series.reopen({ seed });
  }

  /** Only a move made with no hint, and no loss before it, sets a best. */
  #newsOf({ kind, first }: Change<T>): Entry {
    const { game, date } = this.#held!;
    const { status, seconds, score, hints, losses, assisted } = game.result;
    const { played, win } = this.entry;
    const isMove = kind === 'play';
    const setsBest = isMove && !hints && losses <= Number(status === 'lost');
    const isTurn = (isMove && !played) || (!win && (first.win || status === 'lost'));
    const on = date && this.#core.series.today;
    return {
      played: isMove,
      at: isTurn ? this.memory.games.stamp(this.#core.time.date()) : undefined,
      win: first.win ? { seconds, assisted, isAfterLoss: losses > 0 || undefined, on } : undefined,
      bestTime: setsBest && status === 'won' ? seconds : undefined,
      bestScore: setsBest ? (score ?? undefined) : undefined,
    };
  }

  #acted(news: Entry = {}, mayWait = false): void {
    const held = this.#held!;
    const { played } = this.entry;
    held.hasActed = true;
    const isCurrent = !this.#isBehind || news.win;
    if (this.#hasRunningTotal && isCurrent && (played || news.played)) {
      news = { ...news, score: held.game.score!, oldScore: held.oldScore };
    }
    const { phase, timeLimit } = this.#core.session;
    if (timeLimit && isOpen(phase)) {
      const at = news.at ?? this.entry.at ?? this.memory.games.stamp(this.#core.time.date());
      news = { ...news, at, window: this.#window };
    }
    this.#note(news);
    if (mayWait) this.#stopTimer ??= this.#core.time.after(LONG_GAME_DELAY_MS, () => this.#save());
    else this.#save();
    if (news.played && !played)
      this.memory.ledger.fold(held.tally, (deal) => this.memory.games.holds(deal));
  }

  /** A deal gets its entry once there is something to remember of it. */
  #note(news: Entry = {}): void {
    const { levels, series, setup } = this.#core;
    const { game, deal, tally, day } = this.#held!;
    const { origin, progress, outcome } = game;
    const counts = countsOf(progress);
    if (!news.played && !news.window && !Object.keys(counts).length) return;
    const showsProgress = origin.authored || (origin.level && outcome === 'won');
    this.memory.ledger.note(deal, {
      ...counts,
      ...news,
      tally,
      day,
      begunOn: day && series.today,
      peaks: showsProgress ? levels.peaksOf(game) : undefined,
      isRandom: !isFixed(setup.rules, origin),
      outAt: outcome === 'time' ? progress.elapsed : undefined,
      limitFrom: this.memory.handed.get(game)?.limitFrom || undefined,
    });
  }

  #save(): void {
    this.#stopTimer?.();
    this.#stopTimer = undefined;
    const held = this.#held;
    if (!held) return;
    if (this.#isBehind) return this.#catchUp();
    const { session, setup, previous, time } = this.#core;
    const { games } = this.memory;
    const { game, key, bookmark, date } = held;
    const { phase, timeLimit } = session;
    const stamp = games.stamp(time.date());
    // Against a limit, a game is under way from the first look at it, and always comes back covered.
    const isSeen = timeLimit && (phase.name === 'live' || game.progress.elapsed);
    games.set(key, {
      record: game.save(),
      // It must come after the game of an earlier format, even if the clock has been set back.
      playedAt: Math.max(time.date(), games.find(key, bookmark.oldName)?.playedAt ?? 0),
      isPlaying: !game.outcome && (game.status === 'playing' || Boolean(isSeen)),
      isPaused: (!timeLimit && phase.name === 'paused') || undefined,
      isRandom: !isFixed(setup.rules, game.origin) || undefined,
      recipe: game.recipe,
      line: lineOf(game),
      day: date,
      previous: previous.left ?? undefined,
      bookmarks: {
        ...games.get(key)?.bookmarks,
        ...Object.fromEntries(
          (held.isVisit ? ['visit'] : bookmark.series).map((name) => [name, stamp]),
        ),
      },
    });
    while (games.values.size > MAX_GAMES) games.giveWay(key, true);
    held.version = versionOf(games.find(key, bookmark.oldName));
    held.latest = key;
    this.#saveChoices();
  }

  /** An option that gives hints belongs to its page, or else it would spoil every deal on the site. */
  #keepOption(name: string): void {
    const { choices, hintOption } = this.#core.setup;
    const id = name === hintOption ? `options ${this.memory.bookmark().pages.at(-1)}` : 'options';
    this.memory.choices.set(id, { ...this.memory.choices.get(id), [name]: choices[name] });
  }

  #saveChoices(): void {
    const { bookmark, choices } = this.#held!;
    const { choices: folder, old } = this.memory;
    const isDue = Object.keys(choices).length || old.length || folder.get(bookmark.pages[0]);
    if (isDue) for (const page of bookmark.pages) folder.set(page, choices);
  }
}
