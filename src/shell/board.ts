// The seam between the shell and one game's view. The shell offers a `Stage`; the game, a `Board`.

import type { ReactiveElement, TemplateResult } from 'lit';
import type { Change } from '../engine/game.js';
import type { GameStatus, Result } from '../engine/result.js';
import type { Advice, GameTypes, Rules } from '../engine/rules.js';
import type { Control, Theme } from './cosmetics.js';
import type { Messages, Values } from './language.js';
import type { Tone } from './speaker.js';

export type Status = GameStatus | 'loading' | 'paused' | 'error';

/** What a board may know and do. Its methods are only called while there is a game to show. */
export interface Stage<T extends GameTypes> {
  /** For `addController`, `requestUpdate` and `renderRoot`. */
  readonly host: ReactiveElement;
  readonly state: T['state'];
  readonly settings: T['settings'];
  readonly options: T['options'];
  readonly theme: Theme;
  readonly status: Status;
  /** Whether the player may move: not when the game is over, paused, covered or a replay. */
  readonly playable: boolean;
  /** Whether to animate: not with reduced motion, off screen, or in a hidden tab. */
  readonly animated: boolean;
  /** The hint for this position, once asked for. */
  readonly advice: Advice<T> | null;
  /** Makes a move. Unless a deal is under way, `Board.show` has been called when this returns. */
  play(move: T['move']): Promise<boolean>;
  /** Whether the author's `controls` leave this one in. */
  offers(control: Control): boolean;
  /** Does what the toolbar's button does. */
  press(control: Control): void;
  text(key: string, values?: Values): string;
  /** Tells a screen reader, without moving focus. */
  say(text: string): void;
  /** Shows a sentence below the board until the next move, and says it. */
  tell(text: string): void;
  sound(tones: readonly Tone[]): void;
}

/** A change of position. `deal` is a new or restored game; `seek` is a jump within a replay. */
export interface Shown<T extends GameTypes> {
  readonly kind: Change<T>['kind'] | 'deal' | 'seek';
  /** Only a move that is played or redone has any. */
  readonly effects: Change<T>['effects'];
  /** The position shown until now; `null` for a deal. */
  readonly before: T['state'] | null;
}

export interface Counter {
  /** The message key of its label. */
  readonly label: string;
  readonly value: string | number;
  /** Whether `controls` counts it as `score`. Counters that the rules depend on always show. */
  readonly isScore?: boolean;
}

export type BoardEvent = readonly [type: string, detail: object];

/** The view of one game. It turns input into moves and plays effects back, and knows no rule. */
export interface Board<T extends GameTypes> {
  /**
   * Fills the stage, a size container. Its outer element has `part="board"`. This runs on every
   * update, the clock's included, so it is cheap. After an error the board's DOM is made anew.
   */
  render(): TemplateResult;
  /** Runs at once when the position changes, before the update that draws it. */
  show(change: Shown<T>): void;
  /** Takes the focus, without scrolling. */
  focus(): void;
  counters(): Counter[];
  /** A hint in one sentence. */
  explain(advice: Advice<T>): string;
  /** What stands below the board when there is no news, such as the guarantee that holds. */
  caption(): string;
  /** The game's own figures for the banner of a win. */
  summary?(result: Result<T['settings']>): string[];
  /** The game's own buttons, which stand among the counters. */
  renderTools?(): unknown;
  /** The game's own events for a move. The shell adds `game` and fires them. */
  events?(effects: Change<T>['effects']): BoardEvent[];
}

/** How much room a board wants, in CSS pixels. It must not change during a game. */
export interface Shape {
  /** The greatest useful width, outside full screen. */
  readonly width: number;
  /** Width over height. */
  readonly ratio: number;
  /** Further private custom properties for the game's styles, named without `--_`. */
  readonly [name: string]: number;
}

/** All that the shell needs to know about one game. */
export interface GameKind<T extends GameTypes> {
  readonly rules: Rules<T>;
  /** What the game's message keys start with: `mines` has `mines.name`, `mines.rules`, `mines.keys`. */
  readonly prefix: string;
  /** In English, with `setting.<name>` and `value.<word>` for all that the menu offers. */
  readonly messages: Messages;
  /** Cosmetic settings that give the game away: each counts as a hint while it is `on`. */
  readonly hintOptions?: readonly string[];
  shape(settings: T['settings']): Shape;
  createBoard(stage: Stage<T>): Board<T>;
}
