import assert from 'node:assert/strict';
import { test } from 'node:test';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { after, tableOf } from './tables.js';

const scores = (table, moves) => moves.map((move) => klondike.score((table = after(table, move))));
const CARDS = { columns: ['9C | AH', '2S', '3H'], waste: '8D' };
const MOVES = ['t1-f', 'w-t1', 't2-t3', 'f1-t3', 't3-f'];

test('standard scoring pays for foundations, flips and the waste, and charges for a card back', () => {
  assert.deepEqual(scores(tableOf(CARDS), MOVES), [15, 20, 20, 5, 15]);
});

test('a flip by hand scores when it is made', () => {
  assert.deepEqual(scores(tableOf({ ...CARDS, flip: 'manual' }), ['t1-f', 'flip t1']), [10, 15]);
});

test('a redeal costs 100 with draw 1, and 20 from the fourth pass on with draw 3', () => {
  const passes = (draw) => {
    const table = { ...tableOf({ stock: '5C', draw }), points: 500 };
    return scores(table, Array(8).fill('draw')).filter((_, index) => index % 2);
  };
  assert.deepEqual(passes(1), [400, 300, 200, 100]);
  assert.deepEqual(passes(3), [500, 500, 480, 460]);
});

test('a debt is shown as 0 but must be paid, so going to and fro gains nothing', () => {
  const table = tableOf({ columns: ['2S'], foundations: ['AH'] });
  assert.deepEqual(scores(table, ['f1-t1', 't1-f', 'f1-t1', 't1-f']), [0, 0, 0, 0]);
});

test('Vegas charges 52 a deck and pays 5 for each card on a foundation', () => {
  assert.deepEqual(
    scores(tableOf({ ...CARDS, scoring: 'vegas' }), MOVES),
    [-47, -47, -47, -52, -47],
  );
  assert.equal(klondike.score(tableOf({ scoring: 'vegas', decks: 2 })), -104);
});

test('scoring "none" has no score', () => {
  assert.equal(klondike.score(after(tableOf({ ...CARDS, scoring: 'none' }), 't1-f')), null);
});
