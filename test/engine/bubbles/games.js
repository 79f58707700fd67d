import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { findOrigin } from '../../../src/engine/create.ts';
import { finish } from '../../support/search.js';

/** The first position of the game that the attributes describe. */
export function startOf(attributes) {
  const origin = finish(findOrigin(bubbles, attributes));
  return bubbles.start(origin, origin.settings);
}

export const step = (position, move) => bubbles.apply(position, bubbles.readMove(move));
export const play = (position, ...moves) =>
  moves.reduce((at, move) => step(at, move).position, position);

/** Takes hints until the game ends, they give up, or there have been `limit` of them. */
export function followHints(position, limit = 400) {
  const adviser = bubbles.createAdviser();
  const certainties = new Set();
  while (!position.outcome && limit--) {
    const { move, certainty } = finish(adviser.advise([position]));
    certainties.add(certainty);
    if (!move) break;
    position = bubbles.apply(position, move).position;
  }
  return { position, certainties: [...certainties] };
}
