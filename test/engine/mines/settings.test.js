import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mines } from '../../../src/engine/mines/index.ts';
import { create, gameError } from './games.js';

const settingsOf = async (attributes) => (await create(attributes)).result.settings;

test('a bare element is a beginner board that needs no guess', async () => {
  const expected = {
    difficulty: 'beginner',
    rows: 9,
    columns: 9,
    mines: 10,
    guarantee: 'no-guess',
    logic: 'any',
  };
  assert.deepEqual(await settingsOf({}), expected);
});

test('settings read as people type them', async () => {
  assert.deepEqual(await settingsOf({ difficulty: ' Hard ', guarantee: '“No Guess”' }), {
    difficulty: 'expert',
    rows: 16,
    columns: 30,
    mines: 99,
    guarantee: 'no-guess',
    logic: 'any',
  });
});

test('a size without mines keeps the density of the difficulty', async () => {
  assert.equal((await settingsOf({ rows: 18, columns: 18 })).mines, 40);
  assert.equal((await settingsOf({ difficulty: 'expert', rows: 32 })).mines, 198);
  assert.equal((await settingsOf({ rows: 1, columns: 2 })).mines, 1);
});

test('the difficulty in force is the one that the board matches, if any', async () => {
  assert.equal((await settingsOf({ difficulty: 'expert', mines: 100 })).difficulty, null);
  assert.equal((await settingsOf({ rows: 16, columns: 16, mines: 40 })).difficulty, 'intermediate');
});

test('the default guarantee is the strongest that holds, and a stronger one is an error', async () => {
  const order = ['no-guess', 'opening', 'safe'];
  for (const [rows, columns, count, strongest] of [
    [10, 10, 36, 'no-guess'],
    [10, 10, 37, 'opening'],
    [10, 10, 91, 'opening'],
    [10, 10, 92, 'safe'],
    [3, 3, 1, 'safe'],
    [1, 30, 2, 'no-guess'],
    [1, 30, 3, 'opening'],
    [30, 2, 3, 'opening'],
    [30, 2, 4, 'no-guess'],
    [2, 2, 1, 'safe'],
  ]) {
    const size = { rows, columns, mines: count };
    assert.equal((await settingsOf(size)).guarantee, strongest, JSON.stringify(size));
    for (const guarantee of order.slice(0, order.indexOf(strongest))) {
      await assert.rejects(
        create({ ...size, guarantee }),
        gameError('setting', /^guarantee=.*safe/),
      );
    }
  }
});

test('a board that cannot exist names the setting at fault', async () => {
  await assert.rejects(create({ mines: 'lots' }), gameError('setting', /mines="lots"/));
  await assert.rejects(create({ mines: 81 }), gameError('setting', /at most 80/));
  await assert.rejects(create({ rows: 100000 }), gameError('setting', /1 to 100/));
  await assert.rejects(create({ rows: 1, columns: 1 }), gameError('setting', /columns="1"/));
});

test('a record whose settings are missing or belong to another board is refused', () => {
  const { layout, settings } = mines.author('x../...', {});
  assert.equal(mines.start({ layout }, settings).minesLeft, 1);
  for (const wrong of [
    { rows: 3 },
    { mines: 2 },
    { columns: null },
    { guarantee: null },
    { guarantee: 'no-guess' },
    { difficulty: 'expert' },
  ]) {
    assert.throws(() => mines.start({ layout }, { ...settings, ...wrong }), { name: 'GameError' });
  }
  assert.throws(() => mines.lateDeal.blank({ ...settings, rows: null }), { name: 'GameError' });
});
