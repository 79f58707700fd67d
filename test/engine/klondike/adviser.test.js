import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../src/engine/create.ts';
import { KlondikeAdviser } from '../../../src/engine/klondike/adviser.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { Random } from '../../../src/engine/random.ts';
import { finish } from '../../support/search.js';
import { naiveVerdict } from './naive.js';
import { after, DEALS, smallTable, startOf, tableOf } from './tables.js';

/** Follows hints to a win or to one with no move, and fails if a table comes round again. */
function follow(adviser, start) {
  const tables = [start];
  const hints = [];
  const seen = new Set();
  while (!klondike.outcome(tables.at(-1))) {
    const { piles, settings, redealt } = tables.at(-1);
    const key = JSON.stringify([piles, settings.redeals === 'unlimited' || redealt]);
    assert.ok(!seen.has(key), 'the hints went round in a circle');
    seen.add(key);
    const hint = finish(adviser.advise(tables));
    hints.push(hint);
    if (!hint.move) break;
    tables.push(after(tables.at(-1), hint.move));
  }
  return { hints, isWon: klondike.outcome(tables.at(-1)) === 'won' };
}

for (const rules of [
  { draw: 3 },
  { draw: 1, flip: 'manual' },
  { scoring: 'vegas' },
  { decks: 2 },
]) {
  test(`following the hints wins a dealt game: ${JSON.stringify(rules)}`, async () => {
    const game = await createGame(klondike, { ...rules, seed: 'hints' });
    for (let moves = 0; game.status !== 'won'; moves++) {
      const { move, certainty } = await game.hint();
      assert.equal(certainty, 'proven');
      assert.ok((await game.play(move)) && moves < 400);
    }
  });
}

test('hints win from a position that the player made, or lead back to one that can be won', async () => {
  const random = new Random(1);
  const counts = { ahead: 0, back: 0 };
  for (let seed = 0; seed < 8; seed++) {
    const tables = [(await createGame(klondike, { seed, redeals: 3 })).position];
    const adviser = klondike.createAdviser();
    for (let moves = 0; moves < 8 * seed; moves++) {
      const legal = klondike.legalMoves(tables.at(-1));
      if (legal.length) tables.push(after(tables.at(-1), random.pick(legal)));
    }
    const { certainty, stepsBack = 0 } = finish(adviser.advise(tables));
    counts[certainty === 'hopeless' ? 'back' : 'ahead']++;
    assert.ok(follow(adviser, tables.at(-1 - stepsBack)).isWon);
  }
  assert.ok(counts.ahead && counts.back, JSON.stringify(counts));
});

test('a line of hints is short', () => {
  const deals = DEALS.filter((deal) => deal.draw === 3 && deal.winnable).slice(0, 11);
  const lengths = deals.map((deal) => follow(klondike.createAdviser(), startOf(deal)).hints.length);
  assert.ok(lengths.sort((a, b) => a - b)[5] <= 130, String(lengths));
});

test('the way back from a lost game ends just before the move that lost it', () => {
  const random = new Random(2);
  let checked = 0;
  while (checked < 5) {
    const tables = [smallTable(random, { decks: 1, redeals: 1 })];
    for (let moves = 0; moves < 12 && !klondike.outcome(tables.at(-1)); moves++) {
      const legal = klondike.legalMoves(tables.at(-1));
      if (legal.length) tables.push(after(tables.at(-1), random.pick(legal)));
    }
    if (klondike.outcome(tables.at(-1))) continue;
    const { stepsBack } = finish(klondike.createAdviser().advise(tables));
    if (!stepsBack) continue;
    assert.ok(follow(klondike.createAdviser(), tables.at(-1 - stepsBack)).isWon);
    assert.notEqual(naiveVerdict(tables.at(-stepsBack), 1000), true);
    checked++;
  }
});

test('a deal that was lost from the start has no way back', () => {
  const start = startOf(DEALS.find((deal) => !deal.winnable));
  assert.deepEqual(finish(klondike.createAdviser().advise([start, after(start, 'draw')])), {
    move: null,
    certainty: 'hopeless',
    reason: 'lost',
    stepsBack: undefined,
  });
});

test('a game is stuck only when no draw brings a card that can be played', () => {
  const reason = (stock) => {
    const table = tableOf({ columns: ['AS | 9S'], stock });
    return finish(klondike.createAdviser().advise([table])).reason;
  };
  assert.equal(reason('8H 4C 5C 6C'), 'stuck');
  assert.equal(reason('4C 5C 6C 8H'), 'lost');
});

test('when the search runs out, hints are guesses that get somewhere', () => {
  for (const deal of [DEALS[36], DEALS[55], DEALS[299]]) {
    const { hints, isWon } = follow(new KlondikeAdviser(50), startOf(deal));
    assert.equal(hints[0].certainty, 'guess');
    assert.ok(isWon || hints.at(-1).certainty === 'hopeless');
  }
});
