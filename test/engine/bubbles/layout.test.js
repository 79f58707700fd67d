import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { createGame } from '../../../src/engine/create.ts';
import { startOf } from './games.js';

const FROZEN_BUBBLE = '/usr/share/games/frozen-bubble/data/levels';

test('a layout sets the width, and is padded to the rows of the field', async () => {
  const game = await createGame(bubbles, {
    layout: '0 0 – 1\n 2 . . 1\n-----',
    rows: 4,
    columns: 9,
  });
  assert.equal(game.startLayout, '00..1/2..1');
  assert.deepEqual(game.state.rows, ['00..1', '2..1', '.....', '....']);
  assert.equal(game.result.settings.columns, 5);
});

test('a layout that starts with a short row reads back as it was written', () => {
  for (const layout of ['012/....', '012/3..4/5..']) {
    const read = bubbles.author(layout, {});
    assert.deepEqual([read.layout, read.settings.columns], [layout, 4]);
  }
});

test('a bad layout gets a message that names the cause', () => {
  const causes = [
    [{ layout: '0000/000/000' }, /Row 3 has 3 cells, not 4/],
    [{ layout: '0000/0000' }, /Row 2 has 4 cells, not 3/],
    [{ layout: '0000/080' }, /Row 2, column 2: "8"/],
    [{ layout: '0.../..1' }, /Row 2, column 3: .* not joined to the ceiling/],
    [{ layout: '00/0/00', rows: 2 }, /rows="3"/],
    [{ layout: '0'.repeat(41) }, /2 to 40 cells wide, not 41/],
    [{ layout: '00/0/'.repeat(21) }, /at most 40 rows/],
    [{ layout: '..../...' }, /already won/],
    [{ layout: '01/2', mode: 'place', rows: 2 }, /no free cell/],
  ];
  for (const [attributes, message] of causes) {
    assert.throws(() => startOf(attributes), { name: 'GameError', code: 'layout', message });
  }
});

test('bubbles may float where they are placed by hand', () => {
  assert.equal(bubbles.snapshot(startOf({ mode: 'place', layout: '..../..1' })).rows[1], '..1');
});

test('a start whose settings are missing or do not fit its layout is refused', () => {
  const { layout, settings } = bubbles.author('0011', {});
  for (const wrong of [{ columns: 5 }, { colors: null }, { pressure: null }, { mode: 'place' }]) {
    const start = () => bubbles.start({ layout, random: 1 }, { ...settings, ...wrong });
    assert.throws(start, { name: 'GameError' });
  }
});

test(
  "Frozen Bubble's level file loads whole",
  { skip: !existsSync(FROZEN_BUBBLE) && 'frozen-bubble-data is not installed' },
  async () => {
    const layout = readFileSync(FROZEN_BUBBLE, 'utf8');
    const { result } = await createGame(bubbles, { layout, level: 100 });
    assert.deepEqual([result.level, result.levels, result.settings.columns], [100, 100, 8]);
  },
);
