import assert from 'node:assert/strict';
import { test } from 'node:test';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { destinations, finishingMoves } from '../../../src/engine/klondike/shortcuts.ts';
import { after, tableOf } from './tables.js';

const places = (table, from, count = 1) =>
  destinations(tableOf(table), from, count).map(({ to }) => to);

test('a tap prefers a foundation, and the empty ones count as one', () => {
  assert.deepEqual(places({ columns: ['2S', '2C'], waste: 'AH' }, 'w'), ['f1', 't1', 't2']);
});

test('a tap would rather not cover a card that can go up', () => {
  assert.deepEqual(places({ columns: ['3S', '3C'], foundations: ['2S'], waste: '2H' }, 'w'), [
    't2',
    't1',
  ]);
});

test('empty columns count as one, and a king does not hop between them', () => {
  assert.deepEqual(places({ columns: ['5C | KS QH', '', ''] }, 't1', 2), ['t2']);
  assert.deepEqual(places({ columns: ['KS QH', '', ''] }, 't1', 2), []);
});

test('a tap moves the card that was tapped, not another of its run', () => {
  const table = { columns: ['9S 8H 7C', '8D', 'TH'] };
  assert.deepEqual(
    [1, 2, 3].map((count) => places(table, 't1', count)),
    [['t2'], [], ['t3']],
  );
});

const ENDING = { foundations: ['KC', 'KD', 'QH', '9S'], columns: ['KH'] };

test('the automatic finish wins, going round the stock as often as it takes', () => {
  const table = tableOf({ ...ENDING, stock: 'KS QS JS TS', draw: 3 });
  assert.equal(klondike.outcome(after(table, ...finishingMoves(table))), 'won');
  const late = tableOf({ ...ENDING, waste: 'TS KS QS JS', draw: 1 });
  assert.equal(klondike.outcome(after(late, ...finishingMoves(late))), 'won');
});

test('no finish is offered when the next card never comes to the top', () => {
  assert.equal(finishingMoves(tableOf({ ...ENDING, stock: 'TS JS QS KS', draw: 3 })), null);
  assert.equal(
    finishingMoves(tableOf({ ...ENDING, waste: 'TS KS QS JS', draw: 1, redeals: 0 })),
    null,
  );
});

test('no finish is offered while a card is face down', () => {
  assert.equal(finishingMoves(tableOf({ ...ENDING, columns: ['KH', 'KS | QS JS TS'] })), null);
});
