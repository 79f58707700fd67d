import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../src/engine/create.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { DEALS } from './tables.js';

const [{ layout }] = DEALS;
const inForce = async (attributes) => (await createGame(klondike, attributes)).result.settings;

test('the default is a medium game of draw 3', async () => {
  assert.deepEqual(await inForce({}), {
    difficulty: 'medium',
    draw: 3,
    decks: 1,
    guarantee: 'winnable',
    redeals: 'unlimited',
    scoring: 'standard',
    flip: 'auto',
    deal: null,
  });
});

test('Vegas has 2 redeals with draw 3 and none with draw 1, unless told', () => {
  const redeals = (given) => klondike.resolve({ scoring: 'vegas', ...given }, 1).redeals;
  assert.deepEqual([{}, { draw: 1 }, { redeals: 0 }, { redeals: 'unlimited' }].map(redeals), [
    2,
    0,
    0,
    'unlimited',
  ]);
});

test('settings read in words too', async () => {
  const settings = await inForce({
    layout,
    draw: 'One',
    scoring: 'Las Vegas',
    redeals: 'infinite',
  });
  assert.deepEqual([settings.draw, settings.scoring, settings.redeals], [1, 'vegas', 'unlimited']);
});

test('no guarantee applies to a layout', async () => {
  assert.equal((await inForce({ layout, guarantee: 'winnable' })).guarantee, null);
});

test('a start with settings that are missing or do not fit its layout is refused', () => {
  const settings = klondike.resolve({}, 1);
  for (const damage of [{ redeals: null }, { decks: 2 }]) {
    assert.throws(() => klondike.start({ layout }, { ...settings, ...damage }), {
      name: 'GameError',
    });
  }
});
