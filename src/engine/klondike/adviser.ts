import type { Adviser } from '../rules.js';
import type { KlondikeTypes } from './index.js';
import { legalMoves } from './play.js';

/**
 * `wins`: the move is on a winning line. `unsure`: the search ran out. `lost`: moves are left, but
 * none wins. `stuck`: no card can be played any more, however often the player draws.
 */
export type HintReason = 'wins' | 'unsure' | 'lost' | 'stuck';

export function createAdviser(): Adviser<KlondikeTypes> {
  return {
    *advise(positions) {
      yield;
      const [move] = legalMoves(positions.at(-1)!);
      return move
        ? { move, certainty: 'guess', reason: 'unsure' }
        : { move: null, certainty: 'hopeless', reason: 'stuck' };
    },
  };
}
