import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { dealOrigin } from '../../../src/engine/deal.ts';
import { finish } from '../../support/search.js';

/** The first position of the game that the attributes describe. */
export function startOf(attributes) {
  const origin = finish(dealOrigin(bubbles, attributes));
  return bubbles.start(origin, origin.settings);
}

export const step = (state, move) => bubbles.apply(state, bubbles.readMove(move));
export const play = (state, ...moves) => moves.reduce((at, move) => step(at, move).state, state);

/** Takes hints until the game ends, they give up, or there have been `limit` of them. */
export function followHints(state, limit = 400) {
  const adviser = bubbles.createAdviser();
  const certainties = new Set();
  while (!state.outcome && limit--) {
    const { move, certainty } = finish(adviser.advise([state]));
    certainties.add(certainty);
    if (!move) break;
    state = bubbles.apply(state, move).state;
  }
  return { state, certainties: [...certainties] };
}
