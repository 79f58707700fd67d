import { COUNTS } from '../engine/record.js';
import type { GameTypes } from '../engine/rules.js';
import type { Aside, Notice, Subscriber } from './phase.js';
import type { Series } from './series.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';

/** Keeps a game in progress that the player has put away, until they move in its successor. */
export class TakeBack<T extends GameTypes> implements Subscriber<T> {
  readonly #session: Session<T>;
  readonly #series: Series<T>;
  readonly #setup: Setup<T>;
  #aside: Aside | null = null;
  /** How many successors are on their way. */
  #awaited = 0;

  constructor(session: Session<T>, series: Series<T>, setup: Setup<T>) {
    this.#session = session;
    this.#series = series;
    this.#setup = setup;
  }

  get aside(): Aside | null {
    return this.#aside;
  }

  get isOffered(): boolean {
    const { name, game } = this.#session.phase;
    return this.#aside !== null && (name === 'live' || name === 'paused') && !game.outcome;
  }

  /**
   * Runs `start`, and gives its error if it fails. Starting anew several times over still leads back
   * to the game that was played.
   */
  async startAnew(
    start: () => Promise<unknown>,
    choices = this.#setup.ruleChoices,
  ): Promise<Error | null> {
    const { name, game } = this.#session.phase;
    const before = this.#aside;
    if (!this.#aside && name !== 'replay' && game?.status === 'playing') {
      const { startLayout: layout, progress } = game;
      this.#aside = { record: game.save(), choices, layout, progress: { ...progress } };
    }
    this.#awaited++;
    const fault = await start().then(
      () => null,
      (error: Error) => error,
    );
    this.#awaited--;
    if (fault && this.#session.phase.game === game) this.#aside = before;
    return fault;
  }

  /** A double click can land on the button before it has gone. */
  async accept(): Promise<void> {
    if (!this.isOffered) return;
    const aside = this.#aside!;
    const present = this.#setup.ruleChoices;
    this.#aside = null;
    this.#setup.recall(aside.choices);
    try {
      await this.#series.load(aside.record, aside.progress);
    } catch (error) {
      this.#aside = aside;
      this.#setup.recall(present);
      throw error;
    }
  }

  hear(notice: Notice<T>): void {
    if (notice.type === 'arrived') {
      this.#aside = (this.#awaited ? this.#aside : null) ?? notice.aside ?? null;
    }
    if (notice.type === 'changed' && notice.change.kind === 'play') this.#aside = null;

    // Hints taken and time spent on the same deal still count when the player goes back.
    const aside = this.#aside;
    const { game } = this.#session.phase;
    if (!aside?.layout || game?.startLayout !== aside.layout) return;
    const progress = { ...aside.progress };
    for (const name of COUNTS) progress[name] = Math.max(progress[name], game.progress[name]);
    this.#aside = { ...aside, progress };
  }
}
