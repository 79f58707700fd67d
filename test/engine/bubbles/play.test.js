import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { check } from '../../support/properties.js';
import { play, startOf, step } from './games.js';
import { bubblesOf, floating, flood, nameOf } from './oracle.js';

const { snapshot } = bubbles;
const kinds = ({ effects }) => effects.map(({ kind }) => kind);
const names = (cells = []) => cells.map(nameOf).sort();
const picture = (cells, down = 0) =>
  cells.map(({ x, y, color }) => `${x} ${(y + down).toFixed(6)} ${color}`).sort();

test('in random play, what pops and falls agrees with an independent flood fill', () => {
  const attributes = fc.record({
    mode: fc.constantFrom('levels', 'endless', 'place'),
    columns: fc.integer({ min: 4, max: 9 }),
    colors: fc.integer({ min: 2, max: 4 }),
    match: fc.integer({ min: 2, max: 4 }),
    pressure: fc.constant(3),
    seed: fc.nat(),
  });
  const seen = new Set();
  const choices = fc.array(fc.nat(), { minLength: 25, maxLength: 25 });
  const property = fc.property(attributes, choices, (given, picks) => {
    let position = startOf(given);
    for (const pick of picks) {
      if (position.outcome) break;
      const moves = bubbles.legalMoves(position).filter(({ kind }) => kind !== 'swap');
      const result = bubbles.apply(position, moves[pick % moves.length]);
      const effect = (wanted) => result.effects.find(({ kind }) => kind === wanted);
      const { bubble } = effect('place');
      const before = bubblesOf(snapshot(position));
      assert.equal(bubble.color, position.current);
      assert.ok(!names(before).includes(nameOf(bubble)));

      const group = flood(
        before.filter(({ color }) => color === bubble.color),
        [bubble],
      );
      const popped = group.length >= given.match ? group : [];
      const rest = [...before, bubble].filter((cell) => !popped.includes(cell));
      const dropped = given.mode === 'place' ? [] : floating(rest);
      assert.deepEqual(names(effect('pop')?.popped), names(popped));
      assert.deepEqual(names(effect('pop')?.dropped), names(dropped));
      const fall = dropped.length ? 10 * 2 ** Math.min(17, dropped.length) : 0;
      assert.equal(result.position.score - position.score, 10 * popped.length + fall);

      position = result.position;
      const after = bubblesOf(snapshot(position));
      const down = effect('row') || effect('ceiling') ? Math.sqrt(3) / 2 : 0;
      assert.deepEqual(
        picture(after.filter(({ row }) => row > 1 || !effect('row'))),
        picture(
          rest.filter((cell) => !dropped.includes(cell)),
          down,
        ),
      );
      if (given.mode !== 'place' && after.length) {
        assert.deepEqual(floating(after), []);
        const colors = after.map(({ color }) => color);
        assert.ok(colors.includes(position.current) && colors.includes(position.next));
      }
      for (const kind of [...kinds(result), dropped.length && 'fall']) seen.add(kind);
    }
  });
  check(property, 40);
  for (const kind of ['pop', 'fall', 'row', 'ceiling']) assert.ok(seen.has(kind), kind);
});

test('a winning shot flies, lands, and pops outward from where it landed', () => {
  const result = step(startOf({ layout: '0000..../1......', queue: '0' }), 'shoot 0');
  assert.deepEqual(kinds(result), ['fly', 'place', 'pop']);
  const { popped, dropped, points } = result.effects[2];
  assert.deepEqual(popped.map(nameOf), ['2,4', '1,4', '1,3', '1,2', '1,1']);
  assert.deepEqual([dropped.map(nameOf), points], [['2,1'], 70]);
  assert.equal(result.position.outcome, 'won');
});

test('the points for a fall stop doubling at 17 bubbles', () => {
  const layout = '0000..../11...../111...../11...../111...../11...../111...../11...../111.....';
  assert.equal(play(startOf({ layout, queue: '0' }), 'shoot 0').score, 50 + 10 * 2 ** 17);
});

test('the ceiling drops after so many misses, and a pop neither counts nor resets them', () => {
  const position = startOf({ layout: '0..11...', queue: '213', pressure: 2 });
  const missed = play(position, 'shoot 15');
  const popped = play(missed, 'shoot 0');
  assert.deepEqual(
    [position, missed, popped].map((each) => snapshot(each).missesLeft),
    [2, 1, 1],
  );
  const result = step(popped, 'shoot 0');
  assert.equal(kinds(result).at(-1), 'ceiling');
  assert.deepEqual(
    [snapshot(result.position).ceiling, snapshot(result.position).missesLeft],
    [1, 2],
  );
});

test('a bubble past the last row loses, unless it pops', () => {
  const tower = { layout: '.1./00', rows: 2 };
  assert.equal(play(startOf({ ...tower, queue: '2' }), 'shoot 0').outcome, 'overflow');
  assert.equal(play(startOf({ ...tower, queue: '0' }), 'shoot 0').outcome, null);
});

test('a ceiling that pushes a bubble past the last row loses', () => {
  const position = startOf({ layout: '0......./0......', rows: 2, queue: '1', pressure: 1 });
  assert.equal(play(position, 'shoot 0').outcome, 'overflow');
});

test('the last shot loses unless it clears the board', () => {
  const position = startOf({ layout: '...00...', queue: '0', shots: 1 });
  assert.deepEqual([snapshot(position).shotsLeft, snapshot(position).missesLeft], [1, null]);
  assert.equal(play(position, 'shoot 0').outcome, 'won');
  assert.equal(play(position, 'shoot 17').outcome, 'shots');
});

test('a queue repeats, keeps colours that are not on the board, and carries a swap along', () => {
  const loaded = ({ current, next }) => `${current}${next}`;
  const position = startOf({ layout: '0.......', queue: '1, 2, 3' });
  assert.equal(loaded(position), '12');
  assert.equal(loaded(play(position, 'shoot 0', 'shoot 0')), '31');
  assert.equal(loaded(play(position, 'swap')), '21');
  assert.equal(loaded(play(position, 'swap', 'shoot 0')), '13');
});

test('an endless board that is cleared gets a new row, and no win', () => {
  const result = step(startOf({ mode: 'endless', layout: '...00...', queue: '0' }), 'shoot 0');
  assert.equal(result.position.outcome, null);
  assert.match(snapshot(result.position).rows[0], /^[0-4]{7}$/);
});

test('placing: clearing the board wins only with a layout, and a full board loses', () => {
  const moves = ['place 1,1', 'place 1,2', 'place 2,1'];
  const tiny = { mode: 'place', rows: 2, columns: 2 };
  assert.equal(play(startOf({ ...tiny, queue: '0' }), ...moves).outcome, null);
  assert.equal(play(startOf({ ...tiny, queue: '01' }), ...moves).outcome, 'overflow');
  assert.equal(play(startOf({ ...tiny, queue: '0', layout: '00' }), 'place 2,1').outcome, 'won');
});

test('moves that the mode, the field or the settings do not allow are illegal', () => {
  const shooting = startOf({ swap: 'off' });
  for (const move of ['shoot 85.1', 'shoot -90', 'swap', 'place 9,1']) {
    assert.equal(step(shooting, move), null, move);
  }
  const placing = startOf({ mode: 'place', layout: '0.......' });
  for (const cell of ['1,1', '0,1', '2,0', '2,8', '13,1', '1,66']) {
    assert.equal(step(placing, `place ${cell}`), null, cell);
  }
  assert.equal(step(placing, 'shoot 0'), null);
  assert.equal(bubbles.legalMoves(placing).length, 89 + 1);
});

test('moves read as people type them', () => {
  const typed = {
    'shoot -12.5': 'shoot -12.5',
    'shoot +12,50°': 'shoot 12.5',
    'shoot -0': 'shoot 0',
    'shoot -.26': 'shoot -0.3',
    'place 3 , 4': 'place 3,4',
    'place 3 4': 'place 3,4',
  };
  for (const [text, plain] of Object.entries(typed)) {
    assert.equal(bubbles.writeMove(bubbles.readMove(text)), plain);
  }
  for (const text of ['shoot', 'shoot left', 'shoot 1e1', 'place 3', 'swap 1']) {
    assert.equal(bubbles.readMove(text), null, text);
  }
});

test('a move shares the rows that it leaves alone with the position before', () => {
  const position = startOf({ layout: '01234567/7654321', queue: '0' });
  assert.equal(play(position, 'shoot 0').board.rows[0], position.board.rows[0]);
});
