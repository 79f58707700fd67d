import { GameError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { Hint } from '../engine/result.js';
import type { Advice, GameTypes } from '../engine/rules.js';
import type { Place } from './game-source.js';
import { Job } from './job.js';
import type { Table } from './table.js';

/** What can be done to the game, by the element's methods and by its buttons alike. */
export class Commands<T extends GameTypes> {
  /** A first move that the deal has waited for. */
  readonly opening: Job;
  /** The search for a hint. */
  readonly thinking: Job;

  readonly #table: Table<T>;
  /** The hint being searched for, which whoever asks meanwhile shares. */
  #hint!: Promise<Hint>;
  /** How many commands are waiting for a deal. */
  #waiting = 0;

  constructor(table: Table<T>) {
    this.#table = table;
    this.opening = new Job(table.host);
    this.thinking = new Job(table.host);
  }

  /** Resolves when the deal in hand has ended; `null` while there is none. */
  get pending(): Promise<unknown> | null {
    return this.#table.dealer.job.pending ?? this.opening.pending;
  }

  play(move: string): Promise<boolean> {
    return this.#withGame(async (game) => {
      if (!this.#table.live) {
        game.readMove(move);
        return false;
      }
      if (game.startLayout !== null) return game.play(move);
      const played = await this.opening.start((signal) => game.play(move, { signal }), Boolean);
      // A listener may have started a new game, and so cancelled the job, after the move was made.
      return played ?? game.startLayout !== null;
    });
  }

  /** Deals the next game, or the one at a place that the player picked. */
  newGame(place?: Place): Promise<void> {
    return this.#replacing(() => {
      const { dealer } = this.#table;
      if (place) dealer.dealAt(place);
      else dealer.dealNext();
      return this.#withGame(() => {});
    });
  }

  restart(): Promise<boolean> {
    const { replay } = this.#table;
    return this.#withGame((game) => (replay.active ? replay.seek(0) : game.restart()));
  }

  end(): Promise<boolean> {
    return this.#withGame((game) => !this.#table.replay.active && game.end());
  }

  step(direction: 'undo' | 'redo'): Promise<boolean> {
    return this.#withGame((game) => {
      const { replay, paused } = this.#table;
      if (replay.active) return replay.seek(replay.cursor + (direction === 'undo' ? -1 : 1));
      return !paused && game[direction]();
    });
  }

  setPaused(paused: boolean): Promise<void> {
    return this.#withGame(() => {
      const table = this.#table;
      if (table.replay.active) return paused ? table.replay.stop() : table.replay.run();
      if (paused ? !table.live : !table.paused) return;
      table.paused = paused;
      this.thinking.cancel();
      table.clock.sync();
      if (paused) table.say(table.text('paused'));
      table.host.requestUpdate();
    });
  }

  hint(): Promise<Hint> {
    return this.#withGame((game) => {
      if (game.outcome) return game.hintFrom(null);
      if (this.thinking.pending) return this.#hint;
      const search = this.thinking.start(
        (signal) => game.advise(signal),
        (advice) => {
          if (advice && !this.#table.paused) this.#present(game, advice);
          return game.hintFrom(advice);
        },
      );
      return (this.#hint = search.then((hint) => hint ?? { move: null, certainty: 'guess' }));
    });
  }

  save(): Promise<string> {
    return this.#withGame(() => this.#table.record);
  }

  load(record: string): Promise<void> {
    return this.#replacing(async () => {
      let failure: unknown;
      this.#table.dealer.load(record, (error) => (failure = error));
      await this.#inTurn(() =>
        this.#reporting(() => {
          if (failure) throw failure;
        }),
      );
    });
  }

  #present(game: Game<T>, advice: Advice<T>): void {
    const table = this.#table;
    const count = advice.stepsBack;
    const stepBack = (): void => {
      for (let left = count!; left > 0; left--) game.undo();
    };
    table.advice = advice;
    table.narrator.tell({
      text: table.board.explain(advice),
      action:
        count && table.live && table.offers('undo')
          ? { label: table.text('stepBack', { count }), run: stepBack }
          : undefined,
    });
  }

  /** Acts at once if nothing is being dealt; otherwise after that, in the order of asking. */
  async #inTurn<Result>(act: () => Result | Promise<Result>): Promise<Result> {
    const { dealer, clock } = this.#table;
    this.#waiting++;
    for (dealer.sync(); this.pending; dealer.sync()) await this.pending;
    this.#waiting--;
    clock.sync();
    return act();
  }

  #withGame<Result>(act: (game: Game<T>) => Result | Promise<Result>): Promise<Result> {
    return this.#inTurn(() => {
      const { game, error } = this.#table.dealer;
      if (!game) throw error;
      return this.#reporting(() => act(game));
    });
  }

  /** What replaces the game cuts any search short, unless an earlier command is waiting for it. */
  #replacing(act: () => Promise<void>): Promise<void> {
    const replace = (): Promise<void> => {
      this.opening.cancel();
      this.thinking.cancel();
      this.#table.clock.sync();
      return act();
    };
    return this.#waiting ? this.#inTurn(replace) : replace();
  }

  async #reporting<Result>(act: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await act();
    } catch (error) {
      if (error instanceof GameError) this.#table.report(error);
      throw error;
    }
  }
}
