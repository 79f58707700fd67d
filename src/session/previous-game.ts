import type { GameTypes } from '../engine/rules.js';
import type { LeftGame, Notice } from './phase.js';
import type { Series } from './series.js';
import type { Session } from './session.js';
import type { Setup } from './setup.js';

/** Keeps a game in progress that the player has left, until they move in its successor. A visit is no successor. */
export class PreviousGame<T extends GameTypes> {
  readonly #session: Session<T>;
  readonly #series: Series<T>;
  readonly #setup: Setup<T>;
  #left: LeftGame | null = null;
  /** How many successors are on their way. */
  #awaited = 0;

  constructor(session: Session<T>, series: Series<T>, setup: Setup<T>) {
    this.#session = session;
    this.#series = series;
    this.#setup = setup;
    session.subscribe((notice) => this.#onNotice(notice));
  }

  get left(): LeftGame | null {
    return this.#left;
  }

  get isOffered(): boolean {
    const { name, game } = this.#session.phase;
    if (!this.#left || (name !== 'live' && name !== 'paused')) return false;
    return !game.outcome || this.#series.isVisiting;
  }

  /**
   * Leaves the game by running `start`, and gives its error if that fails. Leaving several times over
   * still leads back to the game that was played.
   */
  async leave(start: () => Promise<unknown>): Promise<Error | null> {
    const { name, game } = this.#session.phase;
    const before = this.#left;
    const isKept = before && (name === 'waiting' || this.#series.isVisiting);
    if (!isKept && name !== 'replay' && game?.status === 'playing') {
      this.#left = {
        record: game.save(),
        layout: game.startLayout,
        choices: this.#setup.ruleChoices,
      };
    }
    this.#awaited++;
    const fault = await start().then(
      () => null,
      (error: Error) => error,
    );
    this.#awaited--;
    if (fault && this.#session.phase.game === game) this.#left = before;
    return fault;
  }

  /** A double click can land on the button before it has gone. */
  async goBack(): Promise<void> {
    if (!this.isOffered) return;
    const left = this.#left!;
    this.#left = null;
    try {
      await this.#series.load(left.record, left);
    } catch (error) {
      this.#left = left;
      throw error;
    }
  }

  #onNotice(notice: Notice<T>): void {
    const isMove = notice.type === 'changed' && notice.change.kind === 'play';
    if (isMove && !this.#series.isVisiting) this.#left = null;
    if (notice.type !== 'arrived') return;
    const { game, previous = null } = notice;
    const isSameDeal =
      !notice.isVisit && game.startLayout !== null && game.startLayout === this.#left?.layout;
    // A saved game that has had no move still leads back to the game that was left for it.
    if (!this.#awaited || !this.#left || (previous && game.status === 'ready'))
      this.#left = previous;
    else if (isSameDeal && game.status !== 'ready') this.#left = null;
  }
}
