import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bubbles, createGame, mines, verify } from '../../src/engine/index.ts';
import { readRecord } from '../../src/engine/record-reader.ts';
import { writeRecord } from '../../src/engine/record.ts';
import { RULES, winByHints } from '../support/playing.js';

function forge(record, change) {
  const fields = readRecord(record);
  change(fields);
  return writeRecord(fields);
}

const ANOTHER_GAME = { code: 'record', message: /another game/ };

for (const tag of Object.keys(RULES)) {
  const expected = { game: tag, seed: 'daily test' };
  const { game } = await winByHints(tag, expected);
  const record = game.save();

  describe(`verifying a win at ${tag}`, () => {
    it('gives its result', async () => {
      assert.equal(game.status, 'won');
      assert.deepEqual(await verify(record, expected), game.result);
      assert.deepEqual(await verify(record), game.result);
    });

    it('rejects another seed, round or kind of game', async () => {
      const kind = tag === 'mine-field' ? 'bubble-grid' : 'mine-field';
      for (const other of [{ seed: 'other' }, { seed: null }, { round: 2 }, { game: kind }]) {
        await assert.rejects(verify(record, { ...expected, ...other }), ANOTHER_GAME);
      }
    });

    it('rejects a win on another deal that claims the seed', async () => {
      const { game: other } = await winByHints(tag, { seed: 'easier' });
      const forged = forge(other.save(), ({ origin }) => (origin.seed = expected.seed));
      await assert.rejects(verify(forged, expected), /start position/);
    });

    it('rejects an illegal move, and names it', async () => {
      const forged = forge(record, ({ moves }) => moves.push(moves.at(-1)));
      await assert.rejects(verify(forged, expected), /Move \d+, ".+", is not legal/);
    });

    it('gives the status that the moves reach, whatever the record claims', async () => {
      const forged = forge(record, (fields) => {
        fields.moves.pop();
        fields.cursor--;
      });
      assert.equal((await verify(forged, expected)).status, 'playing');
    });
  });
}

describe('verifying', () => {
  it('holds an unseeded game to the settings, and takes no authored board for one', async () => {
    const { game } = await winByHints('mine-field', { difficulty: 'beginner' });
    await verify(game.save(), { game: 'mine-field' });
    await assert.rejects(verify(game.save(), { difficulty: 'expert' }), ANOTHER_GAME);
    const authored = await createGame(mines, { layout: game.startLayout });
    await assert.rejects(verify(authored.save(), { guarantee: 'none' }), ANOTHER_GAME);
  });

  it('holds a puzzle to its layout', async () => {
    const record = (await createGame(mines, { layout: 'x../...' })).save();
    await verify(record, { layout: 'X..\n...' });
    await assert.rejects(verify(record, { layout: '..x/...' }), ANOTHER_GAME);
  });

  it('holds a built-in level to its own shot colours', async () => {
    const record = (await createGame(bubbles, { level: 3 })).save();
    await verify(record, { level: 3 });
    const forged = forge(record, ({ origin }) => origin.random++);
    await assert.rejects(verify(forged, { level: 3 }), /random generator/);
  });
});
