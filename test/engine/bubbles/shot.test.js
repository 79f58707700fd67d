import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bubbleAt, centerOf, fieldOf } from '../../../src/engine/bubbles/geometry.ts';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { landings, traceShot } from '../../../src/engine/bubbles/shot.ts';
import { check } from '../../support/properties.js';
import { play, startOf } from './games.js';
import { distance, fly, nameOf, snap } from './oracle.js';

const ANGLES = Array.from({ length: 1701 }, (_, index) => index - 850);
const angle = fc.integer({ min: -850, max: 850 });
const landingOf = ({ board }, tenths) => nameOf(bubbleAt(board, traceShot(board, tenths).cell));

test('a shot stops where one flown in small steps does, and takes the nearest attached cell', () => {
  const attributes = fc.record({
    mode: fc.constantFrom('levels', 'endless'),
    columns: fc.integer({ min: 2, max: 11 }),
    pressure: fc.constant(3),
    seed: fc.nat(),
  });
  const property = fc.property(attributes, fc.array(angle, { minLength: 12 }), (given, angles) => {
    let position = startOf(given);
    for (const tenths of angles) {
      if (position.outcome) break;
      const snapshot = bubbles.snapshot(position);
      const stop = traceShot(position.board, tenths).path.at(-1);
      assert.ok(distance(stop, fly(snapshot, position.settings, tenths / 10)) < 0.003);
      assert.equal(landingOf(position, tenths), nameOf(snap(snapshot, stop)));
      position = play(position, `shoot ${tenths / 10}`);
    }
  });
  check(property, 40);
});

test('a shot leaves the launcher at the angle asked for', () => {
  const { board } = startOf({ layout: '0.......' });
  for (const tenths of ANGLES) {
    const [from, to] = traceShot(board, tenths).path;
    assert.deepEqual(from, fieldOf(board).launcher);
    assert.ok(
      Math.abs((Math.atan2(to.x - from.x, from.y - to.y) * 1800) / Math.PI - tenths) < 1e-9,
    );
  }
});

test('on a symmetric board, mirrored shots land in mirrored cells', () => {
  const { board } = startOf({ seed: 'mirror', level: 30 });
  for (const tenths of ANGLES.filter((each) => each > 0)) {
    const [left, right] = [-tenths, tenths].map((each) => traceShot(board, each));
    const { x, y } = centerOf(board, right.cell);
    assert.deepEqual(centerOf(board, left.cell), { x: 8 - x, y });
    assert.equal(left.path.at(-1).y, right.path.at(-1).y);
  }
});

test('a shot midway between two cells takes the left one', () => {
  assert.equal(landingOf(startOf({ layout: '0.......' }), 0), '1,4');
  assert.equal(landingOf(startOf({ layout: '...00.../...0...' }), 0), '3,4');
});

test('a shot slips through a gap of one bubble', () => {
  assert.equal(landingOf(startOf({ layout: '000.000' }), 0), '1,4');
});

test('the landings are all the cells in reach, left to right, each aimed at mid-range', () => {
  const { board } = startOf({ level: 2 });
  const cells = ANGLES.map((tenths) => traceShot(board, tenths).cell);
  const found = landings(board);
  assert.deepEqual(found.map(({ cell }) => cell).sort(), [...new Set(cells)].sort());
  const xs = found.map(({ cell }) => centerOf(board, cell).x);
  assert.deepEqual(
    xs,
    xs.toSorted((a, b) => a - b),
  );

  for (const { cell, angle } of found) {
    const marks = cells.map((each) => (each === cell ? 'x' : ' ')).join('');
    const [widest] = [...marks.matchAll(/x+/g)].sort((a, b) => b[0].length - a[0].length);
    assert.ok(Math.abs(angle + 850 - widest.index - (widest[0].length - 1) / 2) <= 0.5);
  }
});
