import { createGame } from '../../../src/engine/create.ts';
import { mines } from '../../../src/engine/mines/index.ts';
import { dataBeside } from '../../support/data.js';

export const create = (attributes) => createGame(mines, attributes);

export const readData = dataBeside(import.meta);

/** A game on a layout after some moves, each of which must be legal. */
export async function played(layout, ...moves) {
  const game = await create({ layout });
  for (const move of moves) if (!(await game.play(move))) throw new Error(`${move} is illegal`);
  return game;
}

/** What `assert.rejects` and `assert.throws` take to match a `GameError`. */
export const gameError = (code, message) => ({ name: 'GameError', code, message });

/** A layout with every other row and column open: one web of clues, far too wide to count. */
export function tangledLayout(random) {
  const symbolAt = (row, column) => (row % 2 && column % 2 ? 'o' : random.pick('x.'));
  return Array.from({ length: 61 }, (_, row) =>
    Array.from({ length: 61 }, (_, column) => symbolAt(row, column)).join(''),
  ).join('/');
}
