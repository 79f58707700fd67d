import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, klondike, solveKlondike, verify } from '../../../src/engine/index.ts';
import { Random } from '../../../src/engine/random.ts';
import { readRecord } from '../../../src/engine/record-reader.ts';
import { writeRecord } from '../../../src/engine/record.ts';
import { casualWin } from './casual-player.js';
import { after } from './tables.js';

const deal = (attributes) => createGame(klondike, attributes);

for (const [difficulty, least, most] of [
  ['easy', 0.85, 1],
  ['medium', 0.4, 0.7],
  ['hard', 0, 0.1],
]) {
  test(`another plain player wins ${100 * least}% to ${100 * most}% of ${difficulty} deals`, async () => {
    const random = new Random(1);
    const count = 60;
    let won = 0;
    for (let seed = 0; seed < count; seed++) {
      const { position } = await deal({ difficulty, seed, draw: seed % 3 ? 3 : 1 });
      won += casualWin(position, () => random.below(2 ** 20) / 2 ** 20);
    }
    assert.ok(won / count >= least && won / count <= most, `${won} of ${count}`);
  });

  test(`${difficulty} deals can be won under their own rules`, async () => {
    for (const rules of [{}, { scoring: 'vegas' }, { draw: 1, redeals: 1, flip: 'manual' }]) {
      const { startLayout, position } = await deal({ ...rules, difficulty, seed: 'a' });
      const { moves } = await solveKlondike({ ...rules, layout: startLayout });
      assert.equal(klondike.outcome(after(position, ...moves)), 'won');
    }
  });
}

test('the default is medium where the rules allow, and any with a seed', async () => {
  const gradeOf = async (attributes) => (await deal(attributes)).result.settings.difficulty;
  assert.equal(await gradeOf({ draw: 1 }), 'medium');
  for (const attributes of [{ seed: 'a' }, { guarantee: 'none' }, { draw: 1, scoring: 'vegas' }]) {
    assert.equal(await gradeOf(attributes), 'any');
  }
});

test('a grade that cannot be dealt is an error that says what to change', async () => {
  for (const [attributes, message] of [
    [
      { difficulty: 'easy', redeals: 0 },
      /redeals="0". Allow more redeals, or use difficulty="any"/,
    ],
    [{ difficulty: 'easy', decks: 2 }, /Use draw="1"/],
    [{ difficulty: 'hard', guarantee: 'none' }, /every graded deal is winnable/],
  ]) {
    await assert.rejects(deal(attributes), { code: 'setting', attribute: 'difficulty', message });
  }
});

test('a record from before the grades passes with the attributes that it was played under', async () => {
  for (const attributes of [{}, { draw: 1 }, { seed: 'a' }]) {
    const fields = readRecord((await deal({ ...attributes, difficulty: 'any' })).save());
    const settings = { ...fields.origin.settings, difficulty: null };
    const record = writeRecord({ ...fields, origin: { ...fields.origin, settings, random: 0 } });
    assert.equal((await verify(record, attributes)).settings.difficulty, 'any');
    await verify(record, { ...attributes, difficulty: 'any' });
    await assert.rejects(
      verify(record, { ...attributes, difficulty: 'hard' }),
      /difficulty differs/,
    );
  }
});

test('an easy deal does not pass for a default one', async () => {
  await assert.rejects(
    verify((await deal({ difficulty: 'easy' })).save(), {}),
    /difficulty differs/,
  );
});
