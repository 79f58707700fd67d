import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../src/engine/create.ts';
import { finishingMoves } from '../../../src/engine/klondike/finishing.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { after, tableOf } from './tables.js';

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

test('the finish builds on the columns to spare a redeal', () => {
  const foundations = ['KC', 'KD', 'JH', 'TS'];
  // Sending cards up alone would leave the queen of spades under the king.
  const table = tableOf({ foundations, columns: ['KH'], stock: 'QS KS JS QH', draw: 1 });
  const plain = { ...table, settings: { ...table.settings, scoring: 'none' } };
  assert.equal(after(plain, ...finishingMoves(plain)).redealt, 1);
  assert.equal(after(table, ...finishingMoves(table)).redealt, 0);
});

test('the finish never scores less than following the hints would', async () => {
  for (let seed = 0; seed < 6; seed++) {
    const game = await createGame(klondike, { seed, draw: 1 });
    const offers = [];
    while (game.status !== 'won') {
      if (finishingMoves(game.position)) offers.push(game.position);
      await game.play((await game.hint()).move);
    }
    let [table] = offers;
    while (!klondike.outcome(table)) table = after(table, finishingMoves(table)[0]);
    assert.ok(table.points >= game.position.points, `seed ${seed}`);
  }
});
