import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mines } from '../../../src/engine/mines/index.ts';
import { Random } from '../../../src/engine/random.ts';
import { finish } from '../../support/search.js';
import { create, gameError } from './games.js';
import { solution, winsByLogic } from './oracles.js';

const dealAt = (settings, row, column, seed) =>
  finish(mines.lateDeal.deal(settings, { action: 'open', row, column }, new Random(seed)));

function assertNoGuess(settings, row, column, seed) {
  const layout = dealAt(settings, row, column, seed);
  const counts = solution(layout);
  assert.equal(counts.filter((count) => count === '*').length, settings.mines, layout);
  assert.equal(counts[(row - 1) * settings.columns + column - 1], 0, layout);
  assert.ok(winsByLogic(layout), layout);
}

test('the second solver tells a board that needs a guess from one that does not', () => {
  assert.equal(winsByLogic('oox/oo.'), false);
  assert.equal(winsByLogic('x.x/ooo/ooo'), true);
});

test('logic alone wins every small no-guess board, wherever the first click falls', () => {
  let seed = 0;
  for (let rows = 1; rows <= 5; rows++) {
    for (let columns = 2; columns <= 6; columns++) {
      for (let count = 1; count < rows * columns; count++) {
        const settings = mines.resolve({ rows, columns, mines: count });
        if (settings.guarantee !== 'no-guess') continue;
        for (let row = 1; row <= rows; row++) {
          for (let column = 1; column <= columns; column++) {
            assertNoGuess(settings, row, column, seed++);
          }
        }
      }
    }
  }
});

test('logic alone wins dense, thin and huge boards', () => {
  const random = new Random(1);
  for (const [rows, columns, count, boards] of [
    [16, 30, 99, 30],
    [16, 30, 172, 30],
    [9, 9, 29, 20],
    [3, 100, 108, 10],
    [100, 4, 144, 10],
    [2, 100, 4, 2],
    [100, 1, 2, 2],
    [100, 100, 3600, 2],
  ]) {
    const settings = mines.resolve({ rows, columns, mines: count, guarantee: 'no-guess' });
    for (let seed = 0; seed < boards; seed++) {
      assertNoGuess(settings, 1 + random.below(rows), 1 + random.below(columns), seed);
    }
  }
});

test('the first cell is a 0 with an opening, and no mine when it is only safe', () => {
  for (let place = 0; place < 25; place++) {
    const [row, column] = [Math.floor(place / 5) + 1, (place % 5) + 1];
    const first = (count, guarantee) => {
      const settings = mines.resolve({ rows: 5, columns: 5, mines: count, guarantee });
      return solution(dealAt(settings, row, column, place))[place];
    };
    assert.equal(first(16, 'opening'), 0);
    assert.ok(first(24, 'safe') >= 3);
  }
});

test('without a seed the mines wait for the first click, which undo does not take back', async () => {
  const game = await create({ difficulty: 'expert' });
  assert.deepEqual([game.status, game.startLayout], ['ready', null]);
  await game.play('open 16,1');
  assert.equal(game.state.view[15][0], '0');
  assert.equal(game.undo(), false);
  assert.ok(winsByLogic(game.startLayout));
});

test('flags go on the blank board, keep their cell shut, and outlast the deal', async () => {
  const game = await create({ mines: 70, guarantee: 'safe' });
  await game.play('flag 1,1');
  assert.equal(await game.play('open 1,1'), false);
  assert.equal(game.startLayout, null);
  await game.play('open 9,9');
  assert.deepEqual([game.state.view[0][0], game.state.minesLeft], ['F', 69]);
});

test('a seed gives one puzzle with its first cell open, or all covered without a guarantee', async () => {
  const [one, same, other] = await Promise.all(['a', 'a', 'b'].map((seed) => create({ seed })));
  assert.equal(one.startLayout, same.startLayout);
  assert.notEqual(one.startLayout, other.startLayout);
  assert.ok(one.score >= 4 && winsByLogic(one.startLayout));
  assert.equal((await create({ seed: 'a', guarantee: 'none' })).score, 0);
});

test('a seeded game never starts won', async () => {
  for (let rows = 1; rows <= 5; rows++) {
    for (let columns = 2; columns <= 6; columns++) {
      for (let count = 1; count < rows * columns - 1; count++) {
        assert.equal((await create({ rows, columns, mines: count, seed: 1 })).status, 'ready');
      }
    }
  }
  assert.equal((await create({ rows: 100, columns: 100, mines: 1, seed: 1 })).status, 'ready');
  await assert.rejects(create({ mines: 80, seed: 1 }), gameError('setting', /starts won/));
});

test('the first click wins only where nothing else is possible', async () => {
  for (const [count, status] of [
    [1, 'playing'],
    [80, 'won'],
  ]) {
    const game = await create({ mines: count });
    await game.play('open 5,5');
    assert.equal(game.status, status);
  }
});
