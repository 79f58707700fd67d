import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, GameError, loadGame } from '../../src/engine/index.ts';
import { hash } from '../../src/engine/random.ts';
import { writeRecord } from '../../src/engine/record.ts';
import { readRecord } from '../../src/engine/record-reader.ts';
import { playPicks, RULES } from '../support/playing.js';
import { check } from '../support/properties.js';

const character = fc.constantFrom(...'abcdkzAKZ0129');
const seal = (body) => body + hash(body).toString(36).padStart(7, '0');

/** Loading either fails with a GameError or gives a game that can be played on. */
async function assertSound(record) {
  const game = await loadGame(record).catch((error) => {
    assert.ok(error instanceof GameError, error);
  });
  if (!game) return;
  await playPicks(game, [1, 2, 3]);
  assert.deepEqual((await loadGame(game.save())).state, game.state);
}

for (const [tag, rules] of Object.entries(RULES)) {
  const game = await createGame(rules, { seed: 'record' });
  await playPicks(game, [5, 3, 8, 1]);
  const record = game.save();

  describe(`a record of ${tag}`, () => {
    it('opens after being wrapped, indented and quoted', async () => {
      const wrapped = `\ufeff “${record.replace(/.{20}/g, '$&\r\n\t')}” `;
      assert.equal((await loadGame(wrapped)).save(), record);
    });

    it('is rejected when a character is changed or its end is cut off', () =>
      check(
        fc.asyncProperty(fc.nat(record.length - 1), character, async (at, other) => {
          fc.pre(record[at] !== other);
          const changed = record.slice(0, at) + other + record.slice(at + 1);
          await assert.rejects(loadGame(changed), { code: 'record' });
          await assert.rejects(loadGame(record.slice(0, at)), { code: 'record' });
        }),
      ));

    it('does no harm when it is rewritten under a valid checksum', () =>
      check(
        fc.asyncProperty(fc.nat(record.length - 8), fc.nat(2), character, (at, cut, other) =>
          assertSound(seal(record.slice(0, at) + other + record.slice(at + cut, -7))),
        ),
        400,
      ));

    it('does no harm when a setting or its start is missing or swapped', async () => {
      const fields = readRecord(record);
      const withOrigin = (change) =>
        writeRecord({ ...fields, origin: { ...fields.origin, ...change } });
      await assertSound(withOrigin({ layout: null }));
      for (const [name, { choices = [], range = [] }] of Object.entries(rules.settings)) {
        for (const value of [null, ...choices, ...range]) {
          const settings = { ...fields.origin.settings, [name]: value };
          await assertSound(withOrigin({ settings }));
          await assertSound(withOrigin({ settings, layout: null }));
        }
      }
    });
  });
}

describe('loading', () => {
  it('names a later format, text that is no record, and one over 1 MB', async () => {
    await assert.rejects(loadGame('2vabc'), /format 2, from a later version/);
    await assert.rejects(loadGame('hello'), /not a record/);
    await assert.rejects(loadGame(undefined), { code: 'record' });
    await assert.rejects(loadGame(`1v${'a'.repeat(1e6)}`), { code: 'limit' });
  });
});
