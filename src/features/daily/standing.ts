// What a daily game tells `<pastimes-today>`, which may come from another of our files.

import type { GameStatus } from '../../engine/result.js';
import type { WonDays } from './days.js';

/** The name of a method that each daily game has. */
export const STANDING = Symbol.for('pastimes.standing.1');

/** How today's game stands. */
export interface Standing {
  readonly name: string;
  /** Its number in words, where the author has given a first day. */
  readonly edition: string;
  readonly day: string;
  readonly status: GameStatus;
  readonly win?: { readonly seconds: number; readonly assisted: boolean };
  readonly wonDays: WonDays;
  /** Brings that game, and gives it the focus. */
  open(): Promise<void>;
}
