import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decide } from '../../../../src/engine/klondike/solver/decide.ts';
import { finish } from '../../../support/search.js';
import { naiveVerdict } from '../naive.js';
import { tableOf } from '../tables.js';

/** A game of only `inPlay` cards besides those on the foundations. */
function assertWinnable(cards, inPlay) {
  const table = { ...tableOf(cards), home: 52 - inPlay };
  assert.equal(naiveVerdict(table, 10_000), true);
  assert.ok(finish(decide(table, 10_000)));
}

test('a four stays down while the two of its colour may need a three to be built on it', () => {
  const columns = ['5C 4S AS | 2S', '4D | 4C', '5H'];
  assertWinnable({ columns, foundations: ['3C', '2D', '3H'], stock: '4H 3S 3D' }, 10);
});

test('an ace at the end of the stock waits for a card that only this pass can reach', () => {
  assertWinnable({ waste: '4S', stock: '3S 2S AS 5S AH' }, 6);
});
