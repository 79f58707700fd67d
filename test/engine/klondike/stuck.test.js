import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isStuck } from '../../../src/engine/klondike/stuck.ts';
import { tableOf } from './tables.js';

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
