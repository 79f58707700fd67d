import type { ReactiveElement } from 'lit';
import type { GameError } from '../engine/errors.js';
import type { GameTypes } from '../engine/rules.js';
import type { Messages } from '../locales/wording.js';
import type { Chooser } from '../session/choosing.js';
import type { Descriptor, Situation } from './descriptor.js';
import type { Language } from './language.js';
import type { Narrator } from './narrator.js';

export type Host = ReactiveElement & { readonly messages: Messages | null };

/** What the parts of one element may read, and give commands to. None of it can be written to. */
export interface Context<T extends GameTypes> extends Chooser<T> {
  readonly host: Host;
  readonly descriptor: Descriptor<T>;
  readonly language: Language;
  readonly narrator: Narrator;
  /** What the author has set for an attribute. */
  authored(name: string): unknown;
  /** Only while there is a game. */
  situation(): Situation<T, unknown>;
  /** Brings the game's time up to this moment, and stops it if the player has left. */
  catchUpClock(): void;
  /** Tells the author of a fault that play goes on through. */
  warn(error: GameError): void;
}
