import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { searchOdds } from '../../../src/engine/mines/chances.ts';
import { mineProbabilities } from '../../../src/engine/mines/probabilities.ts';
import { Random } from '../../../src/engine/random.ts';
import { check } from '../../support/properties.js';
import { finish } from '../../support/search.js';
import { create, gameError, played, readData, tangledLayout } from './games.js';
import { chancesByListing, solution } from './oracles.js';

function assertClose(odds, expected) {
  assert.equal(odds.flat().length, expected.length);
  odds.flat().forEach((chance, place) => {
    if (expected[place] === null) assert.equal(chance, null);
    else assert.ok(Math.abs(chance - expected[place]) <= 1e-6, `${chance} at ${place}`);
  });
}

test('chances agree with the labelled positions', () => {
  for (const { view, mines, probabilities } of readData('mine-positions')) {
    assertClose(mineProbabilities(view, mines), probabilities.flat());
  }
});

test('any small view gets the chances of a full listing, or an error if no board fits', () => {
  const symbol = fc.constantFrom(...'##########F?0111223');
  const row = fc.array(symbol, { minLength: 4, maxLength: 4 }).map((cells) => cells.join(''));
  const views = fc.array(row, { minLength: 1, maxLength: 3 });
  return check(
    fc.property(views, fc.nat(4), (view, mines) => {
      const expected = chancesByListing(view, mines);
      if (expected) assertClose(mineProbabilities(view, mines), expected);
      else assert.throws(() => mineProbabilities(view, mines), gameError('layout', /No way/));
    }),
    600,
  );
});

test('on the largest board the chances add up to the mines, and certainties are true', async () => {
  const game = await create({ rows: 100, columns: 100, mines: 3000, guarantee: 'none', seed: 1 });
  const counts = solution(game.startLayout);
  const random = new Random(1);
  const symbols = counts.map((count) => (count === '*' || random.below(8) ? '#' : count));
  const chances = mineProbabilities(symbols.join('').match(/.{100}/g), 3000).flat();
  assert.ok(Math.abs(chances.reduce((sum, chance) => sum + chance) - 3000) < 1e-4);
  chances.forEach((chance, place) => assert.notEqual(chance, counts[place] === '*' ? 0 : 1));
});

test('a position too tangled to count says so', async () => {
  const game = await played(tangledLayout(new Random(1)));
  const { view, minesLeft } = game.state;
  assert.throws(() => mineProbabilities(view, minesLeft), gameError('limit', /too tangled/));
  assert.equal(finish(searchOdds(game.position)), null);
});

test('a view may be one string, and may show flags and the mines of a lost game', () => {
  assert.deepEqual(mineProbabilities('1f/*?', 1), [
    [null, 1 / 3],
    [1 / 3, 1 / 3],
  ]);
});

test('a bad view or count names its cause', () => {
  assert.throws(() => mineProbabilities(['##', '#'], 1), gameError('layout', /Row 2 has 1/));
  assert.throws(() => mineProbabilities(['#9'], 1), gameError('layout', /column 2 has "9"/));
  assert.throws(() => mineProbabilities(null, 1), gameError('layout', /list of rows/));
  for (const mines of [undefined, -1, 1.5, 3]) {
    assert.throws(() => mineProbabilities(['##'], mines), gameError('setting', /^mines=/));
  }
});

test('the odds view ignores flags, and shows no risk before the mines are laid', async () => {
  assert.deepEqual(finish(searchOdds((await played('xo.', 'flag 1,3')).position)), [
    [0.5, null, 0.5],
  ]);
  assert.deepEqual(finish(searchOdds((await create({})).position)).flat(), Array(81).fill(0));
});
