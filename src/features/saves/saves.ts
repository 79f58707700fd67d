import { GameError } from '../../engine/errors.js';
import type { Change, Game } from '../../engine/game.js';
import type { Pack } from '../../engine/pack.js';
import { hash } from '../../engine/random.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import type { Settings } from '../../engine/settings.js';
import type { Chooser } from '../../session/choosing.js';
import type { Arrival, Notice, Subscriber } from '../../session/phase.js';
import { mergeMarks } from '../../session/reached.js';
import type { Place } from '../../session/series.js';
import type { Choices } from '../../session/setup.js';
import type { Time } from '../../session/time.js';
import { addDays, type WonDays } from '../days.js';
import { dayToOpen, findSlot, openSlot, setupDigest, timeLimitOf } from './finder.js';
import { Shelf, type StorageEntry } from './shelf.js';
import { ANY_PAGE, MAX_GAMES, puzzleDigest, rulesName, type Slot, type Stored } from './stored.js';
import {
  countChange,
  countDay,
  countScore,
  NO_TOTALS,
  statisticsOf,
  type Statistics,
  type Totals,
} from './totals.js';

/** A record takes as long to write as the game is long, so a long game is written at intervals. */
const LONG_GAME_MOVES = 300;
const LONG_GAME_DELAY_MS = 1000;

/** The game to keep, with what it was dealt under: the attributes may have moved on since. */
interface Kept<T extends GameTypes> {
  readonly game: Game<T>;
  /** The digest that its slot is found by. */
  readonly setup: number;
  /** A digest of the page's own settings, and the rules that the player chose within them. */
  readonly page: number;
  readonly choices: Choices;
  /** What its statistics are kept under. */
  readonly rules: string;
  readonly timeLimit: string;
  readonly day?: string;
}

/**
 * Keeps games, choices, levels and statistics under one key. It writes only once the player has
 * acted, and never over a game that it has not seen: a tab that is behind catches up instead.
 */
export class Saves<T extends GameTypes> implements Subscriber<T> {
  readonly #parts: Chooser<T>;
  readonly #rules: Rules<T>;
  readonly #time: Time;
  readonly #shelf: Shelf;
  #kept?: Kept<T>;
  /** The slot of a setup, as this element last read or wrote it. */
  #known?: { setup: number; text: string | undefined };
  /** The setup of the game that the player has put away. */
  #asideSetup?: number;
  #unreadableRecord?: string;
  /** When the player last acted on the kept game, if they have. */
  #actedAt?: number;
  #stopTimer?: () => void;
  /** How much of the kept game's score the running total holds. */
  #countedScore = 0;

  constructor(
    parts: Chooser<T>,
    rules: Rules<T>,
    entry: StorageEntry,
    time: Time,
    warn: (error: GameError) => void,
  ) {
    this.#parts = parts;
    this.#rules = rules;
    this.#time = time;
    this.#shelf = new Shelf(entry, (name) => parts.setup.isRule(name), warn);
  }

  /** Under the present game's rules; `null` if storage cannot be read. */
  get statistics(): Statistics | null {
    const totals = this.#totals();
    return totals && statisticsOf(totals, this.#parts.series.today);
  }

  /** `undefined` unless the present game's rules keep a running total. */
  get totalScore(): number | undefined {
    const totals = this.#hasRunningTotal && this.#totals();
    return totals ? (totals.totalScore ?? 0) : undefined;
  }

  get wonDays(): WonDays {
    return this.#totals()?.days ?? {};
  }

  get hasGames(): boolean {
    return Boolean(this.#shelf.read()?.games.length);
  }

  /** Brings back the player's choices and levels, as on a new visit. */
  recall(): void {
    const { setup, series } = this.#parts;
    const stored = this.#shelf.read();
    if (!stored) return;
    const rules = stored.rules[hash(setup.authoredMeaning)] ?? stored.rules[ANY_PAGE];
    setup.recall(rules ?? {}, stored.options);
    series.reached.merge(stored.reached);
  }

  /** The stored game for the present settings, if there is one. */
  async find(place: Place, signal: AbortSignal, pack?: Pack): Promise<Arrival<T> | null> {
    const { setup, series } = this.#parts;
    const games = this.#shelf.read()?.games ?? [];
    const day = series.isDaily
      ? (place.day ?? dayToOpen(games, setup, series.today, this.#time.date()))
      : null;
    const digest = setupDigest(setup, day);
    const text = this.#slotText(digest);
    const slot = findSlot(games, setup, digest, pack);
    const game = slot && (await openSlot(this.#rules, slot, signal, pack));
    this.#known = { setup: digest, text };
    if (game instanceof GameError) {
      this.#unreadableRecord = slot!.record;
      this.#shelf.complain('read', game);
    } else if (game && (!place.round || place.round === (game.origin.round ?? 1))) {
      return { game, how: 'restored', isPaused: slot.isPaused, aside: slot.aside };
    }
    return null;
  }

  /** Keeps the session's present game from now on. Nothing is written until the player acts. */
  keep(game: Game<T>): void {
    const { setup, series } = this.#parts;
    const { day } = series;
    const digest = setupDigest(setup, day);
    const timeLimit = timeLimitOf(setup);
    this.#kept = {
      game,
      setup: digest,
      page: hash(setup.authoredMeaning),
      choices: setup.ruleChoices,
      rules: rulesName({ ...this.#countedRules(game), 'time-limit': timeLimit || null }),
      timeLimit,
      day,
    };
    this.#actedAt = undefined;
    this.#countedScore = this.#score;
    if (this.#known?.setup !== digest)
      this.#known = { setup: digest, text: this.#slotText(digest) };
  }

  hear(notice: Notice<T>): void {
    const { type } = notice;
    if (type === 'waiting') this.flush();
    if (type === 'failed') this.#kept = undefined;
    if (type === 'changed') this.#changed(notice.change);
    if (type === 'paused' || type === 'resumed' || type === 'hinted') this.#acted();
    if (type === 'arrived') this.#arrived(notice);
  }

  /** Stores a look or the sound that the player has just chosen. */
  keepOption(name: string): void {
    const value = this.#parts.setup.optionChoices[name];
    this.#shelf.update(({ options }) => ({ options: { ...options, [name]: value } }));
  }

  /** Writes moves that are waiting, and the time on the clock. Call it when the player leaves. */
  flush(): void {
    const kept = this.#kept;
    if (!kept || !this.#actedAt || this.#isBehind()) return;
    if (this.#slot(kept.setup)?.record !== kept.game.save()) this.#write();
  }

  /** Takes in what another tab or element has written. */
  follow(): void {
    const { session, setup, series } = this.#parts;
    const stored = this.#shelf.read();
    if (!stored) return;
    setup.recall(undefined, { ...setup.optionChoices, ...stored.options });
    series.reached.merge(stored.reached);
    if (session.phase.name !== 'waiting' && this.#isBehind())
      series.reopen({ day: this.#kept!.day });
  }

  get #hasRunningTotal(): boolean {
    return Boolean(this.#kept && this.#rules.hasRunningTotal?.(this.#kept.game.origin.settings));
  }

  /** A deal that was only looked at costs nothing. */
  get #score(): number {
    const { progress, score } = this.#kept!.game;
    return (progress.hasStarted && score) || 0;
  }

  #addToTotal(gain: number): void {
    if (!gain || !this.#hasRunningTotal) return;
    const { rules } = this.#kept!;
    this.#shelf.update(({ statistics }) => ({
      statistics: { ...statistics, [rules]: countScore(statistics[rules] ?? NO_TOTALS, gain) },
    }));
  }

  #totals(): Totals | null {
    const stored = this.#shelf.read();
    return stored && this.#kept ? (stored.statistics[this.#kept.rules] ?? NO_TOTALS) : null;
  }

  #slot(setup: number): Slot | undefined {
    return this.#shelf.read()?.games.find((slot) => slot.setup === setup);
  }

  /** All of a slot that another element would have to catch up with. */
  #slotText(setup: number): string | undefined {
    const slot = this.#slot(setup);
    return slot && `${slot.record} ${Boolean(slot.isPaused)}`;
  }

  /** A slot that has given way to others leaves nothing to catch up with. */
  #isBehind(): boolean {
    const text = this.#kept && this.#slotText(this.#kept.setup);
    return text !== undefined && text !== this.#known?.text;
  }

  /** The rules whose statistics a game counts towards. */
  #countedRules({ origin }: Game<T>): Partial<Settings> | null {
    const { setup } = this.#parts;
    if (origin.authored) return { layout: 'authored', ...setup.givenRules };
    // Later levels differ in size or colours, and still count together with the first.
    if (origin.level) return setup.plannedRules;
    return this.#rules.countedUnder?.(origin.settings) ?? origin.settings;
  }

  #arrived({ game, how, isAsked }: Arrival<T>): void {
    const { aside } = this.#parts.takeBack;
    const stored = (aside as Slot['aside'] | null)?.setup;
    this.#asideSetup = aside ? (stored ?? this.#asideSetup ?? this.#kept?.setup) : undefined;
    const [before, counted] = [this.#kept?.game, this.#countedScore];
    this.keep(game);
    // "Back to my game" after a restart brings back the score that the restart took away.
    const isSameDeal = before?.progress.hasStarted && before.startLayout === game.startLayout;
    if (how === 'loaded' && isSameDeal) this.#addToTotal(this.#score - counted);
    if (isAsked) this.#acted();
    else this.follow();
  }

  #changed(change: Change<T>): void {
    const kept = this.#kept;
    if (!kept) return;
    const { game, day, rules } = kept;
    const before = this.#totals();
    // A move in a tab that is behind is dropped, and counts for nothing unless it wins.
    if (before && (!this.#isBehind() || change.first.win)) {
      let totals = countChange(before, game, change);
      if (change.first.win && day && game.origin.round === 1) {
        totals = countDay(totals, day, this.#isOnTime(kept));
      }
      if (JSON.stringify(totals) !== JSON.stringify(before)) {
        this.#shelf.update(({ statistics, reached }) => ({
          statistics: { ...statistics, [rules]: totals },
          reached: mergeMarks(reached, this.#parts.series.reached.marks),
        }));
      }
    }
    if (!this.#isBehind()) this.#addToTotal(this.#score - this.#countedScore);
    this.#countedScore = this.#score;
    this.#acted(!game.outcome && game.moves.length >= LONG_GAME_MOVES);
  }

  #acted(mayWait = false): void {
    this.#actedAt = this.#time.date();
    if (mayWait) this.#stopTimer ??= this.#time.after(LONG_GAME_DELAY_MS, () => this.#write());
    else this.#write();
  }

  /** A game that was begun on its own day may be finished on the next. */
  #isOnTime({ day, setup }: Kept<T>): boolean {
    const { today } = this.#parts.series;
    return today === day || (addDays(today, -1) === day && this.#slot(setup)?.begunOn === day);
  }

  #write(): void {
    this.#stopTimer?.();
    this.#stopTimer = undefined;
    const kept = this.#kept;
    if (!kept) return;
    if (this.#isBehind()) return this.follow();
    const earlier = this.#slot(kept.setup);
    if (earlier && earlier.record === this.#unreadableRecord) return;

    const slot = this.#slotOf(kept, earlier);
    this.#shelf.update((stored) => this.#withSlot(stored, kept, slot));
    this.#known = { setup: kept.setup, text: this.#slotText(kept.setup) };
  }

  #slotOf({ game, setup, day, timeLimit }: Kept<T>, earlier?: Slot): Slot {
    const { session, series, takeBack } = this.#parts;
    const { authored, layout, settings } = game.origin;
    const { name } = session.phase;
    return {
      setup,
      record: game.save(),
      playedAt: this.#actedAt!,
      // Against a limit, a game is under way from the first look at it.
      isPlaying:
        !game.outcome && (game.status === 'playing' || Boolean(timeLimit && game.progress.elapsed)),
      isPaused: name === 'waiting' ? earlier?.isPaused : name === 'paused',
      begunOn: earlier?.begunOn ?? (day && series.isDaily ? series.today : undefined),
      puzzle: authored ? puzzleDigest(layout!, settings, timeLimit) : undefined,
      aside: takeBack.aside ? { ...takeBack.aside, setup: this.#asideSetup ?? setup } : undefined,
    };
  }

  #withSlot(
    { games, rules, reached }: Stored,
    { page, choices }: Kept<T>,
    slot: Slot,
  ): Partial<Stored> {
    // A copy that was put aside from this slot is out of date once the slot is played on.
    const others = games
      .filter(({ setup }) => setup !== slot.setup)
      .map((other) => (other.aside?.setup === slot.setup ? { ...other, aside: undefined } : other));
    const hasChoice = Object.keys(choices).length > 0 || page in rules || ANY_PAGE in rules;
    return {
      games: [slot, ...others].slice(0, MAX_GAMES),
      rules: hasChoice ? { ...rules, [page]: choices } : rules,
      reached: mergeMarks(reached, this.#parts.series.reached.marks),
    };
  }
}
