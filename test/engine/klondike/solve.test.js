import assert from 'node:assert/strict';
import { test } from 'node:test';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { solveKlondike } from '../../../src/engine/klondike/solve.ts';
import { decide } from '../../../src/engine/klondike/solver/decide.ts';
import { finish } from '../../support/search.js';
import { after, DEALS, startOf } from './tables.js';

test('a short search decides most labelled deals, and none against its label', () => {
  let decided = 0;
  for (const deal of DEALS) {
    const line = finish(decide(startOf(deal), 2500));
    if (line === null) continue;
    assert.equal(line !== false, deal.winnable, deal.layout);
    decided++;
  }
  assert.ok(decided > 0.8 * DEALS.length, `${decided} decided`);
});

test('a solution replays through the rules to a win', async () => {
  const wins = DEALS.filter(
    (deal, index) => deal.winnable && deal.peerNodes < 1e4 && index % 10 === 0,
  );
  for (const { layout, draw } of wins) {
    const { verdict, moves } = await solveKlondike({ layout, draw });
    assert.equal(verdict, 'winnable');
    assert.equal(klondike.outcome(after(startOf({ layout, draw }), ...moves)), 'won');
  }
});

test('a loss among tens of millions of positions is proven without visiting them', () => {
  assert.equal(finish(decide(startOf(DEALS.find((deal) => deal.peerNodes > 5e7)), 10_000)), false);
});

test('a lost deal has no moves', async () => {
  const { layout, draw } = DEALS.find((deal) => !deal.winnable);
  assert.deepEqual(await solveKlondike({ layout, draw }), { verdict: 'unwinnable', moves: [] });
});

test('an aborted search resolves as unknown', async () => {
  const { layout, draw } = DEALS[446];
  for (const signal of [AbortSignal.abort(), AbortSignal.timeout(10)]) {
    assert.deepEqual(await solveKlondike({ layout, draw }, { signal }), {
      verdict: 'unknown',
      moves: [],
    });
  }
});

test('an abort while a win is being shortened still gives a win', async (context) => {
  const { layout, draw } = DEALS.find((deal) => deal.winnable && deal.peerNodes < 1e4);
  // With this clock each slice is one step, so the abort comes at the same place on any machine.
  let now = 0;
  context.mock.method(performance, 'now', () => (now += 100));
  const whole = await solveKlondike({ layout, draw });
  const half = now * 1.5;
  const controller = new AbortController();
  context.mock.method(performance, 'now', () => {
    if (now > half) controller.abort();
    return (now += 100);
  });
  const { verdict, moves } = await solveKlondike({ layout, draw }, controller);
  assert.equal(verdict, 'winnable');
  assert.ok(moves.length > whole.moves.length);
  assert.equal(klondike.outcome(after(startOf({ layout, draw }), ...moves)), 'won');
});

test('a missing layout, a bad one and a misspelt setting are errors', async () => {
  await assert.rejects(solveKlondike({ draw: 3 }), { code: 'layout' });
  await assert.rejects(solveKlondike({ layout: 'AS AS' }), { code: 'layout' });
  await assert.rejects(solveKlondike({ layout: DEALS[0].layout, drew: 1 }), { code: 'setting' });
});
