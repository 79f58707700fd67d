import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { cellsOf, groupNumbers, neighbors } from '../../../src/engine/bubbles/board.ts';
import { bubbleAt, centerOf, nearestCell } from '../../../src/engine/bubbles/geometry.ts';
import { check } from '../../support/properties.js';
import { startOf } from './games.js';
import { distance, nameOf, touch } from './oracle.js';

const BOARDS = ['0....', '0.../.....'].map((layout) => startOf({ layout, rows: 5 }).board);

test('neighbours are the cells that touch, whether the first row is long or short', () => {
  for (const board of BOARDS) {
    for (const cell of cellsOf(board)) {
      const touching = cellsOf(board, 6).filter((other) =>
        touch(centerOf(board, cell), centerOf(board, other)),
      );
      assert.deepEqual(neighbors(board, cell), touching);
    }
  }
});

test('a pointer anywhere, outside the field too, finds the nearest cell', () => {
  const coordinate = fc.double({ min: -2, max: 8, noNaN: true });
  const point = fc.record({ x: coordinate, y: coordinate });
  const property = fc.property(fc.constantFrom(...BOARDS), point, (board, at) => {
    const away = (cell) => distance(centerOf(board, cell), at);
    const nearest = nearestCell(board, at);
    assert.ok(cellsOf(board).includes(nearest));
    assert.ok(away(nearest) < Math.min(...cellsOf(board).map(away)) + 1e-9);
  });
  check(property, 1000);
});

test('groups are numbered in reading order, and apart where they do not touch', () => {
  const { board } = startOf({ layout: '0010/0.1' });
  const numbers = [...groupNumbers(board)].map(([cell, n]) => [nameOf(bubbleAt(board, cell)), n]);
  assert.deepEqual(Object.fromEntries(numbers), {
    '1,1': 1,
    '1,2': 1,
    '2,1': 1,
    '1,3': 2,
    '2,3': 2,
    '1,4': 3,
  });
});
