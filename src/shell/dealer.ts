import type { ReactiveController, ReactiveElement } from 'lit';
import { readSeed } from '../engine/deal.js';
import { GameError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { GameTypes, Rules } from '../engine/rules.js';
import { givenText } from '../engine/text.js';
import { GameSource, type Place } from './game-source.js';
import { Job } from './job.js';
import type { Setup } from './setup.js';
import type { Saves } from './storage/saves.js';

export type Arrival = 'dealt' | 'restored' | 'loaded' | 'replay';

interface Listener<T extends GameTypes> {
  arrived(game: Game<T>, how: Arrival): void;
  failed(error: GameError): void;
}

/** Decides which game is on the table: it deals whenever the rules change, and when asked to. */
export class Dealer<T extends GameTypes> implements ReactiveController {
  /** The last game stays here while the next is dealt, so that the board does not blink. */
  game: Game<T> | null = null;
  error: GameError | null = null;
  readonly job: Job;

  readonly #host: ReactiveElement;
  readonly #source: GameSource<T>;
  readonly #setup: Setup<T>;
  readonly #saves: Saves<T>;
  readonly #listener: Listener<T>;
  /** The attributes as last seen, and what they came to. */
  #seen: unknown[] = [];
  #meaning?: string;
  #place: Place = {};
  /** Starts the deal or load in hand again, if removal has cut it short. */
  #resume: (() => void) | null = null;

  constructor(
    host: ReactiveElement,
    rules: Rules<T>,
    setup: Setup<T>,
    saves: Saves<T>,
    listener: Listener<T>,
  ) {
    this.#host = host;
    this.#source = new GameSource(rules);
    this.#setup = setup;
    this.#saves = saves;
    this.#listener = listener;
    this.job = new Job(host);
    host.addController(this);
  }

  get loading(): boolean {
    return Boolean(this.job.pending ?? this.#resume) || !(this.game ?? this.error);
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.#host.isConnected) this.sync();
  }

  /** Starts a deal if the attributes ask for another game than the one in hand. */
  sync(): void {
    if (this.#hasChanged()) this.#deal({}, true);
    else if (!this.job.pending) this.#resume?.();
  }

  /** The next level after a win; otherwise the next round, which for a layout is the same again. */
  dealNext(): void {
    if (this.#hasChanged()) return this.#deal({}, false);
    const game = this.loading ? null : this.game;
    const { round = 1, level } = this.#place;
    if (this.error) return this.#deal(this.#place, false);
    if (level && game?.status === 'won') {
      return this.#deal({ level: level === game.origin.levels ? 1 : level + 1 }, false);
    }
    // Past midnight, a daily series starts again from its first round.
    const isSameSeries = !game || game.origin.seed === readSeed(this.#setup.dealAttributes.seed);
    this.#deal({ level, round: isSameSeries ? round + 1 : 1 }, false);
  }

  /** Deals at a level or a round that the player picked, under whatever rules now hold. */
  dealAt(place: Place): void {
    this.#hasChanged();
    this.#deal(place, false);
  }

  /** Opens a record in place of any deal in hand. If that fails, things go on as they were. */
  load(record: string, failed: (error: unknown) => void): void {
    const interrupted = this.#hasChanged() ? () => this.#deal({}, true) : this.#resume;
    this.#resume = () =>
      void this.job.start(
        (signal) => this.#source.restore(record, signal),
        (game) => this.#arrive(game, 'loaded'),
        (error) => {
          this.#resume = interrupted;
          failed(error);
        },
      );
    this.#resume();
    this.#host.requestUpdate();
  }

  #hasChanged(): boolean {
    const hasOtherSave = this.#saves.sync();
    const seen = Object.values(this.#setup.dealAttributes);
    const isAlike = seen.every((value, i) => Object.is(value, this.#seen[i]));
    if (isAlike && !hasOtherSave) return false;
    this.#seen = seen;
    this.#setup.dropUnfitChoices();
    const before = this.#meaning;
    this.#meaning = this.#setup.meaning;
    return hasOtherSave || this.#meaning !== before;
  }

  #deal(place: Place, mayRestore: boolean): void {
    this.#saves.flush();
    const attributes = this.#setup.dealAttributes;
    this.#place = place;
    this.#resume = () => this.#deal(place, mayRestore);
    void this.job.start(
      async (signal): Promise<[Game<T>, Arrival]> => {
        const saved =
          mayRestore &&
          (await this.#saves.restore((record) => this.#source.restore(record, signal)));
        if (saved) return [saved, 'restored'];
        const game = await this.#source.open(attributes, place, signal);
        return [game, givenText(attributes.replay) ? 'replay' : 'dealt'];
      },
      ([game, how]) => this.#arrive(game, how),
      (error) => this.#fail(error),
    );
    this.#host.requestUpdate();
  }

  #arrive(game: Game<T>, how: Arrival): void {
    const { round, level } = game.origin;
    this.#place = { round: round ?? 1, level };
    this.#resume = this.error = null;
    this.game = game;
    this.#listener.arrived(game, how);
  }

  #fail(error: unknown): void {
    this.#resume = this.game = null;
    this.error = error instanceof GameError ? error : new GameError('setting', String(error));
    this.#listener.failed(this.error);
  }
}
