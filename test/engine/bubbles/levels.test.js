import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { createGame } from '../../../src/engine/create.ts';
import { restoreGame } from '../../../src/engine/restore.ts';
import { finish } from '../../support/search.js';
import { startOf } from './games.js';

const WINS = readFileSync(new URL('data/wins.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/);
const LEVELS = Array.from({ length: 40 }, (_, index) => index + 1);
const builtIn = (level, given = {}) => bubbles.levels.builtIn(bubbles.resolve(given, level), level);

test('every built-in level has a winning record', async () => {
  for (const level of LEVELS) {
    const game = await createGame(bubbles, { level });
    for (const move of WINS[level - 1].split(', ')) assert.ok(await game.play(move), move);
    assert.equal(finish(restoreGame([bubbles], game.save())).status, 'won', `level ${level}`);
  }
});

test('the levels all differ, and each has as many colours as its settings say', () => {
  assert.equal(new Set(LEVELS.map((level) => builtIn(level))).size, 40);
  for (const level of LEVELS) {
    assert.equal(new Set(builtIn(level).match(/\d/g)).size, startOf({ level }).settings.colors);
  }
});

test('a seed, a changed rule or a level past the fortieth gets a generated board', () => {
  assert.equal(builtIn(1, { rows: 12, colors: 3 }), builtIn(1));
  assert.equal(builtIn(1, { pressure: 5 }), null);
  assert.equal(builtIn(41), null);
  assert.notDeepEqual(startOf({ seed: 'a' }).board, startOf({}).board);
});
