// What all views have in common. A view draws a scene and turns input into moves. It knows no rule
// and no session, so it can be drawn from data that is written by hand.

import type { TemplateResult } from 'lit';
import type { GameTypes } from '../engine/rules.js';
import type { Wording } from '../locales/wording.js';
import type { Theme } from './theme.js';

/** All that a view is drawn from. Each game extends it with what may be moved, and with its marks. */
export interface Scene<T extends GameTypes> {
  readonly position: T['position'];
  readonly settings: T['settings'];
  readonly options: T['options'];
  readonly theme: Theme;
  readonly wording: Wording;
  /** Whether the player may move: not when the game is over, paused, covered or a replay. */
  readonly playable: boolean;
  /** Whether to animate: not with reduced motion, off screen, or in a hidden tab. */
  readonly animated: boolean;
  /** Whether the author's `controls` let the player start a new game. */
  readonly offersNew: boolean;
}

/** How the position came to be. `deal` is a new or restored game; `seek` is a jump in a replay. */
export interface Transition<T extends GameTypes> {
  readonly kind: 'deal' | 'play' | 'undo' | 'redo' | 'restart' | 'end' | 'seek';
  /** Only a move that is played or redone has any. */
  readonly effects: readonly T['effect'][];
  /** Whether the move went along with another that the player made, undid or redid. */
  readonly isAutomatic?: boolean;
  /** The position shown until now; `null` for a deal. */
  readonly before: T['position'] | null;
}

/** What a view may ask of the element that it is drawn in. */
export interface Surface<T extends GameTypes> {
  /** Finds what the view has drawn; `null` before the first drawing. */
  find<Found extends Element = HTMLElement>(selector: string): Found | null;
  /** Asks to be drawn again, after a change of the view's own, such as a card picked up. */
  redraw(): void;
  /** Has a new scene made, when `isTurned` has changed. */
  refresh(): void;
  /** Resolves whether the move was legal. Unless a deal is under way, `show` has run on return. */
  play(move: T['move']): Promise<boolean>;
  /** Like `play`, but the move replaces the last `count` moves, and that counts as no undo. */
  playInstead(move: T['move'], count: number): Promise<boolean>;
  /** Does what the toolbar's New does. */
  startAnew(): void;
  /** Covers the game with its level map. */
  openMap(): void;
  /** Moves the game's own switch. */
  setSwitch(isOn: boolean): void;
  /** Tells a screen reader, without moving the focus. */
  say(text: string): void;
  /** Shows a sentence below the board until the next move, and says it. */
  tell(text: string): void;
  /** Sounds the game's refusal, if sound is on. */
  refuse(): void;
}

/** Each update calls `update`, `render` and `drawn`, in that order, and only while there is a game. */
export interface View<T extends GameTypes, OwnScene extends Scene<T>> {
  /** The letter keys that it uses. They never reach the page, even when they have nothing to do. */
  readonly letters: readonly string[];
  /** Runs at once when the position changes, before the update that draws it. */
  show(scene: OwnScene, transition: Transition<T>): void;
  /** What a screen reader is told of the transition just shown; empty for nothing. */
  narrate(transition: Transition<T>): string;
  /** Takes the scene to draw. This runs on every update, the clock's included, so it is cheap. */
  update(scene: OwnScene): void;
  /**
   * Fills the stage, a size container, and changes nothing else. Its outer element has
   * `part="board"`. After an error the view's DOM is made anew.
   */
  render(): TemplateResult;
  /** Whether the board is drawn on its side, so that the screen's rows are its columns. */
  readonly isTurned?: boolean;
  /** The game's own switch, which stands first among the buttons. */
  renderTools?(): unknown;
  /** Stands between the counters and the clock. */
  renderFace?(): unknown;
  /** Takes one of its letters that was pressed on one of the frame's buttons. */
  pressShortcut?(event: KeyboardEvent): void;
  /** Runs once the DOM is up to date. */
  drawn(): void;
  /** Takes the focus, without scrolling. */
  focus(): void;
  /** Ends every timer, observer, gesture and animation: the element has left the page. */
  stop(): void;
}
