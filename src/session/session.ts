import { GameError } from '../engine/errors.js';
import type { Change, Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import { runSliced } from '../engine/search.js';
import { Clock, type Time } from './clock.js';
import { Job } from './job.js';
import {
  isOpen,
  rearmost,
  recordIn,
  type Arrival,
  type Notice,
  type Phase,
  type Source,
} from './phase.js';

/** What the page knows, and the session must be told. */
export interface Conditions<T extends GameTypes = GameTypes> {
  /** Whether the player can see the board. If not, the clock stands still. */
  readonly isAttended: boolean;
  /** Whether the board is in the window. A restored game's clock starts once it is. */
  readonly isInView?: boolean;
  /** Whether something on the board gives the game away, which counts as a hint. */
  readonly isHelped: boolean;
  /** The move that makes itself after the last one, as text, if there is one. */
  automaticMove?(position: T['position'], last: string): string | undefined;
}

/**
 * The life of one game after another. The game and the player's choices change only through its
 * commands. They run one at a time, in the order of asking, and at once unless a game is on its way. A subscriber's own command waits
 * until every subscriber has heard the notice that prompted it.
 */
export class Session<T extends GameTypes = GameTypes> {
  #phase: Phase<T> = { name: 'waiting', game: null };
  #conditions: Conditions<T> = { isAttended: false, isHelped: false };
  #timeLimit?: number;
  /** Whether a restored game's clock is still waiting for the board to come into view, or for a move. */
  #isClockHeld = false;

  readonly #subscribers: ((notice: Notice<T>) => void)[] = [];
  readonly #queue: (() => void)[] = [];
  #isRunning = false;
  /** What the queue waits for: a game on its way, or the deal that a first move needs. */
  readonly #job: Job;
  readonly #clock: Clock<T>;

  constructor(time: Time) {
    const tick = (): void => this.#tell({ type: 'tick' });
    this.#job = new Job(time, tick);
    this.#clock = new Clock(time, () => this.#next(tick));
  }

  get phase(): Phase<T> {
    return this.#phase;
  }

  /** In milliseconds, if the game has one. */
  get timeLimit(): number | undefined {
    return this.#timeLimit;
  }

  /** Resolves when the work that commands wait for has ended; `null` while there is none. */
  get pending(): Promise<unknown> | null {
    return this.#job.pending;
  }

  get isSlow(): boolean {
    return this.#job.isSlow;
  }

  subscribe(subscriber: (notice: Notice<T>) => void): void {
    this.#subscribers.push(subscriber);
  }

  /** Takes effect at once, and brings the game's time up to date. */
  setConditions(conditions: Conditions<T>): void {
    if (!this.#isRunning) this.#clock.catchUp();
    this.#conditions = conditions;
    this.#applyConditions();
  }

  /** Replaces the game at once, ahead of any commands that wait. They then act on the new one. */
  replace(source: Source<T>): void {
    this.#job.cancel();
    this.#next(() => void this.#fetch(source, (error) => this.#fail(error)));
  }

  /** Replaces the game in its turn, from a source that is chosen then. Rejects if none comes. */
  open(choose: (before: Phase<T>) => Source<T>): Promise<void> {
    this.#cutIn(() => void this.#fetch(choose(this.#phase), (error) => this.#fail(error)));
    return this.consult(() => {});
  }

  /** Like `open`, but if the source fails, `revert` runs and things go on as they were. */
  load(choose: () => Source<T>, revert: () => void): Promise<void> {
    return new Promise((resolve, reject) =>
      this.#cutIn(() => {
        const before = this.#phase;
        void this.#fetch(choose(), (error) => {
          this.#phase = before;
          revert();
          this.#tell({ type: 'adjusted' });
          this.#refuse(error);
          if (before.name === 'waiting' && before.source) this.replace(before.source);
          reject(error);
        }).then(resolve);
      }),
    );
  }

  /** Runs a step in its turn that changes options or counts, and so needs no new game. */
  adjust(step: () => void, chosen?: string): void {
    this.#queue.push(() => {
      step();
      this.#tell({ type: 'adjusted', chosen });
    });
    this.#run();
  }

  /** Stops getting a game that nobody waits for, until the next command or `wake`. */
  rest(): void {
    if (!this.#queue.length) this.#job.cancel();
  }

  wake(): void {
    const phase = this.#phase;
    if (phase.name === 'waiting' && phase.source && !this.#job.pending && !this.#isRunning) {
      this.replace(phase.source);
    }
  }

  /** Reads the game in its turn. Like every command, it rejects if there is no game. */
  consult<Result>(read: (game: Game<T>) => Result | Promise<Result>): Promise<Result> {
    this.wake();
    return new Promise((resolve, reject) => {
      this.#queue.push(() => {
        const phase = this.#phase;
        if (!phase.game) return reject(phase.name === 'failed' ? phase.error : noGame());
        try {
          resolve(read(phase.game));
        } catch (error) {
          this.#refuse(error);
          reject(error);
        }
      });
      this.#run();
    });
  }

  play(text: string): Promise<boolean> {
    return this.consult((game) => {
      const move = game.readMove(text);
      if (!isOpen(this.#phase)) return false;
      const search = game.lateDeal(move);
      if (!search) return this.#changed(game, game.make(move)) && this.#carryOn(game, 'play');
      return new Promise<boolean>((resolve, reject) => {
        const dealt = this.#await(
          (signal) => runSliced(search, signal),
          (layout) => resolve(!game.outcome && this.#changed(game, game.openWith(layout, move))),
          reject,
        );
        void dealt.then(() => resolve(false));
      });
    });
  }

  /**
   * Plays a move in place of the last `count` moves, which are taken back without counting as undos.
   * If the move is not legal there, nothing changes.
   */
  playInstead(text: string, count: number): Promise<boolean> {
    return this.consult((game) => {
      const move = game.readMove(text);
      const kept = game.cursor - count;
      if (!isOpen(this.#phase) || kept < 0 || !game.copy(kept).make(move)) return false;
      while (game.cursor > kept) {
        this.#changed(game, { ...game.step('undo', false)!, isAutomatic: true });
      }
      return this.#changed(game, game.make(move)) && this.#carryOn(game, 'play');
    });
  }

  /** In a replay these go back, on and to the start. A pause allows neither undo nor redo. */
  step(kind: 'undo' | 'redo' | 'restart' | 'end'): Promise<boolean> {
    return this.consult((game) => {
      const { name } = this.#phase;
      if (name === 'replay') {
        const { cursor } = game;
        return this.#seek({ undo: cursor - 1, redo: cursor + 1, restart: 0, end: cursor }[kind]);
      }
      const isAllowed = name === 'live' || kind === 'restart' || kind === 'end';
      if (!isAllowed || !this.#changed(game, game.step(kind))) return false;
      return kind === 'undo' || kind === 'redo' ? this.#carryOn(game, kind) : true;
    });
  }

  /** Takes back exactly so many moves, automatic or not. */
  goBack(count: number): Promise<void> {
    return this.consult((game) => {
      if (this.#phase.name !== 'live') return;
      for (let left = count; left > 0; left--) this.#changed(game, game.step('undo'));
    });
  }

  seek(cursor: number): Promise<boolean> {
    return this.consult(() => this.#seek(cursor));
  }

  /** Shows a line as a replay, at a move, in front of the game or the replay in hand. */
  showLine(line: (game: Game<T>) => Game<T>, cursor: number, fork?: number): Promise<void> {
    return this.consult((present) => {
      const [game, behind] = [line(present), this.#phase];
      const { cursor: length } = game;
      game.seek(cursor);
      this.#show({ name: 'replay', game, record: recordIn(behind), length, behind, fork });
    });
  }

  /** Goes back to what is behind the replay. */
  leaveLine(): Promise<void> {
    return this.consult(() => {
      const phase = this.#phase;
      if (phase.name === 'replay' && phase.behind) this.#show(phase.behind);
    });
  }

  /**
   * Hands the position that a replay shows to the player, unless the game is over there. If it is a
   * replay of their own game, that game is taken back to it.
   */
  async branch(): Promise<void> {
    const undos = await this.consult((game) => {
      const own = rearmost(this.#phase);
      if (this.#phase.name !== 'replay' || game.outcome) return 0;
      if (own.name === 'replay') this.#phase = { name: 'live', game: game.branch() };
      else this.#show(own);
      this.#tell({ type: 'branched' });
      return own.name === 'replay' ? 0 : own.game!.cursor - game.cursor;
    });
    await this.goBack(undos);
  }

  setPaused(isPaused: boolean): Promise<void> {
    return this.consult((game) => {
      if (isPaused ? !isOpen(this.#phase) : this.#phase.name !== 'paused') return;
      this.#phase = { name: isPaused ? 'paused' : 'live', game };
      this.#isClockHeld = false;
      this.#tell({ type: isPaused ? 'paused' : 'resumed' });
    });
  }

  countHint(): Promise<void> {
    return this.consult((game) => {
      if (this.#phase.name === 'replay') return;
      game.countHint();
      this.#isClockHeld = false;
      this.#tell({ type: 'hinted' });
    });
  }

  #run(): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#queue.length && !this.#job.pending) {
        const command = this.#queue.shift()!;
        this.#passTime();
        command();
        this.#applyConditions();
      }
    } finally {
      this.#isRunning = false;
    }
  }

  /** Runs a step before all commands that wait. */
  #next(step: () => void): void {
    this.#queue.unshift(step);
    this.#run();
  }

  /** What replaces the game cuts any work short, unless an earlier command is waiting for it. */
  #cutIn(command: () => void): void {
    this.rest();
    this.#queue.push(() => this.#show(rearmost(this.#phase)), command);
    this.#run();
  }

  #show(phase: Phase<T>): void {
    if (phase === this.#phase) return;
    this.#phase = phase;
    this.#tell({ type: 'sought', game: phase.game!, isStep: false, effects: [] });
  }

  /** Holds the queue until some work has ended, and then goes on with its result. */
  #await<Found>(
    work: (signal: AbortSignal) => Promise<Found>,
    done: (found: Found) => void,
    failed: (error: unknown) => void,
  ): Promise<void> {
    return this.#job.start(
      work,
      (found) => this.#next(() => done(found)),
      (error) => this.#next(() => failed(error)),
    );
  }

  #fetch(source: Source<T>, failed: (error: unknown) => void): Promise<void> {
    this.#phase = { name: 'waiting', game: this.#phase.game, source };
    const fetched = this.#await(source, (arrival) => this.#arrive(arrival), failed);
    this.#tell({ type: 'waiting' });
    return fetched;
  }

  #arrive(arrival: Arrival<T>): void {
    const { game, how, isPaused, timeLimit } = arrival;
    if (how === 'replay') {
      this.#phase = { name: 'replay', game, record: game.save(), length: game.cursor };
      game.seek(arrival.from ?? 0);
    } else {
      this.#phase = { name: isPaused && !game.outcome ? 'paused' : 'live', game };
    }
    this.#timeLimit = timeLimit;
    this.#isClockHeld = how === 'restored';
    this.#applyConditions();
    this.#tell({ type: 'arrived', ...arrival });
  }

  #fail(cause: unknown): void {
    const error = cause instanceof GameError ? cause : new GameError('setting', String(cause));
    this.#phase = { name: 'failed', game: null, error };
    this.#tell({ type: 'failed', error });
  }

  #refuse(error: unknown): void {
    if (error instanceof GameError) this.#tell({ type: 'refused', error });
  }

  /** Any change ends a pause. Gives whether there was one to tell of. */
  #changed(game: Game<T>, change: Change<T> | null): boolean {
    if (!change) return false;
    this.#phase = { name: 'live', game };
    this.#isClockHeld = false;
    this.#applyConditions();
    this.#tell({ type: 'changed', game, change });
    return true;
  }

  /**
   * Makes the automatic moves that follow a change, or takes back those that led to it along with
   * their cause. They are known by the position alone, so this holds after a reload too.
   */
  #carryOn(game: Game<T>, kind: 'play' | 'undo' | 'redo'): true {
    while (game.cursor && !game.outcome) {
      const { position, moves, cursor } = game;
      const move = this.#conditions.automaticMove?.(position, moves[cursor - 1].move);
      if (!move || (kind !== 'play' && move !== moves[cursor]?.move)) break;
      const change = kind === 'play' ? game.make(game.readMove(move)) : game.step(kind, false);
      this.#changed(game, { ...change!, isAutomatic: true });
    }
    return true;
  }

  #seek(cursor: number): boolean {
    const phase = this.#phase;
    if (phase.name !== 'replay' || !Number.isInteger(cursor)) return false;
    const { game, length } = phase;
    if (cursor < 0 || cursor > length || cursor === game.cursor) return false;
    if (cursor <= phase.fork!) {
      phase.behind!.game!.seek(cursor);
      this.#show(phase.behind!);
      return true;
    }
    const isStep = cursor === game.cursor + 1;
    this.#tell({ type: 'sought', game, isStep, effects: game.seek(cursor) });
    return true;
  }

  /** This runs before every command, so a move that comes too late loses, however late the timer. */
  #passTime(): void {
    this.#clock.catchUp();
    const { game } = this.#phase;
    if (isOpen(this.#phase) && game!.progress.elapsed >= (this.#timeLimit ?? Infinity)) {
      this.#changed(game!, game!.step('time'));
    }
  }

  /** Against a limit, time runs whenever the board shows; otherwise from the first move. */
  #applyConditions(): void {
    const game = isOpen(this.#phase) ? this.#phase.game : null;
    const { isAttended, isInView, isHelped } = this.#conditions;
    if (isAttended && isInView) this.#isClockHeld = false;
    const isTimed = this.#timeLimit || (game?.status === 'playing' && !this.#isClockHeld);
    this.#clock.run(isAttended && isTimed ? game : null, this.#timeLimit);
    // Before a late deal there is nothing to give away.
    if (!game?.startLayout || !isHelped || game.progress.hints) return;
    game.countHint();
    this.#next(() => this.#tell({ type: 'helped' }));
  }

  #tell(notice: Notice<T>): void {
    for (const subscriber of this.#subscribers) subscriber(notice);
  }
}

const noGame = (): GameError => new GameError('setting', 'No game has been asked for.');
