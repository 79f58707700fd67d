import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../../src/engine/random.ts';
import { safeMove } from '../../../src/engine/klondike/autoplay.ts';
import { transfersFrom } from '../../../src/engine/klondike/play.ts';
import { destinations } from '../../../src/engine/klondike/tap.ts';
import { naiveVerdict } from './naive.js';
import { after, smallTable, tableOf } from './tables.js';

function places(piles, from, count = 1) {
  const table = tableOf(piles);
  const transfers = transfersFrom(table, from).filter((transfer) => transfer.count === count);
  return destinations(table, transfers).map(({ to }) => to);
}

test('a tap prefers a foundation, and the empty ones count as one', () => {
  assert.deepEqual(places({ columns: ['2S', '2C'], waste: 'AH' }, 'w'), ['f1', 't1', 't2']);
});

test('a tap would rather not cover a card that can go up', () => {
  assert.deepEqual(places({ columns: ['3S', '3C'], foundations: ['2S'], waste: '2H' }, 'w'), [
    't2',
    't1',
  ]);
});

test('a tap keeps a card down for a run that has no other place and covers a card', () => {
  const best = (waste, foundation, ...columns) =>
    places({ waste, foundations: [foundation], columns }, 'w')[0];
  assert.equal(best('5H', '4H', '6S', '9D | 4C'), 't1');
  assert.equal(best('5H', '4H', '6S', '4C'), 'f1');
  assert.equal(best('5H', '4H', '6S', '9D | 4C', '5D'), 'f1');
  assert.equal(best('2H', 'AH', '3S', '9D | AC'), 'f1');
});

test('where a tap sends a card does not depend on the face-down cards', () => {
  const random = new Random(3);
  let choices = 0;
  for (let round = 0; round < 300; round++) {
    const table = smallTable(random, { decks: random.pick([1, 2]), draw: 1 });
    const entries = Object.entries(table.piles);
    const hidden = random.shuffle(entries.flatMap(([, { down }]) => down));
    const piles = entries.map(([name, { down, up }]) => [
      name,
      { down: hidden.splice(0, down.length), up },
    ]);
    const shuffled = { ...table, piles: Object.fromEntries(piles) };
    for (const [from] of entries) {
      const transfers = transfersFrom(table, from).filter(({ count }) => count === 1);
      assert.deepEqual(destinations(shuffled, transfers), destinations(table, transfers));
      if (transfers.length > 1) choices++;
    }
  }
  assert.ok(choices > 30, `only ${choices} cards had a choice`);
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

test('a card goes up by itself only when no column can need it', () => {
  const safe = (foundations, more) =>
    safeMove(tableOf({ foundations, columns: ['5H'], ...more }))?.from;
  assert.equal(safe(['4H', '4C', '4S', '3D']), 't1');
  assert.equal(safe(['4H', '4C', '3S', '3D']), undefined);
  assert.equal(safe(['4H', '4C', '4S', '2D']), undefined);
  assert.equal(safe(['AH'], { columns: ['2H'] }), 't1');
  assert.equal(safe(['AH'], { columns: ['2H'], decks: 2 }), undefined);
  assert.equal(safe([], { waste: 'AS', draw: 1 }), 'w');
  assert.equal(safe([], { waste: 'AS', draw: 3 }), undefined);
});

test('a card that goes up by itself never loses a game that could be won', () => {
  const random = new Random(14);
  let checked = 0;
  for (let round = 0; round < 400; round++) {
    const rules = {
      decks: random.pick([1, 1, 2]),
      draw: random.pick([1, 3]),
      redeals: random.below(2),
    };
    const table = smallTable(random, rules);
    const move = safeMove(table);
    if (!move || !naiveVerdict(table, 500)) continue;
    assert.notEqual(naiveVerdict(after(table, move), 2000), false);
    checked++;
  }
  assert.ok(checked > 30, `only ${checked} tables had a safe move`);
});
