// What a game tells `<pastimes-scores>`, which may come from another of our files.

import type { Entry } from './protocol.js';

/** The name of a method that each game with `scores` has. It gives `null` for a random deal. */
export const SCORES_SOURCE = Symbol.for('pastimes.scores.2');
/** The event by which such a game says that the method has something new to give. */
export const SCORES_NEWS = 'pastimes-scores-news';

export interface Source {
  readonly address: string;
  readonly game: string;
  readonly deal: string;
  readonly seed: string | null;
  /** The reader's entry, once it is on the board. */
  readonly own?: Pick<Entry, 'name' | 'seconds' | 'assisted'>;
}
