import type { ReactiveElement } from 'lit';
import type { GameError } from '../engine/errors.js';
import type { Change, Game } from '../engine/game.js';
import type { Advice, GameTypes } from '../engine/rules.js';
import type { Board, BoardEvent, GameKind, Shown, Stage, Status } from './board.js';
import { Clock } from './clock.js';
import { Commands } from './commands.js';
import { pressControl } from './controls.js';
import type { Control, Theme } from './cosmetics.js';
import { Dealer, type Arrival } from './dealer.js';
import { changeEvents, errorEvent } from './events.js';
import { Language, type Messages, type Values } from './language.js';
import { shellMessages } from './messages.js';
import { Narrator } from './narrator.js';
import { outcomeFigures, outcomeTitle } from './outcome.js';
import { Presence } from './presence.js';
import { Replay } from './replay.js';
import { Setup } from './setup.js';
import { LOSS_TUNE, Speaker, WIN_TUNE, type Tone } from './speaker.js';
import { Saves } from './storage/saves.js';
import { TakeBack } from './take-back.js';

export type Host = ReactiveElement & {
  persist: unknown;
  replay: unknown;
  messages: Messages | null;
  wonText: string | null;
  lostText: string | null;
};

/** Puts one element's controllers together, and passes each change of the game on to them. */
export class Table<T extends GameTypes = GameTypes> implements Stage<T> {
  readonly setup: Setup<T>;
  readonly language: Language;
  readonly clock: Clock<T>;
  readonly saves: Saves<T>;
  readonly dealer: Dealer<T>;
  readonly narrator: Narrator;
  readonly replay: Replay<T>;
  readonly commands: Commands<T>;
  readonly takeBack = new TakeBack(this);
  readonly board: Board<T>;
  /** The position on the board. */
  state!: T['state'];
  advice: Advice<T> | null = null;
  paused = false;
  menuOpen = false;

  readonly #presence: Presence;
  readonly #speaker: Speaker;
  readonly #unfired: BoardEvent[] = [];

  constructor(
    readonly host: Host,
    readonly kind: GameKind<T>,
  ) {
    const warn = (error: GameError): void => {
      console.warn(`<${kind.rules.name}> ${error.message}`);
      // Such faults come to light in mid-update, which is no time to run the page's listeners.
      queueMicrotask(() => this.report(error));
    };
    this.setup = new Setup(host, kind, warn);
    this.language = new Language(host, { ...shellMessages, ...kind.messages });
    // The clock comes before the saves, so that what is written on leaving has the last time.
    this.clock = new Clock(host, () =>
      this.playable && this.status === 'playing' ? this.game : null,
    );
    this.saves = new Saves(host, kind.rules.name, this.setup, warn);
    this.dealer = new Dealer(host, kind.rules, this.setup, this.saves, {
      arrived: (game, how) => this.#arrived(game, how),
      failed: (error) => this.#failed(error),
    });
    this.narrator = new Narrator(host);
    this.replay = new Replay(host, (kind, effects) => this.#show(kind, effects));
    this.commands = new Commands(this);
    this.#presence = new Presence(host);
    this.#speaker = new Speaker(host);
    host.addController({ hostUpdate: () => this.#countHintOptions() });
    this.board = kind.createBoard(this);
  }

  /** The game on the board, which is still the last one while the next is dealt. */
  get game(): Game<T> | null {
    return this.dealer.game;
  }

  get status(): Status {
    if (this.dealer.loading) return 'loading';
    return this.paused ? 'paused' : (this.game?.status ?? 'error');
  }

  get record(): string {
    return this.replay.record ?? this.game!.save();
  }

  get settings(): T['settings'] {
    return this.game!.origin.settings;
  }

  get options(): T['options'] {
    return this.setup.options;
  }

  get theme(): Theme {
    return this.options.theme as Theme;
  }

  /** Whether the game is there to be played on, though the menu may cover it. */
  get live(): boolean {
    return (this.status === 'ready' || this.status === 'playing') && !this.replay.active;
  }

  get playable(): boolean {
    return this.live && !this.menuOpen;
  }

  get animated(): boolean {
    return this.#presence.animated;
  }

  play(move: T['move']): Promise<boolean> {
    return this.commands.play(this.kind.rules.writeMove(move)).catch((error: Error) => {
      this.tell(error.message);
      return false;
    });
  }

  offers(control: Control): boolean {
    return this.setup.controls.has(control);
  }

  press(control: Control): void {
    pressControl(this, control);
  }

  text(key: string, values?: Values): string {
    return this.language.text(key, values);
  }

  say(text: string): void {
    this.narrator.say(text);
  }

  tell(text: string): void {
    this.narrator.tell({ text });
  }

  sound(tones: readonly Tone[]): void {
    if (this.options.sound === 'on' && this.host.isConnected) this.#speaker.play(tones);
  }

  report(error: GameError): void {
    this.#fire([errorEvent(error)]);
  }

  /** If a listener plays on, the events of its move wait until those before them have been heard. */
  #fire(events: readonly BoardEvent[]): void {
    const queue = this.#unfired;
    const isFiring = queue.length > 0;
    queue.push(...events);
    if (isFiring) return;
    for (const [type, values] of queue) {
      const detail = { game: this.kind.rules.name, ...values };
      this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
    queue.length = 0;
  }

  #countHintOptions(): void {
    const isHelped = this.kind.hintOptions?.some((name) => this.options[name] === 'on');
    if (isHelped && this.live) this.game!.progress.hints ||= 1;
  }

  #arrived(game: Game<T>, how: Arrival): void {
    game.onChange = (change) => {
      if (game === this.game) this.#changed(game, change);
    };
    this.commands.opening.cancel();
    this.replay.open(how === 'replay' ? game : null);
    this.saves.keep(game, how === 'restored');
    this.#countHintOptions();
    this.#show('deal', []);
    this.#fire([['game-ready', game.result]]);
  }

  #failed(error: GameError): void {
    this.replay.open(null);
    this.#clear();
    this.report(error);
  }

  #changed(game: Game<T>, change: Change<T>): void {
    if (change.kind === 'undo') this.say(this.text('undone'));
    if (change.kind === 'restart') this.say(this.text('restarted'));
    this.#show(change.kind, change.effects);
    if (game.outcome) {
      this.say(`${outcomeTitle(this)} ${outcomeFigures(this).join(', ')}`);
      this.sound(game.outcome === 'won' ? WIN_TUNE : LOSS_TUNE);
    }
    this.saves.changed(change);
    this.#fire(changeEvents(game, change, this.board.events?.(change.effects) ?? []));
  }

  #show(kind: Shown<T>['kind'], effects: Shown<T>['effects']): void {
    const before = kind === 'deal' ? null : this.state;
    this.state = this.game!.position;
    this.#clear();
    this.board.show({ kind, effects, before });
  }

  /** Drops all that belonged to the last position. */
  #clear(): void {
    this.commands.thinking.cancel();
    this.advice = this.narrator.note = null;
    this.paused = false;
    this.clock.sync();
    this.host.requestUpdate();
  }
}
