// What stands between an element and its features.

import type { ReactiveElement } from 'lit';
import type { GameError } from '../../engine/errors.js';
import type { Review } from '../../engine/review.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Core } from '../../features/core.js';
import type { Saves } from '../../features/saves/saves.js';
import type { Messages } from '../../locales/wording.js';
import type { Control } from '../../session/options.js';
import type { Can, Notice, Status } from '../../session/phase.js';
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
  readonly view: { readonly isTurned?: boolean };
  readonly visibility: { readonly hasButtonsBelow: boolean };
  /** `undefined` while nothing is stored. Only the feature that stores games sets it. */
  saves: Saves<T> | undefined;
  /** The features that are loaded. */
  readonly loaded: readonly Feature<T>[];
  /** What a review or a solution says along the replay that shows. */
  readonly commentary: Commentary | undefined;
  /** Leads back to the game or the replay that the player has left, while that is on offer. */
  readonly wayBack: Action | undefined;
  /** Does what one of the frame's buttons does. */
  press(control: Control): void;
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

/** The hooks that features have in common. What only one of them does is a member of its own class. */
export interface Feature<T extends GameTypes> {
  /** Runs when the element joins a page, which lasts until the signal aborts. */
  connect?(signal: AbortSignal): void;
  /** Runs before each drawing. */
  update?(): void;
  /** Gets a notice before the snapshot is made. */
  beforeShow?(notice: Notice<T>): void;
  /** Gets it again once the view has been shown what it changed. */
  afterShow?(notice: Notice<T>, transition: Transition<T> | null): void;
  /** What it adds to the snapshot of a game. */
  situation?(position: T['position']): Partial<Situation<T, unknown>>;
  /** What it changes in the view's scene. */
  readonly marks?: object;
  /** Stands below the line under the board. */
  renderBelow?(): unknown;
  renderMenu?(close: () => void, answer: (reply: string) => void): unknown;
}
