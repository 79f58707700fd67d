import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { check } from '../../support/properties.js';
import { finish } from '../../support/search.js';
import { play, startOf, step } from './games.js';
import { aftermath, bubblesOf, floating, nameOf } from './oracle.js';

const names = (cells) => cells.map(nameOf).sort();
const picture = (cells) => cells.map((cell) => `${nameOf(cell)} ${cell.color}`).sort();
const rowsAfter = (attributes, ...moves) =>
  bubbles
    .snapshot(play(startOf(attributes), ...moves))
    .rows.join('/')
    .replace(/(\/\.+)*$/, '');
const placing = (layout, queue) => ({ mode: 'place', layout, queue });

/** Four rows of random signs, less those that would not hang from the ceiling. */
const layouts = fc
  .array(fc.constantFrom(...'0011220.==@@??'), { minLength: 22, maxLength: 22 })
  .map((signs) => {
    const rows = [6, 5, 6, 5].map((length, row) =>
      signs.slice(Math.ceil(row * 5.5)).slice(0, length),
    );
    const loose = floating(bubblesOf({ rows: rows.map((row) => row.join('')), ceiling: 0 }));
    for (const { row, column } of loose) rows[row - 1][column - 1] = '.';
    return rows.map((row) => row.join('')).join('/');
  })
  .filter((layout) => /[\d@?]/.test(layout));

test('in random play among special bubbles, all that goes agrees with an independent oracle', () => {
  const attributes = fc.record({
    layout: layouts,
    mode: fc.constantFrom('levels', 'arcade', 'place'),
    match: fc.integer({ min: 2, max: 4 }),
    colors: fc.constant(3),
    pressure: fc.constant(0),
  });
  const seen = new Set();
  const picks = fc.array(fc.nat(), { minLength: 8, maxLength: 8 });
  const property = fc.property(attributes, picks, (given, picks) => {
    let position = startOf(given);
    for (const pick of picks) {
      if (position.outcome) break;
      const moves = bubbles.legalMoves(position).filter(({ kind }) => kind !== 'swap');
      const result = bubbles.apply(position, moves[pick % moves.length]);
      const effect = (wanted) => result.effects.find(({ kind }) => kind === wanted);
      const { bubble } = effect('place');
      const before = bubblesOf(bubbles.snapshot(position));
      const { burst, bombs, dropped } = aftermath(before, bubble, given);
      const { popped = [], blasted = [], dropped: fallen = [] } = effect('pop') ?? {};
      assert.deepEqual(names([...popped, ...blasted]), names(burst));
      assert.deepEqual(names(fallen), names(dropped));
      const fall = dropped.length && 10 * 2 ** Math.min(17, dropped.length);
      assert.equal(result.position.score - position.score, 10 * burst.length + fall);

      position = result.position;
      const left = [...before, bubble].filter((cell) => ![...burst, ...dropped].includes(cell));
      assert.deepEqual(picture(bubblesOf(bubbles.snapshot(position))), picture(left));
      assert.equal(position.outcome === 'won', !left.length);
      assert.ok(position.current < 8 && position.next < 8);
      seen.add(bombs.length > 1 && 'chain').add(popped.length && blasted.length && 'both');
      seen.add(!bombs.length && burst.some(({ color }) => color === '?') && 'rainbow');
      seen.add(dropped.some(({ color, row }) => color === '=' && row === 1) && 'last stones');
    }
  });
  check(property, 60);
  for (const kind of ['chain', 'both', 'rainbow', 'last stones']) assert.ok(seen.has(kind), kind);
});

test('a rainbow between two colours pops with the colour that is played, and leaves the other', () => {
  assert.equal(rowsAfter(placing('00?11', '0'), 'place 2,1'), '...11');
  assert.equal(rowsAfter(placing('00?11', '1'), 'place 2,4'), '00...');
  assert.equal(rowsAfter(placing('00?11', '2'), 'place 2,2'), '00?11/.2..');
  assert.equal(rowsAfter(placing('0??11', '2'), 'place 2,2'), '0..11');
});

test('bombs go off in waves, and take stones and the shot with them', () => {
  const { effects, position } = step(startOf(placing('@@@=1', '0')), 'place 2,1');
  const waves = effects[1].blasted.map((cell) => `${nameOf(cell)}:${cell.wave}`);
  assert.deepEqual(waves.sort(), ['1,1:0', '1,2:0', '1,3:1', '1,4:1', '2,1:0']);
  assert.equal(bubbles.snapshot(position).rows[0], '....1');
});

test('a bomb is not set off by a pop beside it, nor by falling', () => {
  assert.equal(rowsAfter(placing('00@11', '0'), 'place 2,1'), '..@11');
  assert.equal(rowsAfter({ layout: '0000.111/@......', queue: '0' }, 'shoot -3'), '.....111');
});

test('a blast is no miss', () => {
  const position = play(startOf({ layout: '1..@@...', queue: '0', pressure: 1 }), 'shoot 0');
  assert.equal(position.board.ceiling, 0);
});

test('stones on the ceiling hold what hangs from them, and fall with the last other bubble', () => {
  assert.equal(
    rowsAfter({ layout: '=..00.../1......', queue: '0' }, 'shoot 0'),
    '=......./1......',
  );
  assert.equal(play(startOf({ layout: '=..00.../=......', queue: '0' }), 'shoot 0').outcome, 'won');
  assert.throws(() => startOf({ layout: '====' }), /already won/);
  const endless = play(startOf({ mode: 'endless', layout: '=..00...', queue: '0' }), 'shoot 0');
  assert.match(bubbles.snapshot(endless).rows.slice(0, 2).join('/'), /^\d{7}\/\.{8}$/);
});

test('stones alone are obstacles for free placing, with nothing to win', () => {
  assert.equal(rowsAfter(placing('=...', '0'), 'place 1,2', 'place 1,3', 'place 1,4'), '=...');
});

test('a hint knows that a bomb can clear more colours than there are shots', () => {
  const position = startOf({ layout: '..1@2...', queue: '0', shots: 1 });
  assert.equal(finish(bubbles.createAdviser().advise([position])).certainty, 'proven');
});
