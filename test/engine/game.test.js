import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, klondike, loadGame, mines } from '../../src/engine/index.ts';
import { ATTRIBUTES, picks, playPicks, RULES } from '../support/playing.js';
import { check } from '../support/properties.js';

const look = (game) =>
  structuredClone({ state: game.state, score: game.score, position: game.position });

const number = fc.integer({ min: 1, max: 13 });
const pile = fc.oneof(
  fc.constant('w'),
  fc.integer({ min: 1, max: 9 }).map((n) => `t${n}`),
  fc.integer({ min: 1, max: 8 }).map((n) => `f${n}`),
);
const cellMove = (...verbs) =>
  fc.tuple(fc.constantFrom(...verbs), number, number).map(([verb, r, c]) => `${verb} ${r},${c}`);
const ANY_MOVE = {
  'mine-field': cellMove('open', 'flag', 'mark', 'chord'),
  'klondike-table': fc
    .tuple(pile, fc.integer({ min: 1, max: 9 }))
    .map(([from, to]) => `${from}-t${to}`),
  'bubble-grid': fc.oneof(cellMove('place'), fc.constantFrom('shoot 0', 'swap')),
};

for (const [tag, rules] of Object.entries(RULES)) {
  const forRandomGames = (body, ...more) =>
    check(
      fc.asyncProperty(ATTRIBUTES[tag], picks, ...more, async (attributes, ...rest) => {
        await body(await createGame(rules, attributes), ...rest);
      }),
      30,
    );

  describe(`any game of ${tag}`, () => {
    it('is restored exactly by undo and by redo', () =>
      forRandomGames(async (game, numbers) => {
        const seen = [look(game)];
        await playPicks(game, numbers, () => seen.push(look(game)));
        if (game.end()) seen.push(look(game));
        for (const expected of seen.slice(0, -1).reverse()) {
          assert.ok(game.undo());
          assert.deepEqual(look(game), expected);
        }
        assert.equal(game.undo(), false);
        for (const expected of seen.slice(1)) {
          assert.ok(game.redo());
          assert.deepEqual(look(game), expected);
        }
        assert.equal(game.redo(), false);
      }));

    it('comes back whole from its record, with what can be redone', () =>
      forRandomGames(async (game, numbers, undos) => {
        await playPicks(game, numbers);
        if (undos % 2) game.end();
        for (let left = undos; left > 1; left--) game.undo();
        const record = game.save();
        assert.match(record, /^1[A-Za-z0-9]+$/);
        const loaded = await loadGame(record);
        assert.equal(loaded.save(), record);
        assert.deepEqual(loaded.result, game.result);
        assert.equal(loaded.startLayout, game.startLayout);
        do assert.deepEqual(look(loaded), look(game));
        while (game.redo() && loaded.redo());
        assert.equal(loaded.redo(), false);
      }, fc.nat(5)));

    it('is left as it was by an illegal move', async () => {
      let refused = 0;
      await forRandomGames(
        async (game, numbers, moves) => {
          await playPicks(game, numbers.slice(0, 8));
          game.undo();
          for (const move of moves) {
            const [record, before] = [game.save(), look(game)];
            if (await game.play(move, { at: 1e6 })) continue;
            refused++;
            assert.equal(game.save(), record);
            assert.deepEqual(look(game), before);
          }
        },
        fc.array(ANY_MOVE[tag], { minLength: 5 }),
      );
      assert.ok(refused > 20);
    });

    it('keeps its state from whoever changes a snapshot', () =>
      forRandomGames(async (game, numbers) => {
        await playPicks(game, numbers.slice(0, 3));
        const before = look(game);
        for (const value of Object.values(game.state)) if (Array.isArray(value)) value.length = 0;
        assert.deepEqual(look(game), before);
      }));

    it('rejects text that is no move, and names it', async () => {
      const game = await createGame(rules, { seed: 'a' });
      for (const text of ['dance', '', 'end', null]) {
        await assert.rejects(game.play(text), { name: 'GameError', code: 'move' });
      }
      await assert.rejects(game.play('dance'), /"dance"/);
    });
  });
}

describe('a game', () => {
  const puzzle = () => createGame(mines, { layout: 'x.x/.../...' });

  it('carries its time and counts across a restart', async () => {
    const game = await puzzle();
    await game.hint();
    await game.play('open 1,1', { at: 2500 });
    game.undo();
    game.restart();
    const { status, moves, seconds, hints, undos, restarts, losses } = game.result;
    assert.deepEqual(
      { status, moves, seconds, hints, undos, restarts, losses },
      { status: 'ready', moves: 0, seconds: 2.5, hints: 1, undos: 1, restarts: 1, losses: 1 },
    );
    assert.equal(game.redo(), false);
  });

  it('reads a move however it is typed', async () => {
    const game = await puzzle();
    assert.ok(await game.play('  FLAG\u00a0 1,1\n'));
    assert.equal(game.state.view[0], 'F##');
  });

  it('never lets its clock run back', async () => {
    const game = await puzzle();
    for (const at of [900, 100, 0]) await game.play('flag 1,1', { at });
    assert.equal((await loadGame(game.save())).result.seconds, 0.9);
  });

  it('takes no move once it is over', async () => {
    const game = await puzzle();
    game.end();
    assert.equal(await game.play('open 3,3'), false);
    assert.deepEqual(game.legalMoves(), []);
    assert.deepEqual(await game.hint(), { move: null, certainty: 'hopeless' });
    assert.equal((await loadGame(game.save())).status, 'lost');
  });

  it('holds 50,000 moves, in a record that opens, and refuses one more', async () => {
    const game = await createGame(klondike, { seed: 'a', guarantee: 'none' });
    for (let move = 1; move <= 50_000; move++) await game.play('draw', { at: move * 3000 });
    await assert.rejects(game.play('draw'), { code: 'limit' });
    assert.equal((await loadGame(game.save())).result.moves, 50_000);
  });
});

describe('a game that is dealt at the first click', () => {
  it('makes that click part of the start, and keeps flags placed before it', async () => {
    const game = await createGame(mines, { rows: 30, columns: 30, mines: 300 });
    await game.play('flag 30,30');
    assert.equal((await loadGame(game.save())).startLayout, null);
    await game.play('open 1,1');
    assert.equal(game.state.view[29][29], 'F');
    while (game.undo());
    assert.equal(game.state.view[0][0], '0');
  });

  it('plays moves in the order of asking while it is dealt', async () => {
    const game = await createGame(mines, { difficulty: 'expert' });
    const played = await Promise.all([game.play('open 1,1'), game.play('open 1,1')]);
    assert.deepEqual(played, [true, false]);
  });

  it('is left undealt when the deal is cancelled', async () => {
    const game = await createGame(mines);
    const signal = AbortSignal.abort();
    await assert.rejects(game.play('open 1,1', { signal }), { name: 'AbortError' });
    assert.equal(game.startLayout, null);
    assert.ok(await game.play('open 1,1'));
  });
});
