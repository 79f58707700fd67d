import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../src/engine/create.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { readLayout } from '../../../src/engine/klondike/layout.ts';
import { solveKlondike } from '../../../src/engine/klondike/solve.ts';
import { finish } from '../../support/search.js';
import { after, DEALS } from './tables.js';

for (const rules of [
  { draw: 3 },
  { draw: 1, flip: 'manual' },
  { draw: 3, scoring: 'vegas' },
  { draw: 1, scoring: 'vegas' },
  { draw: 3, redeals: 0 },
  { decks: 2, draw: 3 },
  { decks: 2, draw: 1, redeals: 1 },
  { decks: 2, draw: 3, scoring: 'vegas', flip: 'manual' },
]) {
  test(`a dealt game can be won under its own rules: ${JSON.stringify(rules)}`, async () => {
    for (const seed of ['a', 'b']) {
      const { startLayout, position } = await createGame(klondike, { ...rules, seed });
      const { moves } = await solveKlondike({ ...rules, layout: startLayout });
      assert.equal(klondike.outcome(after(position, ...moves)), 'won');
    }
  });
}

test('without the guarantee some deals cannot be won', async () => {
  const rules = { redeals: 0, guarantee: 'none' };
  const { startLayout } = await createGame(klondike, { ...rules, seed: 'a' });
  assert.equal((await solveKlondike({ ...rules, layout: startLayout })).verdict, 'unwinnable');
});

test('scoring and flipping do not change the deal of a seed', async () => {
  const plain = await createGame(klondike, { seed: 'a' });
  const other = await createGame(klondike, { seed: 'a', scoring: 'none', flip: 'manual' });
  assert.equal(other.startLayout, plain.startLayout);
});

test('rules that next to no deal can be won under are an error that says what to change', async () => {
  const rules = { decks: 2, draw: 3, redeals: 0 };
  await assert.rejects(createGame(klondike, rules), {
    code: 'setting',
    attribute: 'guarantee',
    message: /redeals="0".*guarantee="none"/,
  });
  assert.equal((await createGame(klondike, { ...rules, guarantee: 'none' })).status, 'ready');
});

test('a dealer that never meets a winnable shuffle gives up with an error', () => {
  const { layout } = DEALS.find((deal) => deal.draw === 3 && !deal.winnable && deal.peerNodes < 10);
  const luckless = { shuffle: () => readLayout(layout) };
  assert.throws(() => finish(klondike.deal(klondike.resolve({}, 1, true), luckless, {})), {
    attribute: 'guarantee',
  });
});
