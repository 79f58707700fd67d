import { GameError, quote } from './errors.js';
import { MAX_MOVES } from './limits.js';
import { Random } from './random.js';
import { writeRecord, type Origin, type Progress, type TimedMove } from './record.js';
import type { Advice, Adviser, Certainty, GameTypes, LossReason, Rules } from './rules.js';
import { runSliced, type Search } from './search.js';
import { plainWords } from './text.js';

export type GameStatus = 'ready' | 'playing' | 'won' | 'lost';

export interface Hint {
  move: string | null;
  certainty: Certainty;
}

/** How a game stands, with `null` for what does not apply. */
export interface Result<Settings = GameTypes['settings'], Status = GameStatus> {
  game: string;
  status: Status;
  settings: Settings;
  seed: string | null;
  round: number | null;
  level: number | null;
  levels: number | null;
  authored: boolean;
  moves: number;
  seconds: number;
  score: number | null;
  hints: number;
  undos: number;
  restarts: number;
  losses: number;
}

/** One change of position, as told to whoever shows the game. */
export interface Change<T extends GameTypes> {
  readonly kind: 'play' | 'undo' | 'redo' | 'restart' | 'end';
  /** The move that was made or taken back, as text. */
  readonly move: string | null;
  readonly effects: readonly T['effect'][];
  /** What happened here for the first time in this deal. */
  readonly first: { readonly move: boolean; readonly win: boolean };
}

/** Giving up stands in the history like a move, so that records keep it and undo takes it back. */
const END = 'end';

/** One deal and all that is played on it: the history, the counts and the time taken. */
export class Game<T extends GameTypes = GameTypes> {
  /** @internal */
  onChange?: (change: Change<T>) => void;

  readonly #rules: Rules<T>;
  readonly #adviser: Adviser<T>;
  #origin: Origin<T['settings']>;
  #progress: Progress = {
    cursor: 0,
    elapsed: 0,
    hints: 0,
    undos: 0,
    restarts: 0,
    losses: 0,
    begun: false,
    hasWon: false,
  };
  /** `#states[n]` follows the first `n` of `#moves`. What lies past the cursor can be redone. */
  #states: T['state'][];
  #moves: TimedMove[] = [];
  /** Settles when a late deal is done; moves and hints wait their turn behind it. */
  #dealing: Promise<unknown> | null = null;

  /** @internal */
  constructor(rules: Rules<T>, origin: Origin<T['settings']>) {
    this.#rules = rules;
    this.#origin = origin;
    this.#adviser = rules.createAdviser();
    this.#states = [this.#start()];
  }

  get status(): GameStatus {
    const outcome = this.outcome;
    if (outcome) return outcome === 'won' ? 'won' : 'lost';
    return this.#progress.begun ? 'playing' : 'ready';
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
    const { settings, seed, round, level, levels, authored } = this.#origin;
    const { cursor, elapsed, hints, undos, restarts, losses } = this.#progress;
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
  get position(): T['state'] {
    return this.#states[this.#progress.cursor];
  }

  /** @internal */
  get outcome(): 'won' | LossReason | null {
    return this.#rules.outcome(this.position);
  }

  /** @internal */
  get origin(): Origin<T['settings']> {
    return this.#origin;
  }

  /** @internal */
  get progress(): Readonly<Progress> {
    return this.#progress;
  }

  /** @internal The moves made, followed by those that can be redone. */
  get moves(): readonly TimedMove[] {
    return this.#moves;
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

    if (this.#origin.layout === null && this.#rules.lateDeal!.isNeeded(this.position, move)) {
      const dealing = this.#dealLate(move, at, signal).finally(() => (this.#dealing = null));
      this.#dealing = Promise.allSettled([dealing]);
      await dealing;
      return true;
    }
    const effects = this.#append(move, this.#timeAt(at));
    if (effects) this.#played('play', this.#rules.writeMove(move), effects, at);
    return effects !== null;
  }

  /** Gives up. */
  end(): boolean {
    if (this.outcome) return false;
    this.#push(END, this.#progress.elapsed, this.#rules.giveUp(this.position));
    this.#played('end', null, []);
    return true;
  }

  undo(): boolean {
    const progress = this.#progress;
    if (progress.cursor === 0) return false;
    progress.undos++;
    this.#tell('undo', this.#moves[--progress.cursor].move);
    return true;
  }

  redo(): boolean {
    const move = this.#moves[this.#progress.cursor]?.move;
    if (move === undefined) return false;
    const effects = this.stepForward();
    this.#countLoss();
    this.#tell('redo', move, effects);
    return true;
  }

  /** Goes back to the start. The time and the counts carry on, so that a clean win can be told. */
  restart(): boolean {
    const progress = this.#progress;
    if (!progress.begun) return false;
    progress.restarts++;
    progress.cursor = 0;
    progress.begun = false;
    this.#dropRedoTail();
    this.#tell('restart', null);
    return true;
  }

  async hint({ signal }: { signal?: AbortSignal } = {}): Promise<Hint> {
    return this.hintFrom(await this.advise(signal));
  }

  /** The whole game as a record. */
  save(): string {
    return writeRecord({
      game: this.#rules.name,
      origin: this.#origin,
      progress: this.#progress,
      moves: this.#moves,
    });
  }

  /** @internal Throws for text that is no move. */
  readMove(text: string): T['move'] {
    const move = this.#rules.readMove(plainWords(text));
    if (move === null) {
      throw new GameError('move', `${quote(text)} is not a move of ${this.#rules.name}.`);
    }
    return move;
  }

  /** @internal A hint with its reasons; `null` once the game is over. */
  async advise(signal?: AbortSignal): Promise<Advice<T> | null> {
    while (this.#dealing) await this.#dealing;
    if (this.outcome) return null;
    const positions = this.#states.slice(0, this.#progress.cursor + 1);
    const advice = await runSliced(this.#adviser.advise(positions), signal);
    this.countHint();
    return advice;
  }

  /** @internal */
  hintFrom(advice: Advice<T> | null): Hint {
    return {
      move: advice?.move ? this.#rules.writeMove(advice.move) : null,
      certainty: advice?.certainty ?? 'hopeless',
    };
  }

  /** @internal */
  countHint(): void {
    this.#progress.hints++;
  }

  /** @internal Moves the clock on to a time in milliseconds; it never runs back. */
  tick(at: number): void {
    this.#progress.elapsed = this.#timeAt(at);
  }

  /** @internal Shows the position after so many moves, and counts nothing. */
  seek(cursor: number): void {
    this.#progress.cursor = cursor;
  }

  /** @internal Goes one move along the history, counts nothing, and gives that move's effects. */
  stepForward(): readonly T['effect'][] {
    const before = this.position;
    const { move } = this.#moves[this.#progress.cursor++];
    return move === END ? [] : this.#rules.apply(before, this.readMove(move))!.effects;
  }

  /** @internal Makes the present position the player's own. Having watched counts as a hint. */
  takeOver(): void {
    const progress = this.#progress;
    this.#dropRedoTail();
    progress.elapsed = this.#moves.at(-1)?.at ?? 0;
    progress.begun = progress.cursor > 0;
    progress.hasWon = this.outcome === 'won';
    this.countHint();
  }

  /** @internal Plays a record's moves through the rules. */
  *restore(moves: readonly TimedMove[], progress: Progress): Search<void> {
    for (const [index, { move, at }] of moves.entries()) {
      if (!this.#replay(move, at)) {
        throw new GameError('record', `Move ${index + 1}, ${quote(move)}, is not legal.`);
      }
      yield;
    }
    this.#progress = { ...progress };
  }

  #start(): T['state'] {
    const { layout, random, settings } = this.#origin;
    const rules = this.#rules;
    if (layout !== null) return rules.start({ layout, random }, settings);
    if (!rules.lateDeal) throw new GameError('record', 'The record has no start position.');
    return rules.lateDeal.blank(settings);
  }

  #timeAt(at: number): number {
    const time = Math.round(at);
    return Number.isSafeInteger(time) && time > this.#progress.elapsed
      ? time
      : this.#progress.elapsed;
  }

  /** The move becomes part of the start position; earlier ones stay where they still apply. */
  async #dealLate(move: T['move'], at: number, signal?: AbortSignal): Promise<void> {
    const { settings, random } = this.#origin;
    const search = this.#rules.lateDeal!.deal(settings, move, new Random(random));
    const layout = await runSliced(search, signal);
    const earlier = this.#moves.slice(0, this.#progress.cursor);
    this.#origin = { ...this.#origin, layout };
    this.#states = [this.#start()];
    this.#moves = [];
    this.#progress.cursor = 0;
    for (const each of earlier) this.#replay(each.move, each.at);
    this.#played('play', this.#rules.writeMove(move), [], at);
  }

  #replay(text: string, at: number): boolean {
    if (this.outcome) return false;
    if (text === END) {
      this.#push(END, at, this.#rules.giveUp(this.position));
      return true;
    }
    const move = this.#rules.readMove(text);
    return move !== null && this.#append(move, at) !== null;
  }

  #append(move: T['move'], at: number): readonly T['effect'][] | null {
    const step = this.#rules.apply(this.position, move);
    if (step) this.#push(this.#rules.writeMove(move), at, step.state);
    return step && step.effects;
  }

  #push(move: string, at: number, state: T['state']): void {
    if (this.#progress.cursor >= MAX_MOVES) {
      throw new GameError('limit', 'A game holds at most 50,000 moves.');
    }
    this.#dropRedoTail();
    this.#moves.push({ move, at });
    this.#states.push(state);
    this.#progress.cursor++;
  }

  #dropRedoTail(): void {
    this.#moves.length = this.#progress.cursor;
    this.#states.length = this.#progress.cursor + 1;
  }

  #played(kind: 'play' | 'end', move: string | null, effects: Change<T>['effects'], at = 0): void {
    const progress = this.#progress;
    const first = {
      move: kind === 'play' && !progress.begun && progress.restarts === 0,
      win: this.outcome === 'won' && !progress.hasWon,
    };
    this.tick(at);
    progress.begun = true;
    progress.hasWon ||= first.win;
    this.#countLoss();
    this.#tell(kind, move, effects, first);
  }

  #countLoss(): void {
    if (this.status === 'lost') this.#progress.losses++;
  }

  #tell(
    kind: Change<T>['kind'],
    move: string | null,
    effects: Change<T>['effects'] = [],
    first = { move: false, win: false },
  ): void {
    this.onChange?.({ kind, move, effects, first });
  }
}
