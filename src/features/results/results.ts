import { isDate } from '../../engine/day.js';
import { isFixed } from '../../engine/deal.js';
import type { Change, Game } from '../../engine/game.js';
import type { Origin } from '../../engine/record.js';
import type { Result } from '../../engine/result.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText } from '../../engine/text.js';
import type { Time } from '../../session/clock.js';
import { isOpen, rearmost, type Arrival, type Notice } from '../../session/phase.js';
import type { Series } from '../../session/series.js';
import type { Session } from '../../session/session.js';
import type { Setup } from '../../session/setup.js';
import type { LevelProgress } from '../levels/progress.js';
import {
  boardKey,
  CHALLENGE,
  countsOf,
  digest,
  mergeEntries,
  rulesText,
  SEASON,
  tallyName,
  TIMED,
  type Entry,
  type Table,
} from './entry.js';

/** A reader who acted this recently is still at their game. */
export const SAME_SITTING_MS = 2 * 3_600_000;

/** The game in hand, with what it was dealt under. The attributes may have changed since. */
export interface CurrentDeal<T extends GameTypes> {
  readonly game: Game<T>;
  /** Its key in the ledger. */
  readonly key: string;
  readonly tally: string;
  /** Its date, if it is that day's own game: the first round, and not played ahead of time. */
  readonly day?: string;
}

interface Parts<T extends GameTypes> {
  readonly session: Session<T>;
  readonly setup: Setup<T>;
  readonly series: Series<T>;
  readonly levels: LevelProgress<T>;
  readonly time: Time;
}

/** Writes what happens to each deal into the ledger, and gives a deal that comes again what the ledger knows of it. */
export class Results<T extends GameTypes> {
  /** It is in memory, until `persist` puts a stored one here. */
  ledger: Table<Entry> = new Map();
  current?: CurrentDeal<T>;
  /** With `persist`: whether another tab has played on in the game in hand. */
  isOutdated = (): boolean => false;
  /** The `series` of the other daily games of this kind on the page. */
  otherSeries = (): string[] => [];

  /** What the last change did to its deal for the first time. A deal that is played again has none of these. */
  firsts: ('start' | 'win' | 'loss')[] = [];

  readonly #parts: Parts<T>;
  readonly #window = Math.random().toString(36).slice(2);
  /** For each game against the clock, the time at which its present limit began. */
  readonly #limitStarts = new WeakMap<Game<T>, number>();

  /** `address` is the page's, without its origin and its fragment. */
  constructor(
    parts: Parts<T>,
    readonly address: () => string,
  ) {
    this.#parts = parts;
    parts.session.subscribe((notice) => this.#onNotice(notice));
  }

  /** The entry of the deal in hand. */
  get entry(): Entry {
    return (this.current && this.ledger.get(this.current.key)) ?? {};
  }

  /** The result to tell others. A review after a win counts as a hint, but the win came without it. */
  get result(): Result {
    const { result } = rearmost(this.#parts.session.phase).game!;
    const { win, latestWin } = this.entry;
    const made = [latestWin, win].find((each) => each?.seconds === result.seconds);
    return made && result.status === 'won' ? { ...result, assisted: made.assisted } : result;
  }

  /** Tells this element's daily game from others of its kind. */
  get series(): string {
    const { setup } = this.#parts;
    const { schedule, 'time-limit': limit, 'last-day': lastDay } = setup.authored;
    const rules = [rulesText(setup.plan({})), givenText(schedule), !givenText(limit)].join();
    return digest(rules) + (givenText(lastDay) ? SEASON : '');
  }

  /** Whether another window has uncovered the timed game that shows here. */
  get isShownElsewhere(): boolean {
    const { timeLimit, phase } = this.#parts.session;
    return Boolean(timeLimit) && isOpen(phase) && this.entry.window !== this.#window;
  }

  /** Whether a win of the deal in hand counts for its day: the win that was made, or else one made now. */
  get isOnTime(): boolean {
    const { series, time } = this.#parts;
    const day = this.current?.day;
    const { win, movedAt } = this.entry;
    if (!day || win) return Boolean(day) && !win!.isLate;
    const wasPlayedAtMidnight = movedAt && series.dateAt(movedAt + SAME_SITTING_MS) > day;
    return series.dateAt(time.date() - (wasPlayedAtMidnight ? SAME_SITTING_MS : 0)) <= day;
  }

  keyOf({ game, timeLimit, isVisit }: Pick<Arrival<T>, 'game' | 'timeLimit' | 'isVisit'>): string {
    const board = boardKey(this.#parts.setup.rules, game.origin);
    return board + (isVisit ? CHALLENGE : '') + (timeLimit ? TIMED : '');
  }

  /** Gives a game that has come the counts, the clock and the end that its deal has had. */
  recognise(arrival: Arrival<T>, isAnew: boolean): Arrival<T> {
    const { setup, levels } = this.#parts;
    const { game, how, timeLimit, pack } = arrival;
    const isStored = !(this.ledger instanceof Map);
    // Where nothing is stored, a record that a script loads is taken at its word.
    if (!isStored && how === 'loaded' && isAnew) return arrival;
    const key = this.keyOf(arrival);
    const { elapsed = 0, outAt = 0, win, losses, ...entry } = this.ledger.get(key) ?? {};
    let { limitFrom = 0 } = entry;
    const isOut = outAt > limitFrom;
    if (timeLimit) game.absorb({ elapsed });

    // A game that is no longer saved ends as it ended before. Only New grants another time limit.
    const isOneTry =
      timeLimit && !(['new', 'undo', 'restart'] as const).some((name) => setup.controls.has(name));
    if (how === 'dealt' && (isAnew || (win && timeLimit))) {
      if (win || isOut || elapsed - limitFrom >= timeLimit!) limitFrom = elapsed;
    } else if (!game.outcome && !win) {
      if (isOut) game.step('time');
      else if (how === 'dealt' && isOneTry && losses) game.step('end');
    }
    this.#absorb(game, key);
    // Where nothing is stored, a page hears of every win of a puzzle.
    game.absorb({ hasWon: isStored && !!win && !levels.isUnwonRepeat(game.origin, pack) });
    if (!timeLimit) return arrival;
    this.#limitStarts.set(game, limitFrom);
    return { ...arrival, timeLimit: timeLimit + limitFrom };
  }

  /** Follows the session's present game from now on. */
  track(game: Game<T>): void {
    const { session, series, setup } = this.#parts;
    const { seed, round, level } = game.origin;
    const isFirst = round === 1 && (level ?? 1) === Number(givenText(setup.authored.level) ?? 1);
    this.current = {
      game,
      key: this.keyOf({ game, timeLimit: session.timeLimit, isVisit: series.isVisiting }),
      tally: this.#tallyOf(game),
      day: seed && isDate(seed) && isFirst && seed <= series.today ? seed : undefined,
    };
  }

  /** Gives the game in hand what others have written of its deal. */
  catchUp(): void {
    if (this.current) this.#absorb(this.current.game, this.current.key);
  }

  /** Call this while the board is in view. A timed try at a board that was seen untimed is assisted. */
  noteSight(): void {
    const { session, setup } = this.#parts;
    const isWorthNoting = this.current && isFixed(setup.rules, this.current.game.origin);
    if (isWorthNoting && isOpen(session.phase) && !this.entry.isSeen) this.note({ isSeen: true });
  }

  /** Seeing a board's solution counts as a hint, whether that board is in hand or not. */
  noteSolution(origin: Origin, ledger = this.ledger): void {
    const board = boardKey(this.#parts.setup.rules, origin);
    for (const key of [board, board + TIMED]) {
      const entry = ledger.get(key) ?? {};
      if (!entry.win) ledger.set(key, mergeEntries(entry, { hints: 1 }));
    }
  }

  /** Writes the counts and the clock of the game in hand. A deal gets its entry once there is something to remember. */
  note(news: Entry = {}): void {
    if (!this.current) return;
    const { levels, series, setup } = this.#parts;
    const { game, key, tally, day } = this.current;
    const { origin, progress, outcome } = game;
    const counts = countsOf(progress);
    if (!news.isSeen && !Object.keys(counts).length) return;
    const opensLevels = origin.authored ? progress.hasStarted : origin.level && outcome === 'won';
    const entry = mergeEntries(this.entry, {
      ...counts,
      ...news,
      tally,
      ...(day && { day, series: this.series, page: digest(this.address()) }),
      levels: opensLevels && !series.isVisiting ? levels.recordsOf(game) : undefined,
      isRandom: !isFixed(setup.rules, origin),
      outAt: outcome === 'time' ? progress.elapsed : undefined,
      limitFrom: this.#limitStarts.get(game) || undefined,
    });
    this.ledger.set(key, entry);
  }

  #onNotice(notice: Notice<T>): void {
    const { timeLimit, phase } = this.#parts.session;
    if (notice.type === 'arrived' && notice.how !== 'replay') this.track(notice.game);
    else if (notice.type === 'arrived' || notice.type === 'failed') this.current = undefined;
    else if (notice.type === 'branched' && !this.current) this.track(phase.game!);
    if (!this.current) return;
    switch (notice.type) {
      case 'arrived':
        return notice.isAsked && this.entry.played
          ? this.note({ score: this.#runningScore })
          : undefined;
      case 'changed':
        // Another tab's hint counts, even if no word of it has come yet.
        this.catchUp();
        return this.note({ ...this.#uncovering(), ...this.#newsOf(notice.change) });
      case 'resumed':
        return this.note(this.#uncovering());
      case 'tick':
        return timeLimit && isOpen(phase) ? this.note() : undefined;
      case 'paused':
      case 'hinted':
      case 'helped':
      case 'waiting':
        return this.note();
    }
  }

  #absorb(game: Game<T>, key: string): void {
    const { elapsed, win, ...counts } = this.ledger.get(key) ?? {};
    const isTimed = key.endsWith(TIMED);
    // A deal that is played again after its win has a clock of its own, and so has a campaign's level after a loss.
    const isPlayedAgain = win || (game.origin.level && !counts.day && counts.losses);
    game.absorb({ ...counts, elapsed: isPlayedAgain && !isTimed ? 0 : elapsed });
    const otherKey = isTimed ? key.slice(0, -TIMED.length) : key + TIMED;
    if (!win && this.ledger.get(otherKey)?.isSeen) game.absorb({ hints: 1 });
  }

  /** Against a limit, uncovering a deal gives it a place in the streak, even without a move. */
  #uncovering(): Entry {
    const { timeLimit, phase } = this.#parts.session;
    if (!timeLimit || !isOpen(phase)) return {};
    return {
      isSeen: true,
      window: this.#window,
      at: this.entry.at ?? this.#nextTime(),
      movedAt: this.#timeOnItsDay,
    };
  }

  #newsOf({ kind }: Change<T>): Entry {
    const { setup } = this.#parts;
    const { game, day } = this.current!;
    const { status, seconds, score, hints, losses, assisted, moves, level } = game.result;
    const { played, win } = this.entry;
    const isMove = kind === 'play';
    const isWin = isMove && status === 'won';
    const isLost = status === 'lost';
    // Only a move made with no hint, and no loss before it, sets a best. So can a level that is played again.
    const setsBest = isMove && !hints && losses <= Number(isLost) && (!win || (level && !day));
    const made = {
      seconds,
      assisted,
      moves: setup.rules.countMoves?.(game.position) ?? moves,
      isAfterLoss: losses > 0 || undefined,
      isLate: (day && !this.isOnTime) || undefined,
    };
    const isNew = {
      start: isMove && !played,
      win: isWin && !win,
      loss: isLost && !win && !this.entry.losses,
    };
    this.firsts = (['start', 'win', 'loss'] as const).filter((name) => isNew[name]);
    return {
      isSeen: true,
      played: isMove,
      status,
      ...(((isMove && !played) || (!win && (isWin || isLost))) && { at: this.#nextTime() }),
      lostAgainAt: win && isLost ? this.#nextTime() : undefined,
      movedAt: isMove ? this.#timeOnItsDay : undefined,
      ...(isWin && (win ? { latestWin: made } : { win: made })),
      bestTime: setsBest && isWin ? seconds : undefined,
      bestScore: setsBest ? (score ?? undefined) : undefined,
      score: (played || isMove) && (isWin || !this.isOutdated()) ? this.#runningScore : undefined,
    };
  }

  get #runningScore(): number | undefined {
    const { game } = this.current!;
    return this.#parts.setup.rules.hasRunningTotal?.(game.origin.settings)
      ? game.score!
      : undefined;
  }

  get #timeOnItsDay(): number | undefined {
    const { series, time } = this.#parts;
    const { day } = this.current!;
    return day && day === series.today ? time.date() : undefined;
  }

  /** A time later than that of every entry, even if the clock stands still or has been set back. */
  #nextTime(): number {
    let next = this.#parts.time.date();
    for (const [, { at = 0, lostAgainAt = 0 }] of this.ledger.entries()) {
      next = Math.max(next, at + 1, lostAgainAt + 1);
    }
    return next;
  }

  #tallyOf({ origin }: Game<T>): string {
    const { rules, givenRules, plannedRules } = this.#parts.setup;
    if (origin.authored) return tallyName(rules, { layout: 'authored', ...givenRules });
    // Later levels differ in size or colours, and still count together with the first.
    if (origin.level) return tallyName(rules, plannedRules);
    return tallyName(rules, rules.countedUnder?.(origin.settings) ?? origin.settings);
  }
}
