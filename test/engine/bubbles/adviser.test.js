import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { landings, traceShot } from '../../../src/engine/bubbles/shot.ts';
import { Random } from '../../../src/engine/random.ts';
import { finish } from '../../support/search.js';
import { followHints, play, startOf } from './games.js';

const advise = (position) => finish(bubbles.createAdviser().advise([position]));

/** Tries every line to its end. */
function canWin(position) {
  if (position.outcome) return position.outcome === 'won';
  const moves = bubbles.legalMoves(position).filter(({ kind }) => kind !== 'swap');
  return [position, play(position, 'swap')].some((loaded) =>
    moves.some((move) => canWin(bubbles.apply(loaded, move).position)),
  );
}

test('on small puzzles, proven and hopeless agree with trying every line', () => {
  const random = new Random(1);
  const digits = (length, signs) => Array.from({ length }, () => random.pick(signs)).join('');
  const seen = new Set();
  for (let puzzle = 0; puzzle < 60; puzzle++) {
    const position = startOf({
      mode: puzzle % 3 ? 'levels' : 'place',
      layout: `${digits(4, '001')}/${digits(3, '01.')}`,
      queue: digits(3, '01'),
      rows: 4,
      shots: 2,
    });
    const { certainty } = advise(position);
    assert.equal(certainty, canWin(position) ? 'proven' : 'hopeless');
    seen.add(certainty);
  }
  assert.equal(seen.size, 2);
});

test('a hint swaps when the next bubble wins, then aims mid-range and says what will happen', () => {
  const position = startOf({ layout: '...00.../...2...', queue: '10', shots: 1 });
  assert.deepEqual(advise(position).move, { kind: 'swap' });
  const { move, reason } = advise(play(position, 'swap'));
  assert.equal(move.angle, landings(position.board).find(({ cell }) => cell === reason.cell).angle);
  assert.deepEqual([reason.pop.popped.length, reason.pop.dropped.length], [3, 1]);
});

test('hints on the built-in levels still win with a finger half a degree off', () => {
  for (const level of [3, 20, 40]) {
    let position = startOf({ level });
    const adviser = bubbles.createAdviser();
    while (!position.outcome) {
      const { move, reason } = finish(adviser.advise([position]));
      if (move.kind === 'shoot') {
        move.angle += move.angle > 0 ? -5 : 5;
        assert.equal(traceShot(position.board, move.angle).cell, reason.cell);
      }
      position = bubbles.apply(position, move).position;
    }
    assert.equal(position.outcome, 'won');
  }
});

test('hints find a new way after the player has left their line', () => {
  const { position, certainties } = followHints(
    play(startOf({ level: 12 }), 'shoot 70', 'shoot -33'),
  );
  assert.deepEqual([position.outcome, certainties], ['won', ['proven']]);
});

test('a colour on the ceiling that the queue never brings is hopeless', () => {
  assert.equal(advise(startOf({ layout: '00110011', queue: '0' })).certainty, 'hopeless');
});

test('a hopeless position offers the way back to the last one known to be winnable', () => {
  const start = startOf({ layout: '00....11', queue: '01', shots: 2 });
  const adviser = bubbles.createAdviser();
  assert.equal(finish(adviser.advise([start])).certainty, 'proven');
  assert.deepEqual(finish(adviser.advise([start, play(start, 'shoot 0')])), {
    move: null,
    certainty: 'hopeless',
    reason: null,
    stepsBack: 1,
  });
});

test('where the search runs out, the hint is a guess', () => {
  const position = startOf({ layout: '01234567/7654321', match: 10, shots: 30 });
  const { move, certainty } = advise(position);
  assert.equal(certainty, 'guess');
  assert.ok(bubbles.apply(position, move));
});

test('with nothing to win, hints are guesses that score and keep the game going', () => {
  for (const mode of ['endless', 'place']) {
    const { position, certainties } = followHints(startOf({ mode, seed: 'a' }), 150);
    assert.deepEqual([position.outcome, certainties], [null, ['guess']]);
    assert.ok(position.turns >= 75 && position.score >= 500);
  }
});

test('the last shot of an endless game gets a hint too', () => {
  const position = startOf({ mode: 'endless', layout: '00....12', queue: '0', shots: 1 });
  assert.equal(advise(position).reason.pop.popped.length, 3);
});

test('a search that is dropped at any point leaves hints that still win', () => {
  const start = startOf({ layout: '0011/2.2', rows: 4 });
  const steps = [...bubbles.createAdviser().advise([start])].length;
  for (let stop = Math.max(0, steps - 40); stop < steps; stop++) {
    const adviser = bubbles.createAdviser();
    const dropped = adviser.advise([start]);
    for (let step = 0; step < stop; step++) dropped.next();
    let position = start;
    while (!position.outcome)
      position = bubbles.apply(position, finish(adviser.advise([position])).move).position;
    assert.equal(position.outcome, 'won');
  }
});
