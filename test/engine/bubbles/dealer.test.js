import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { followHints, startOf } from './games.js';

const rowsOf = (attributes) => bubbles.snapshot(startOf(attributes)).rows;

const RULES = [
  { level: 1 },
  { level: 41 },
  { level: 41, swap: 'off', pressure: 2 },
  { level: 20, shots: 6 },
  { shots: 1 },
  { queue: '7570' },
  { match: 2 },
  { match: 6 },
  { columns: 2, rows: 2 },
  { columns: 3, rows: 20 },
  { columns: 15, rows: 15, colors: 6 },
];

for (const rules of RULES) {
  test(`a dealt board is symmetric, at most half full and won by hints: ${JSON.stringify(rules)}`, () => {
    for (const seed of ['a', 'b']) {
      const start = startOf({ ...rules, seed });
      const { rows } = bubbles.snapshot(start);
      assert.deepEqual(
        rows,
        rows.map((row) => [...row].reverse().join('')),
      );
      assert.ok(rows.findLastIndex((row) => /\d/.test(row)) + 1 <= rows.length / 2);
      const { position, certainties } = followHints(start);
      assert.deepEqual([position.outcome, certainties], ['won', ['proven']]);
    }
  });
}

test('the largest field is dealt with all its colours', () => {
  const cells = rowsOf({ seed: 'a', level: 41, rows: 40, columns: 40 }).join('').match(/\d/g);
  assert.ok(cells.length > 400);
  assert.equal(new Set(cells).size, 8);
});

test('settings under which nothing can be cleared are an error that says what to change', () => {
  assert.throws(() => startOf({ match: 10, rows: 2, shots: 1 }), {
    name: 'GameError',
    code: 'setting',
    message: /match="10".*more shots/,
  });
});

test('a seed deals the same game again, and another one each round', () => {
  assert.deepEqual(startOf({ seed: 'a' }), startOf({ seed: 'a' }));
  assert.notDeepEqual(rowsOf({ seed: 'a' }), rowsOf({ seed: 'a', round: 2 }));
});

test('each mode has its own colours and pressure, and a limit on shots lifts the pressure', () => {
  const inForce = (attributes) => {
    const { colors, pressure } = startOf(attributes).settings;
    return [colors, pressure];
  };
  assert.deepEqual(inForce({}), [3, 6]);
  assert.deepEqual(inForce({ level: 1000 }), [8, 6]);
  assert.deepEqual(inForce({ mode: 'endless' }), [5, 6]);
  assert.deepEqual(inForce({ mode: 'place', pressure: 3 }), [8, null]);
  assert.deepEqual(inForce({ shots: 20 }), [3, 0]);
  assert.deepEqual(inForce({ shots: 20, pressure: 4 }), [3, 4]);
});
