import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bubbles, createGame, loadGame, mines, verify } from '../../src/engine/index.ts';
import { MAX_MOVES } from '../../src/engine/limits.ts';
import { readRecord } from '../../src/engine/record-reader.ts';
import { writeRecord } from '../../src/engine/record.ts';
import { RULES, winByHints } from '../support/playing.js';

function forge(record, change) {
  const fields = readRecord(record);
  change(fields);
  return writeRecord(fields);
}

/** The record of a new game, with one move made so many times. */
function repeating(game, move, length) {
  return forge(game.save(), (fields) => {
    fields.moves = Array(length).fill({ move, at: 0 });
    fields.cursor = length;
  });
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

describe('the work of verifying', async () => {
  const large = await createGame(bubbles, { mode: 'place', rows: 40, columns: 40 });
  const most = bubbles.mostVerified(large.result.settings);

  it('refuses another game from its header, before any move is read', async () => {
    const expected = { game: 'bubble-grid', mode: 'place', rows: 40, columns: 40 };
    const cut = repeating(large, 'swap', 5000).slice(0, -100);
    await assert.rejects(verify(cut, expected), /damaged/);
    for (const other of [{ game: 'mine-field' }, { rows: 39 }, { seed: 'other' }]) {
      await assert.rejects(verify(cut, { ...expected, ...other }), ANOTHER_GAME);
    }
  });

  it('takes fewer moves on a larger field of bubbles', () => {
    assert.equal(bubbles.mostVerified({ rows: 12, columns: 8 }), 16_129);
    assert.equal(most, 4000);
  });

  it('takes a record at the bound, and refuses a longer one before playing it', async () => {
    assert.equal((await verify(repeating(large, 'swap', most))).moves, most);
    await assert.rejects(verify(repeating(large, 'shoot 0', most + 1)), {
      code: 'limit',
      message: `The record has ${most + 1} moves, and the limit is ${most}.`,
    });
  });

  it('counts undone moves against the bound', async () => {
    const undone = forge(repeating(large, 'swap', most + 1), (fields) => (fields.cursor = 0));
    await assert.rejects(verify(undone), { code: 'limit' });
  });

  it('lets maxMoves raise or lower the bound, in any game', async () => {
    await verify(repeating(large, 'swap', most + 1), null, { maxMoves: most + 1 });
    const flags = repeating(await createGame(mines, { layout: 'x../...' }), 'flag 1,1', 3);
    await verify(flags, null, { maxMoves: 3 });
    await assert.rejects(verify(flags, null, { maxMoves: 2 }), { code: 'limit' });
  });

  it("stops with the signal's reason", async () => {
    const controller = new AbortController();
    const verifying = verify(repeating(large, 'swap', most), null, { signal: controller.signal });
    controller.abort(new Error('The reader has left.'));
    await assert.rejects(verifying, /The reader has left/);
  });
});

describe('time in a record', () => {
  const layout = 'x../...';

  it('is held to the expected time-limit', async () => {
    const game = await createGame(mines, { layout });
    await game.play('flag 1,1', { at: 60_000 });
    await verify(game.save(), { layout, 'time-limit': '60' });
    await game.play('flag 1,1', { at: 60_001 });
    await assert.rejects(verify(game.save(), { layout, 'time-limit': 60 }), /limit of 60 seconds/);
    await assert.rejects(verify(game.save(), { layout, 'time-limit': 'soon' }), {
      code: 'setting',
    });
  });

  it("takes today's game from the expected timezone", async ({ mock }) => {
    mock.method(Date, 'now', () => Date.parse('2027-03-01T20:00Z'));
    const record = (await createGame(mines, { seed: '2027-03-02' })).save();
    await verify(record, { seed: 'daily', timezone: 'Asia/Tokyo' });
    await assert.rejects(verify(record, { seed: 'daily' }), /its seed differs/);
    await assert.rejects(verify(record, { seed: 'daily', timezone: 'Mars' }), { code: 'setting' });
  });

  it('cannot be negative or no number', async () => {
    const game = await createGame(mines, { layout });
    for (const at of [NaN, -1, Infinity]) {
      await assert.rejects(game.play('flag 1,1', { at }), { code: 'move', message: /^at is/ });
    }
    assert.equal(game.status, 'ready');
  });
});

describe('a game at the limit of 50,000 moves', () => {
  it('takes no more, but can be ended, and its record loads and verifies', async () => {
    const start = await createGame(mines, { layout: 'x../...' });
    const game = await loadGame(repeating(start, 'flag 1,1', MAX_MOVES));
    await assert.rejects(game.play('flag 1,1'), { code: 'limit' });
    assert.equal(game.end(), true);
    assert.equal(game.status, 'lost');
    assert.deepEqual((await loadGame(game.save())).result, game.result);
    assert.deepEqual(await verify(game.save()), game.result);
  });
});
