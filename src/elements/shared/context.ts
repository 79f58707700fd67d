// What stands between an element and its features.

import type { ReactiveElement } from 'lit';
import type { GameError } from '../../engine/errors.js';
import type { Result } from '../../engine/result.js';
import type { Review } from '../../engine/review.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Core } from '../../features/core.js';
import type { Saves } from '../../features/saves/saves.js';
import type { Messages } from '../../locales/wording.js';
import type { Dealer } from '../../session/dealer.js';
import type { Arrival, Can, Notice, Status } from '../../session/phase.js';
import type { Scene, Transition } from '../../views/view.js';
import type { Descriptor, Situation } from './descriptor.js';
import type { Language } from './language.js';
import type { Action, Narrator } from './narrator.js';

export type Host = ReactiveElement & { readonly messages: Messages | null };

/** How things stand. It is made once after each change, and all that is drawn or asked for reads it. */
export interface Snapshot<T extends GameTypes> {
  readonly status: Status;
  readonly can: Can;
  /** Both are there only while there is a game. */
  readonly situation?: Situation<T, unknown>;
  readonly scene?: Scene<T>;
}

/** What a feature may read, and give commands to. */
export interface Context<T extends GameTypes> extends Core<T> {
  readonly host: Host;
  readonly descriptor: Descriptor<T>;
  readonly language: Language;
  readonly narrator: Narrator;
  readonly snapshot: Snapshot<T>;
  /** The result to tell others. A review after a win counts as a hint, but the win came without it. */
  readonly result: Result;
  readonly view: { readonly isTurned?: boolean };
  readonly visibility: { readonly hasButtonsBelow: boolean };
  /** The player's results; `undefined` while nothing is stored. Only the feature that stores them sets it. */
  saves: Saves<T> | undefined;
  /** Those that have come. */
  readonly attached: readonly Feature<T>[];
  /** Has a new snapshot made and drawn. */
  refresh(): void;
  /** Gives the focus to the board, or to what covers it. */
  focus(): void;
  /** Brings the game's time up to this moment, and stops it if the player has left. */
  catchUpClock(): void;
  /** Runs what a button asks for, and tells the player if a part of it cannot be fetched. */
  attempt(action: () => Promise<unknown>): void;
  review(isJudged: boolean): Promise<Review | null>;
  /** Tells the author of a fault that play goes on through. */
  warn(error: GameError): void;
}

/** What is said at one move of a replay. */
export interface Remark {
  readonly text: string;
  /** Puts a mark on the slider, with this part token. */
  readonly mark?: string;
  readonly action?: Action;
}

/** What a feature has to say along a replay, in place of the author's notes. */
export interface Commentary {
  /** By the number of moves made. */
  readonly remarks: ReadonlyMap<number, Remark>;
  /** Whether the reader may step from mark to mark. */
  readonly hasJumps?: boolean;
  /** Whether "Play from here" is withheld. */
  readonly isFinal?: boolean;
}

/** A feature has those of these that it needs. */
export interface Feature<T extends GameTypes> {
  /** Runs before each game is looked for. */
  prepare?(): void;
  /** Runs when the element joins a page, which lasts until the signal aborts. */
  connect?(signal: AbortSignal): void;
  /** Runs before each drawing. */
  update?(): void;
  /** Hears a notice before the snapshot is made of it. */
  hear?(notice: Notice<T>): void;
  /** Hears it again once the view has been shown what it changed. */
  accompany?(notice: Notice<T>, transition: Transition<T> | null): void;
  /** The player has tried a move that is not allowed. */
  refuse?(): void;
  setPaused?(isPaused: boolean): void;
  /** The player has clicked the board. */
  focus?(): void;
  makeReplay?(dealer: Dealer<T>, signal: AbortSignal): Promise<Arrival<T>> | undefined;
  /** Shows the game in hand as a replay, with verdicts or without. */
  review?(isJudged: boolean): Promise<Review | null>;

  /** What it adds to the snapshot of a game. */
  situation?(position: T['position']): Partial<Situation<T, unknown>>;
  /** What it changes in the view's scene. */
  readonly marks?: object;
  readonly wayBack?: Action;
  readonly commentary?: Commentary;
  /** The sentences of a review, as `notes` are written. */
  readonly reviewNotes?: string;
  /** Whether the game in hand is not the one that the author's `won-text` is for. */
  readonly withholdsText?: boolean;
  /** The name and the number under which the game in hand is shared, and a streak to boast of. */
  readonly edition?: { readonly name: string; readonly streak: string };
  renderMasthead?(): unknown;
  /** Buttons for the toolbar. */
  renderTools?(): unknown;
  renderDateline?(): unknown;
  /** A line above the toolbar that has no room kept for it. */
  renderNotice?(): unknown;
  /** Takes the place of the note and the banner. */
  renderFooter?(isCovered: boolean): unknown;
  /** Stands below the note or the banner. */
  renderBelow?(): unknown;
  /** For the banner of a win: a further button, a figure in place of the finer ones, and whether play ends here. */
  banner?():
    { readonly button?: unknown; readonly figure?: string; readonly isLast?: boolean } | undefined;
  renderMenu?(close: () => void): unknown;
}
