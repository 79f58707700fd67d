// What the minefield's tests share.

import { expect } from '@open-wc/testing';
import { find, findAll, mount } from '../../support/elements.js';
import '../../../src/elements/mine-field/index.ts';
import { disagreement } from './driver.js';

/**
 * Mines at 1,1 and 3,4. The 1 at 2,2 is open.
 *
 *     x 1 0 0
 *     1 1 1 1
 *     0 0 1 x
 */
export const SMALL = 'x.../.o../...x';

export const field = (attributes = '', layout = SMALL) =>
  mount(`<mine-field layout="${layout}" ${attributes}></mine-field>`);

export const cell = (game, row, column) =>
  find(game, `[data-row="${row}"][data-column="${column}"]`);

/** The places of the cells that carry a part token. */
export const placesOf = (game, token) =>
  findAll(game, `[part~="cell"][part~="${token}"]`).map(
    ({ dataset }) => `${dataset.row},${dataset.column}`,
  );

export const movesOf = (events) => events.of('game-move').map(({ move }) => move);

export async function expectView(game, view) {
  await game.updateComplete;
  expect(game.state.view.join('/')).to.equal(view);
  expect(disagreement(game)).to.equal(null);
}
