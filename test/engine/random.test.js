import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hash, Random } from '../../src/engine/random.ts';

it('neighbouring seeds shuffle into every order about equally often', () => {
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = new Random(hash(`seed ${seed}`)).shuffle([...'abcd']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  assert.equal(counts.size, 24);
  const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
  // A fair shuffle exceeds this, with 23 degrees of freedom, once in a thousand.
  assert.ok(chiSquare < 49.7, `${chiSquare}`);
});
