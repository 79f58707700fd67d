import type { Game } from '../../engine/game.js';
import { hintOf, type Hint } from '../../engine/result.js';
import type { Advice, Adviser, GameTypes, Rules } from '../../engine/rules.js';
import { runSliced } from '../../engine/search.js';
import { Job } from '../../session/job.js';
import { leavesPosition, type Notice } from '../../session/phase.js';
import type { Session } from '../../session/session.js';
import type { Time } from '../../session/clock.js';

const CUT_SHORT: Hint = { move: null, certainty: 'guess' };

/** Searches for hints beside the session's commands, so that a move never waits for one. */
export class HintSearch<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #rules: Rules<T>;
  readonly #createAdviser: () => Promise<Adviser<T>>;
  readonly #onChange: (found: Advice<T> | null) => void;
  readonly #job: Job;
  /** It remembers a line from one hint to the next, and so serves one game. */
  #adviser?: Adviser<T>;
  #advice: Advice<T> | null = null;
  /** The hint being searched for, which whoever asks meanwhile shares. */
  #asked?: Promise<Hint>;

  /** `onChange` gets a hint to show, or `null` when only `isSlow` has changed. */
  constructor(
    session: Session<T>,
    rules: Rules<T>,
    time: Time,
    createAdviser: () => Promise<Adviser<T>>,
    onChange: (found: Advice<T> | null) => void,
  ) {
    this.#session = session;
    this.#rules = rules;
    this.#createAdviser = createAdviser;
    this.#onChange = onChange;
    this.#job = new Job(time, () => onChange(null));
  }

  /** The hint for this position, once asked for. */
  get advice(): Advice<T> | null {
    return this.#advice;
  }

  get isSlow(): boolean {
    return this.#job.isSlow;
  }

  ask(): Promise<Hint> {
    return this.#session.consult((game) => {
      if (game.outcome) return hintOf(this.#rules, null);
      if (this.#job.pending && this.#asked) return this.#asked;
      const search = this.#job.start(
        (signal) => this.#search(game, signal),
        (advice) => this.#found(advice),
      );
      return (this.#asked = search.then((hint) => hint ?? { ...CUT_SHORT }));
    });
  }

  /** Tells the player unasked if the game is lost. That counts as no hint, and shows no move. */
  warnIfLost(): void {
    const { game } = this.#session.phase;
    this.#asked = undefined;
    const search = this.#job.start(
      (signal) => this.#search(game!, signal),
      (advice) => advice.certainty === 'hopeless' && this.#onChange((this.#advice = advice)),
    );
    // Nobody asked, so nobody need hear that the adviser could not be fetched.
    search.catch(() => {});
  }

  cancel(): void {
    this.#job.cancel();
  }

  beforeShow(notice: Notice<T>): void {
    const { type } = notice;
    if (type === 'arrived') this.#adviser = undefined;
    if (leavesPosition(notice)) this.#advice = this.#sequel(notice);
    if (leavesPosition(notice) || type === 'waiting' || type === 'paused') this.cancel();
  }

  /** What is left of the hint, if the player has made the move that was to prepare it. */
  #sequel(notice: Notice<T>): Advice<T> | null {
    if (notice.type !== 'changed' || notice.change.kind !== 'play') return null;
    const isFollowed = notice.change.move === hintOf(this.#rules, this.#advice).move;
    return (isFollowed && this.#advice?.sequel) || null;
  }

  async #search(game: Game<T>, signal: AbortSignal): Promise<Advice<T>> {
    const adviser = this.#adviser ?? (await this.#createAdviser());
    signal.throwIfAborted();
    this.#adviser = adviser;
    return runSliced(adviser.advise(game.path), signal);
  }

  #found(advice: Advice<T>): Hint {
    void this.#session.countHint();
    if (this.#session.phase.name !== 'paused') this.#onChange((this.#advice = advice));
    return hintOf(this.#rules, advice);
  }
}
