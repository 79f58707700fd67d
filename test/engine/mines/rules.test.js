import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { mines } from '../../../src/engine/mines/index.ts';
import { check } from '../../support/properties.js';
import { create, gameError, played, readData } from './games.js';
import { opening, solution } from './oracles.js';

const at = (row, column) => ({ row, column });
const effectsOf = (game, move) => mines.apply(game.position, mines.readMove(move)).effects;

test('a click opens just what a flood fill does, with the right numbers', () =>
  check(
    fc.asyncProperty(fc.nat(), fc.nat(95), async (seed, place) => {
      const game = await create({ rows: 8, columns: 12, guarantee: 'none', seed });
      const counts = solution(game.startLayout);
      fc.pre(counts[place] !== '*');
      await game.play(`open ${Math.floor(place / 12) + 1},${(place % 12) + 1}`);
      const open = opening(game.startLayout, place);
      const expected = counts.map((count, each) => (open.has(each) ? count : '#'));
      assert.equal(game.state.view.join('').replaceAll('F', '#'), expected.join(''));
      assert.equal(game.score, open.size);
    }),
  ));

test('the legal moves are those that can be played', () =>
  check(
    fc.asyncProperty(fc.nat(), fc.array(fc.nat(), { minLength: 5 }), async (seed, picks) => {
      const game = await create({ rows: 4, columns: 5, mines: 4, seed });
      for (const pick of picks) {
        const legal = game.legalMoves();
        if (!legal.length) break;
        const playable = ['open', 'flag', 'mark', 'chord']
          .flatMap((action) =>
            Array.from({ length: 42 }, (_, n) => `${action} ${Math.floor(n / 7)},${n % 7}`),
          )
          .filter((move) => mines.apply(game.position, mines.readMove(move)));
        assert.deepEqual(legal, playable);
        await game.play(legal[pick % legal.length]);
        const flags = game.state.view.join('').split('F').length - 1;
        assert.equal(game.state.minesLeft, 4 - flags);
      }
    }),
  ));

test('one click clears the largest board', async () => {
  const rows = Array(100).fill('.'.repeat(100));
  const game = await played(rows.join('/').replace('.', 'x'), 'open 100,100');
  assert.equal(game.status, 'won');
  assert.equal(game.score, 9999);
});

test('a flagged cell opens neither by a click nor by a cascade', async () => {
  const game = await played('....x', 'flag 1,3');
  assert.equal(await game.play('open 1,3'), false);
  await game.play('open 1,1');
  assert.deepEqual(game.state.view, ['00F##']);
});

test('flags and question marks toggle and replace each other, and a marked cell opens', async () => {
  const game = await played('x..x');
  for (const [move, view, minesLeft] of [
    ['flag 1,2', '#F##', 1],
    ['mark 1,2', '#?##', 2],
    ['flag 1,2', '#F##', 1],
    ['flag 1,2', '####', 2],
    ['mark 1,2', '#?##', 2],
    ['mark 1,2', '####', 2],
    ['mark 1,2', '#?##', 2],
    ['open 1,2', '#1##', 2],
  ]) {
    await game.play(move);
    assert.deepEqual([game.state.view, game.state.minesLeft], [[view], minesLeft]);
  }
  assert.equal(await game.play('flag 1,2'), false);
});

test('a chord needs exactly its flags, and something to open', async () => {
  const game = await played('x..x/.o../....');
  assert.equal(await game.play('chord 2,2'), false);
  await game.play('flag 1,1');
  await game.play('flag 1,2');
  assert.equal(await game.play('chord 2,2'), false);
  await game.play('flag 1,2');
  assert.equal(await game.play('chord 2,3'), false);
  assert.equal(await game.play('chord 2,2'), true);
  assert.deepEqual(game.state.view, ['F11F', '1111', '0000']);
});

test('a loss shows every mine, the ones hit and the wrong flags, and takes no move', async () => {
  const game = await played('x.x.x/.o..F', 'flag 2,1', 'flag 1,2', 'chord 2,2');
  assert.equal(game.outcome, 'mine');
  assert.deepEqual(game.state.view, ['*F*#*', 'F21#F']);
  assert.deepEqual(game.state.exploded, [at(1, 1), at(1, 3)]);
  assert.deepEqual(game.state.wrongFlags, [at(1, 2), at(2, 1)]);
  assert.equal(game.score, 2);
  assert.equal(await game.play('open 1,4'), false);
});

test('giving up shows the mines, or nothing if none are laid yet', async () => {
  const [laid, blank] = [await played('x..x'), await create({})];
  laid.end();
  blank.end();
  assert.deepEqual([laid.outcome, laid.state.view], ['ended', ['*##*']]);
  assert.deepEqual([blank.outcome, blank.state.bbbv], ['ended', null]);
});

test('a win flags every mine', async () => {
  const { status, state } = await played('x..x', 'mark 1,1', 'open 1,2', 'open 1,3');
  assert.deepEqual([status, state.view, state.minesLeft], ['won', ['F11F'], 0]);
});

test('opening every target wins, and other cells do not', async () => {
  const game = await played('Tx.x.xT', 'flag 1,5', 'open 1,3', 'open 1,1');
  assert.deepEqual([game.status, game.state.targetsLeft], ['playing', 1]);
  await game.play('open 1,7');
  assert.deepEqual([game.status, game.state.view], ['won', ['1F2F#F1']]);
});

test('effects tell what opened and from where, what was flagged and what exploded', async () => {
  const game = await played('...x.');
  assert.deepEqual(effectsOf(game, 'open 1,1'), [
    { type: 'open', from: at(1, 1), cells: [at(1, 1), at(1, 2), at(1, 3)] },
  ]);
  assert.deepEqual(effectsOf(game, 'flag 1,5'), [{ type: 'flag', cell: at(1, 5), on: true }]);
  assert.deepEqual(effectsOf(game, 'open 1,4'), [{ type: 'explode', cell: at(1, 4) }]);
});

test('moves read as people type them', async () => {
  const game = await played('x..x/....');
  for (const move of ['Flag 1, 2', 'flag 1 2', ' FLAG1,2 ', 'ｆｌａｇ　１，２']) {
    assert.equal(await game.play(move), true);
  }
  assert.equal(await game.play('open 1,7'), false);
  await assert.rejects(game.play('dig 1,2'), gameError('move', /"dig 1,2"/));
});

test('3BV shows once the game is over, and agrees with the labelled boards', async () => {
  for (const { rows, bbbv } of readData('mine-boards')) {
    const game = await played(rows.join('/'));
    assert.equal(game.state.bbbv, null);
    game.end();
    assert.equal(game.state.bbbv, bbbv);
  }
});
