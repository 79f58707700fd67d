import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ARCADE_LEVELS } from '../../../src/engine/bubbles/arcade/levels.ts';
import * as board from '../../../src/engine/bubbles/board.ts';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import * as play from '../../../src/engine/bubbles/play.ts';
import * as shot from '../../../src/engine/bubbles/shot.ts';
import { createGame } from '../../../src/engine/create.ts';
import { Random } from '../../../src/engine/random.ts';
import { casualPlayer } from './casual.js';
import { followHints, startOf } from './games.js';

const STARTS = ARCADE_LEVELS.map((_, index) => startOf({ mode: 'arcade', level: index + 1 }));
const layoutOf = (position) => bubbles.snapshot(position).rows.join('/');

test('the 48 levels all differ, and each has special bubbles and the colours that its settings say', () => {
  assert.equal(new Set(STARTS.map(layoutOf)).size, 48);
  for (const position of STARTS) {
    assert.match(layoutOf(position), /[=@?]/);
    assert.equal(new Set(layoutOf(position).match(/\d/g)).size, position.settings.colors);
  }
});

test('each special bubble is first met by itself', () => {
  const kinds = STARTS.map((position) => [...new Set(layoutOf(position).match(/[=@?]/g))].join(''));
  for (const sign of '=@?')
    assert.equal(
      kinds.find((each) => each.includes(sign)),
      sign,
    );
});

test('hints win every level, and are proven from the first', () => {
  for (const [index, start] of STARTS.entries()) {
    const { position, certainties } = followHints(start);
    assert.deepEqual([position.outcome, certainties], ['won', ['proven']], `level ${index + 1}`);
  }
});

test('a casual player needs more shots for each set of eight, and wins every level most times', () => {
  const playCasually = casualPlayer({ ...board, ...play, ...shot });
  const random = new Random(1);
  const shots = Array(6).fill(0);
  for (const [index, start] of STARTS.entries()) {
    const ends = Array.from({ length: 5 }, () => playCasually(start, random));
    assert.ok(ends.filter(({ outcome }) => outcome === 'won').length >= 3, `level ${index + 1}`);
    for (const { turns } of ends) shots[index >> 3] += turns;
  }
  assert.deepEqual(
    shots,
    shots.toSorted((a, b) => a - b),
  );
});

test('a seed deals one board of five colours, whatever the level', async () => {
  const [one, other] = await Promise.all(
    [{}, { level: 40 }].map((more) => createGame(bubbles, { mode: 'arcade', seed: 'a', ...more })),
  );
  assert.deepEqual([one.result.level, one.result.settings.colors], [null, 5]);
  assert.equal(one.startLayout, other.startLayout);
});

test('generated boards have all three special bubbles, and hints win them', () => {
  for (const attributes of [{ seed: 'a' }, { seed: 'b', columns: 11 }, { seed: 'c', rows: 20 }]) {
    const start = startOf({ mode: 'arcade', ...attributes });
    assert.equal(new Set(layoutOf(start).match(/[=@?]/g)).size, 3);
    assert.equal(followHints(start).position.outcome, 'won');
  }
});

test('the level after the last, and a changed rule, get a generated board', () => {
  for (const attributes of [{ level: 49 }, { match: 4 }, { rows: 2, columns: 2 }]) {
    const start = startOf({ mode: 'arcade', ...attributes });
    assert.ok(!STARTS.map(layoutOf).includes(layoutOf(start)));
    assert.equal(followHints(start).position.outcome, 'won');
  }
});
