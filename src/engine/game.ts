import { GameError, quote } from './errors.js';
import { END, History, OUT_OF_TIME, type TimedMove } from './history.js';
import { Random } from './random.js';
import { COUNTS, NO_PROGRESS, writeRecord, type Origin, type Progress } from './record.js';
import { hintOf, resultOf, statusOf, type GameStatus, type Hint, type Result } from './result.js';
import type { Adviser, GameTypes, Outcome, Rules } from './rules.js';
import { runSliced, type Search } from './search.js';
import { plainWords } from './text.js';

/** One change of position, as told to whoever shows the game. */
export interface Change<T extends GameTypes> {
  readonly kind: 'play' | 'undo' | 'redo' | 'restart' | 'end';
  /** The move that was made or taken back, as text. */
  readonly move: string | null;
  readonly effects: readonly T['effect'][];
  /** Whether the move went along with another that the player made, undid or redid. */
  readonly isAutomatic?: boolean;
  /** What happened here for the first time in this deal. */
  readonly first: { readonly move: boolean; readonly win: boolean };
}

/** One deal and all that is played on it. Only its own methods change its history and its counts. */
export class Game<T extends GameTypes = GameTypes> {
  /**
   * @internal What deals a random game again, where that is known: the generator's state, and after a
   * space the move that a late deal was made for. A record does not hold it.
   */
  recipe?: string;

  #rules: Rules<T>;
  readonly #progress: Progress;
  #origin: Origin<T['settings']>;
  #history: History<T>;
  #adviser?: Adviser<T>;
  /** Settles when a late deal is done; moves and hints wait their turn behind it. */
  #dealing: Promise<unknown> | null = null;

  /** @internal A history that is passed in belongs to this game from then on. */
  constructor(
    rules: Rules<T>,
    origin: Origin<T['settings']>,
    history = History.from(rules, origin),
    progress = NO_PROGRESS,
  ) {
    this.#rules = rules;
    this.#origin = origin;
    this.#history = history;
    this.#progress = { ...progress };
  }

  get status(): GameStatus {
    return statusOf(this.outcome, this.#progress);
  }

  /** A plain snapshot of what the player sees. */
  get state(): T['snapshot'] {
    return this.#rules.snapshot(this.position);
  }

  get score(): number | null {
    return this.#rules.score(this.position);
  }

  /** The start position as layout text; `null` until the first move has decided it. */
  get startLayout(): string | null {
    return this.#origin.layout;
  }

  get result(): Result<T['settings']> {
    return resultOf(this.#rules, this.#origin, this.#progress, this.position, this.cursor);
  }

  /** @internal */
  get origin(): Origin<T['settings']> {
    return this.#origin;
  }

  /** @internal */
  get progress(): Readonly<Progress> {
    return this.#progress;
  }

  /** @internal The whole position, hidden parts included. */
  get position(): T['position'] {
    return this.#history.position;
  }

  /** @internal The positions from the start to the present. */
  get path(): T['position'][] {
    return this.#history.path;
  }

  /** @internal */
  get moves(): readonly TimedMove[] {
    return this.#history.moves;
  }

  /** @internal How many of the moves are made. The rest can be redone. */
  get cursor(): number {
    return this.#history.cursor;
  }

  /** @internal */
  get outcome(): Outcome | null {
    const isOutOfTime = this.moves[this.cursor - 1]?.move === OUT_OF_TIME;
    return isOutOfTime ? 'time' : this.#rules.outcome(this.position);
  }

  legalMoves(): string[] {
    const rules = this.#rules;
    return this.outcome ? [] : rules.legalMoves(this.position).map((move) => rules.writeMove(move));
  }

  /**
   * Resolves `false` for an illegal move, which changes nothing, and rejects text that is no move.
   * `at` is the time on the game's clock, in milliseconds.
   */
  async play(
    text: string,
    { at = 0, signal }: { at?: number; signal?: AbortSignal } = {},
  ): Promise<boolean> {
    const move = this.readMove(text);
    if (!(at >= 0 && Number.isSafeInteger(Math.round(at)))) {
      throw new GameError('move', `at is a time in milliseconds, from 0, not ${quote(at)}.`);
    }
    while (this.#dealing) await this.#dealing;
    const search = this.lateDeal(move);
    if (!search) return this.make(move, at) !== null;

    const dealing = runSliced(search, signal)
      .then((layout) => this.openWith(layout, move, at))
      .finally(() => (this.#dealing = null));
    this.#dealing = Promise.allSettled([dealing]);
    await dealing;
    return true;
  }

  /** Gives up. */
  end(): boolean {
    return this.step('end') !== null;
  }

  undo(): boolean {
    return this.step('undo') !== null;
  }

  redo(): boolean {
    return this.step('redo') !== null;
  }

  /** Goes back to the start. The time and the counts carry on, so that a clean win can be told. */
  restart(): boolean {
    return this.step('restart') !== null;
  }

  async hint({ signal }: { signal?: AbortSignal } = {}): Promise<Hint> {
    while (this.#dealing) await this.#dealing;
    if (this.outcome) return hintOf(this.#rules, null);
    this.#adviser ??= this.#rules.createAdviser!();
    const advice = await runSliced(this.#adviser.advise(this.path), signal);
    this.countHint();
    return hintOf(this.#rules, advice);
  }

  /** The whole game as a record. */
  save(): string {
    const { origin, progress, moves, cursor } = this;
    return writeRecord({ game: this.#rules.name, origin, progress, moves, cursor });
  }

  /** @internal Throws for text that is no move. */
  readMove(text: string): T['move'] {
    const move = this.#rules.readMove(plainWords(text));
    if (move) return move;
    throw new GameError('move', `${quote(text)} is not a move of ${this.#rules.name}.`);
  }

  /** @internal Makes a move that needs no deal; `null` if it is not legal. */
  make(move: T['move'], at = 0): Change<T> | null {
    const effects = this.#history.add({ move: this.#rules.writeMove(move), at: this.#timeAt(at) });
    return effects && this.#played(move, effects, at);
  }

  /** @internal The search for the start layout, if this is the move that the deal has waited for. */
  lateDeal(move: T['move']): Search<string> | null {
    const { layout, settings, random } = this.#origin;
    const late = layout === null && !this.outcome ? this.#rules.lateDeal! : null;
    return late?.isNeeded(this.position, move)
      ? late.deal(settings, move, new Random(random))
      : null;
  }

  /** @internal The move becomes part of the start position; earlier ones stay where they apply. */
  openWith(layout: string, move: T['move'], at = 0): Change<T> {
    this.layOut(layout, move);
    return this.#played(move, [], at);
  }

  /** @internal Takes the layout of a late deal that was made for a move, and counts nothing. */
  layOut(layout: string, move: T['move']): void {
    const earlier = this.moves.slice(0, this.cursor);
    this.#origin = { ...this.#origin, layout };
    this.#history = History.from(this.#rules, this.#origin, earlier);
    this.recipe &&= `${this.recipe} ${this.#rules.writeMove(move)}`;
  }

  /** @internal Any change but a move; `null` if it cannot be made. Nothing undoes running out of time. */
  step(kind: 'undo' | 'redo' | 'restart' | 'end' | 'time', isCounted = true): Change<T> | null {
    const history = this.#history;
    const progress = this.#progress;
    const { moves, cursor } = history;
    if (this.outcome === 'time') return null;
    switch (kind) {
      case 'undo':
        if (!cursor) return null;
        if (isCounted) progress.undos++;
        return this.#changed(kind, moves[--history.cursor].move);
      case 'redo':
        return moves[cursor] ? this.#changed(kind, moves[cursor].move, history.forward()) : null;
      case 'restart':
        if (this.status === 'ready') return null;
        progress.restarts++;
        progress.isUnderWay = false;
        history.cursor = 0;
        history.dropRedoTail();
        return this.#changed(kind);
      default: {
        const move = kind === 'end' ? END : OUT_OF_TIME;
        return history.add({ move, at: progress.elapsed }) && this.#changed('end');
      }
    }
  }

  /** @internal Goes to a move of a replay, and counts nothing. Only one step on has effects. */
  seek(cursor: number): readonly T['effect'][] {
    if (cursor === this.cursor + 1) return this.#history.forward();
    this.#history.cursor = cursor;
    return [];
  }

  /** @internal A new player's game from the present position. Having watched counts as a hint. */
  branch(): Game<T> {
    const made = this.moves.slice(0, this.cursor);
    const elapsed = made.at(-1)?.at ?? 0;
    const progress = { ...NO_PROGRESS, elapsed, hints: 1, isUnderWay: made.length > 0 };
    return new Game(this.#rules, this.#origin, this.#history.upTo(this.cursor), progress);
  }

  /** @internal A copy to look at and to try moves on: the first `count` moves, with the same counts. */
  copy(count = this.cursor): Game<T> {
    return new Game(this.#rules, this.#origin, this.#history.upTo(count), this.#progress);
  }

  /** @internal Takes on what has been counted in another go at the same deal. */
  absorb(other: Partial<Progress>): void {
    const progress = this.#progress;
    for (const name of COUNTS) progress[name] = Math.max(progress[name], other[name] ?? 0);
    progress.hasWon ||= other.hasWon ?? false;
  }

  /** @internal Takes fuller rules of the same game, which a deal that is still to come needs. */
  dealBy(rules: Rules<T>): void {
    this.#rules = rules;
  }

  /** @internal */
  countHint(): void {
    this.#progress.hints++;
  }

  /** @internal Moves the clock on to a time in milliseconds; it never runs back. */
  tick(at: number): void {
    this.#progress.elapsed = this.#timeAt(at);
  }

  #timeAt(at: number): number {
    return Math.max(this.#progress.elapsed, Math.round(at));
  }

  #played(move: T['move'], effects: Change<T>['effects'], at: number): Change<T> {
    const progress = this.#progress;
    const first = { move: !progress.hasStarted, win: this.outcome === 'won' && !progress.hasWon };
    this.tick(at);
    progress.isUnderWay = progress.hasStarted = true;
    progress.hasWon ||= first.win;
    return this.#changed('play', this.#rules.writeMove(move), effects, first);
  }

  #changed(
    kind: Change<T>['kind'],
    move: string | null = null,
    effects: Change<T>['effects'] = [],
    first = { move: false, win: false },
  ): Change<T> {
    if (this.status === 'lost') this.#progress.losses++;
    return { kind, move, effects, first };
  }
}
