import { GameError, quote } from './errors.js';
import { END, History } from './history.js';
import { Random } from './random.js';
import { NO_PROGRESS, writeRecord, type Origin, type Progress } from './record.js';
import type { GameStatus, Hint, Result } from './result.js';
import type { Advice, Adviser, GameTypes, LossReason, Rules } from './rules.js';
import { runSliced } from './search.js';
import { plainWords } from './text.js';

/** One change of position, as told to whoever shows the game. */
export interface Change<T extends GameTypes> {
  readonly kind: 'play' | 'undo' | 'redo' | 'restart' | 'end';
  /** The move that was made or taken back, as text. */
  readonly move: string | null;
  readonly effects: readonly T['effect'][];
  /** What happened here for the first time in this deal. */
  readonly first: { readonly move: boolean; readonly win: boolean };
}

/** One deal and all that is played on it: the history, the counts and the time taken. */
export class Game<T extends GameTypes = GameTypes> {
  /** @internal */
  origin: Origin<T['settings']>;
  /** @internal */
  history: History<T>;
  /** @internal */
  progress: Progress = { ...NO_PROGRESS };
  /** @internal */
  onChange?: (change: Change<T>) => void;

  readonly #rules: Rules<T>;
  readonly #adviser: Adviser<T>;
  /** Settles when a late deal is done; moves and hints wait their turn behind it. */
  #dealing: Promise<unknown> | null = null;

  /** @internal */
  constructor(rules: Rules<T>, origin: Origin<T['settings']>) {
    this.#rules = rules;
    this.#adviser = rules.createAdviser();
    this.origin = origin;
    this.history = this.#freshHistory();
  }

  get status(): GameStatus {
    const { outcome } = this;
    if (outcome) return outcome === 'won' ? 'won' : 'lost';
    return this.progress.isUnderWay ? 'playing' : 'ready';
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
    return this.origin.layout;
  }

  get result(): Result<T['settings']> {
    const { settings, seed, round, level, levels, authored } = this.origin;
    const { elapsed, hints, undos, restarts, losses } = this.progress;
    const { cursor } = this.history;
    return {
      game: this.#rules.name,
      status: this.status,
      settings: { ...settings },
      seed,
      round,
      level,
      levels,
      authored,
      moves: this.outcome === 'ended' ? cursor - 1 : cursor,
      seconds: elapsed / 1000,
      score: this.score,
      hints,
      undos,
      restarts,
      losses,
    };
  }

  /** @internal The whole position, hidden parts included. */
  get position(): T['position'] {
    return this.history.position;
  }

  /** @internal */
  get outcome(): 'won' | LossReason | null {
    return this.#rules.outcome(this.position);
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
    while (this.#dealing) await this.#dealing;
    if (this.outcome) return false;

    if (this.origin.layout === null && this.#rules.lateDeal!.isNeeded(this.position, move)) {
      const dealing = this.#dealLate(move, at, signal).finally(() => (this.#dealing = null));
      this.#dealing = Promise.allSettled([dealing]);
      await dealing;
      return true;
    }
    const effects = this.history.add({ move: this.#rules.writeMove(move), at: this.#timeAt(at) });
    if (effects) this.#played(move, effects, at);
    return effects !== null;
  }

  /** Gives up. */
  end(): boolean {
    if (!this.history.add({ move: END, at: this.progress.elapsed })) return false;
    this.#tell('end', null);
    return true;
  }

  undo(): boolean {
    const { history } = this;
    if (history.cursor === 0) return false;
    this.progress.undos++;
    this.#tell('undo', history.moves[--history.cursor].move);
    return true;
  }

  redo(): boolean {
    const { history } = this;
    if (!history.canRedo) return false;
    this.#tell('redo', history.moves[history.cursor].move, history.forward());
    return true;
  }

  /** Goes back to the start. The time and the counts carry on, so that a clean win can be told. */
  restart(): boolean {
    if (this.status === 'ready') return false;
    this.progress.restarts++;
    this.progress.isUnderWay = false;
    this.history.cursor = 0;
    this.history.dropRedoTail();
    this.#tell('restart', null);
    return true;
  }

  async hint({ signal }: { signal?: AbortSignal } = {}): Promise<Hint> {
    return this.hintFrom(await this.advise(signal));
  }

  /** The whole game as a record. */
  save(): string {
    const { origin, progress } = this;
    const { moves, cursor } = this.history;
    return writeRecord({ game: this.#rules.name, origin, progress, moves, cursor });
  }

  /** @internal Throws for text that is no move. */
  readMove(text: string): T['move'] {
    const move = this.#rules.readMove(plainWords(text));
    if (move) return move;
    throw new GameError('move', `${quote(text)} is not a move of ${this.#rules.name}.`);
  }

  /** @internal A hint with its reasons; `null` once the game is over. */
  async advise(signal?: AbortSignal): Promise<Advice<T> | null> {
    while (this.#dealing) await this.#dealing;
    if (this.outcome) return null;
    const advice = await runSliced(this.#adviser.advise(this.history.path), signal);
    this.progress.hints++;
    return advice;
  }

  /** @internal */
  hintFrom(advice: Advice<T> | null): Hint {
    return {
      move: advice?.move ? this.#rules.writeMove(advice.move) : null,
      certainty: advice?.certainty ?? 'hopeless',
    };
  }

  /** @internal Moves the clock on to a time in milliseconds; it never runs back. */
  tick(at: number): void {
    this.progress.elapsed = this.#timeAt(at);
  }

  #freshHistory(): History<T> {
    const { layout, random, settings } = this.origin;
    const rules = this.#rules;
    const start =
      layout === null ? rules.lateDeal?.blank(settings) : rules.start({ layout, random }, settings);
    if (!start) throw new GameError('record', 'It has no layout.');
    return new History(rules, start);
  }

  #timeAt(at: number): number {
    const time = Math.round(at);
    return Math.max(this.progress.elapsed, Number.isSafeInteger(time) ? time : 0);
  }

  /** The move becomes part of the start position; earlier ones stay where they still apply. */
  async #dealLate(move: T['move'], at: number, signal?: AbortSignal): Promise<void> {
    const { settings, random } = this.origin;
    const search = this.#rules.lateDeal!.deal(settings, move, new Random(random));
    this.origin = { ...this.origin, layout: await runSliced(search, signal) };
    const { moves, cursor } = this.history;
    this.history = this.#freshHistory();
    for (const earlier of moves.slice(0, cursor)) this.history.add(earlier);
    this.#played(move, [], at);
  }

  #played(move: T['move'], effects: Change<T>['effects'], at: number): void {
    const { progress } = this;
    const first = { move: !progress.hasStarted, win: this.outcome === 'won' && !progress.hasWon };
    this.tick(at);
    progress.isUnderWay = progress.hasStarted = true;
    progress.hasWon ||= first.win;
    this.#tell('play', this.#rules.writeMove(move), effects, first);
  }

  #tell(
    kind: Change<T>['kind'],
    move: string | null,
    effects: Change<T>['effects'] = [],
    first = { move: false, win: false },
  ): void {
    if (this.status === 'lost') this.progress.losses++;
    this.onChange?.({ kind, move, effects, first });
  }
}
