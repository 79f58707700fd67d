import type { ReactiveElement } from 'lit';
import { readSeed } from '../../engine/deal.js';
import { GameError } from '../../engine/errors.js';
import type { Change, Game } from '../../engine/game.js';
import { hash } from '../../engine/random.js';
import type { GameTypes } from '../../engine/rules.js';
import { givenText, unwrap } from '../../engine/text.js';
import { whileConnected } from '../connection.js';
import type { Setup } from '../setup.js';
import { Shelf } from './shelf.js';
import { countEnd, countStart, NO_STATISTICS, type Statistics } from './statistics.js';

/** A record takes as long to write as the game is long, so a long game is written at intervals. */
const LONG_GAME_MOVES = 300;
const LONG_GAME_DELAY_MS = 1000;

type Host = ReactiveElement & { persist: unknown; replay: unknown };

/** With `persist`, keeps the game, the player's choices and the statistics. */
export class Saves<T extends GameTypes> {
  readonly #host: Host;
  readonly #name: string;
  readonly #setup: Setup<T>;
  readonly #warn: (error: GameError) => void;
  #persist: string | null = null;
  #shelf: Shelf | null = null;
  /** The game to keep, with what it was dealt under: the attributes may have moved on since. */
  #kept: { game: Game<T>; setup: number; rules: string } | null = null;
  /** The record that this element last wrote or restored. */
  #ownRecord?: string;
  #unreadableRecord?: string;
  #timer?: number;

  constructor(host: Host, name: string, setup: Setup<T>, warn: (error: GameError) => void) {
    this.#host = host;
    this.#name = name;
    this.#setup = setup;
    this.#warn = warn;
    whileConnected(host, (signal) => {
      const flush = (): void => this.flush();
      document.addEventListener('visibilitychange', flush, { signal });
      window.addEventListener('pagehide', flush, { signal });
      signal.addEventListener('abort', flush);
    });
  }

  /** The totals under the present game's rules; `null` where nothing is stored. */
  get statistics(): Statistics | null {
    const stored = this.#shelf?.read();
    return stored && this.#kept ? (stored.statistics[this.#kept.rules] ?? NO_STATISTICS) : null;
  }

  /**
   * Follows the `persist` attribute. Gives `true` if the new key holds a game that should take the
   * place of the one in hand, which it does unless that would lose moves that are stored nowhere.
   */
  sync(): boolean {
    const { persist: given, replay, id, isConnected } = this.#host;
    const isOff = given == null || given === false || givenText(replay);
    const persist = isOff ? null : given === true ? '' : unwrap(given);
    // An element has no place to make a key from until it is on the page.
    if (persist === this.#persist || (persist === '' && !id && !isConnected)) return false;
    this.flush();
    const isExpendable = this.#shelf || !this.#kept?.game.progress.hasStarted;
    this.#persist = persist;
    this.#shelf = persist === null ? null : new Shelf(this.#key(persist), this.#warn);
    const stored = this.#shelf?.read();
    if (!stored || (this.#kept && !(stored.game && isExpendable))) return false;
    this.#setup.choices = stored.choices;
    this.#kept = null;
    return true;
  }

  /** The stored game, if it was dealt under the present attributes. */
  async restore(open: (record: string) => Promise<Game<T>>): Promise<Game<T> | null> {
    const saved = this.#shelf?.read()?.game;
    if (!saved || saved.setup !== this.#digest(readSeed(this.#setup.dealAttributes.seed))) {
      return null;
    }
    try {
      const game = await open(saved.record);
      this.#ownRecord = saved.record;
      return game;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.#unreadableRecord = saved.record;
      this.#shelf?.complain('read', error);
      return null;
    }
  }

  /** Keeps this game from now on. A restored one is not written back until it changes. */
  keep(game: Game<T>, isRestored: boolean): void {
    const { settings, authored, level, seed } = game.origin;
    // Later levels differ in size or colours, and still count together with the first.
    const rules = authored ? this.#setup.givenRules : level ? this.#setup.plannedRules : settings;
    const pairs = Object.entries({ ...(authored && { layout: 'authored' }), ...rules });
    this.#kept = {
      game,
      setup: this.#digest(seed),
      rules: pairs.flatMap((pair) => (pair[1] === null ? [] : pair.join('='))).join(' '),
    };
    if (!isRestored) this.#writeGame();
  }

  changed({ first }: Change<T>): void {
    if (!this.#shelf || !this.#kept) return;
    const { game, rules } = this.#kept;
    const isDecided = first.win || game.status === 'lost';
    if (first.move || isDecided) {
      this.#shelf.update(({ statistics }) => {
        let totals = statistics[rules] ?? NO_STATISTICS;
        if (first.move) totals = countStart(totals);
        statistics[rules] = isDecided ? countEnd(totals, game.result) : totals;
      });
    }
    if (isDecided || game.history.moves.length < LONG_GAME_MOVES) this.#writeGame();
    else this.#timer ??= setTimeout(() => this.#writeGame(), LONG_GAME_DELAY_MS);
  }

  writeChoices(): void {
    this.#shelf?.update((stored) => (stored.choices = this.#setup.choices));
  }

  /** Writes waiting moves, or else the time on the clock unless another tab has played on. */
  flush(): void {
    const isOurs = this.#ownRecord && this.#shelf?.read()?.game?.record === this.#ownRecord;
    if (this.#timer || isOurs) this.#writeGame();
  }

  #key(persist: string): string {
    const host = this.#host;
    const siblings = [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)];
    const place = `${location.pathname}#${host.id || siblings.indexOf(host) + 1}`;
    return `pastimes:${this.#name}:${persist || place}`;
  }

  /** The seed is the one in force, so that yesterday's daily game is not today's. */
  #digest(seed: string | null): number {
    const isDaily = givenText(this.#setup.dealAttributes.seed)?.toLowerCase() === 'daily';
    return hash(`${this.#setup.meaning}${isDaily ? ` ${seed}` : ''}`);
  }

  #writeGame(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#shelf || !this.#kept) return;
    const { game, setup } = this.#kept;
    const record = game.save();
    const isWritten = this.#shelf.update((stored) => {
      if (!stored.game || stored.game.record !== this.#unreadableRecord) {
        stored.game = { setup, record };
      }
    });
    if (isWritten) this.#ownRecord = record;
  }
}
