// What a game tells `<pastimes-scores>`, which may come from another of our files.

import type { Subject } from './ranking.js';

/** The name of a method that each game with `scores` has. It gives `null` for a random deal. */
export const SCORES_SOURCE = Symbol.for('pastimes.scores.1');
/** The event by which such a game says that the method has something new to give. */
export const SCORES_NEWS = 'pastimes-scores-news';

export interface Source extends Subject {
  readonly address: string;
  readonly deal: string;
}
