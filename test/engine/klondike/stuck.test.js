import assert from 'node:assert/strict';
import { test } from 'node:test';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { isStuck } from '../../../src/engine/klondike/stuck.ts';
import { Random } from '../../../src/engine/random.ts';
import { after, smallTable, tableOf } from './tables.js';

for (const [name, table, stuck] of [
  ['a run can only go from one card to its like', { columns: ['AC | 8S 7H', 'AD | 8C'] }, true],
  [
    'that frees a card to go up',
    { columns: ['AC | 8S 7H', 'AD | 8C'], foundations: ['7S'] },
    false,
  ],
  ['that uncovers a card', { columns: ['AC | 7H', 'AD | 8C'] }, false],
  ['a king can only go from space to space', { columns: ['KS', '', 'AD | 8C'] }, true],
  ['a column can be emptied, but for no king', { columns: ['7H', 'AD | 8C'] }, true],
  ['a column can be emptied for a king', { columns: ['7H', 'AD | 8C', 'AC | KD'] }, false],
  [
    'a column can be emptied for a king that a draw shows',
    { columns: ['7H', 'AD | 8C'], stock: '2C 3C KD', draw: 3 },
    false,
  ],
  [
    'the draws pass the only king by',
    { columns: ['7H', 'AD | 8C'], stock: '2C KD 3C', draw: 3 },
    true,
  ],
  [
    'the only king is buried in the waste, with no redeal',
    { columns: ['7H', 'AD | 8C'], waste: 'KD 3C', draw: 1, redeals: 0 },
    true,
  ],
  ['a card can only come back down', { columns: ['AD | 3C'], foundations: ['2H'] }, true],
  ['a later draw can be played', { columns: ['AD | 8C'], stock: '2C 3C 7H', draw: 3 }, false],
  [
    'the draws pass the one useful card by',
    { columns: ['AD | 8C'], stock: '2C 7H 3C', draw: 3 },
    true,
  ],
]) {
  test(`it is ${stuck ? 'a' : 'no'} dead end when ${name}`, () => {
    assert.equal(isStuck(tableOf(table)), stuck);
  });
}

/** Tries every series of moves that takes no card down, for one that frees a card or sends one up. */
function canGetFurther(start) {
  const locked = ({ piles }) =>
    piles.w.up.length + Object.values(piles).flatMap(({ down }) => down).length;
  const keyOf = ({ piles, redealt, settings }) =>
    JSON.stringify([piles, settings.redeals === 'unlimited' || redealt]);
  const seen = new Map([[keyOf(start), start]]);
  for (const table of seen.values()) {
    for (const move of klondike.legalMoves(table)) {
      if (move.from?.startsWith('f')) continue;
      const next = after(table, move);
      if (next.home > start.home || locked(next) < locked(start)) return true;
      if (!seen.has(keyOf(next))) seen.set(keyOf(next), next);
    }
  }
  return false;
}

test('it is a dead end exactly when no series of moves gets further', () => {
  const random = new Random(1);
  let deadEnds = 0;
  for (let games = 0; games < 600; games++) {
    let table = smallTable(random, {
      decks: random.pick([1, 2]),
      draw: random.pick([1, 3]),
      redeals: random.pick([0, 1, 'unlimited']),
    });
    for (let turns = 0; turns < 30; turns++) {
      const moves = klondike.legalMoves(table).filter(({ from }) => !from?.startsWith('f'));
      if (!moves.length) break;
      assert.equal(isStuck(table), !canGetFurther(table), JSON.stringify(table));
      if (isStuck(table) && ++deadEnds) break;
      table = after(table, random.pick(moves));
    }
  }
  assert.ok(deadEnds > 50, `only ${deadEnds} dead ends`);
});
