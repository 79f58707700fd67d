import assert from 'node:assert/strict';
import { test } from 'node:test';
import { searchOdds } from '../../../src/engine/mines/chances.ts';
import { mines } from '../../../src/engine/mines/index.ts';
import { Random } from '../../../src/engine/random.ts';
import { finish } from '../../support/search.js';
import { create, played, tangledLayout } from './games.js';
import { arrangements, chancesByListing, coveredAround, solution } from './oracles.js';

const at = (row, column) => ({ row, column });
const adviceFor = (position) => finish(mines.createAdviser().advise([position]));
const reasonFor = async (layout) => adviceFor((await played(layout)).position).reason;

/** Follows hints to the end of a game, and yields each with the position that it was given in. */
function* followHints(position) {
  while (!position.outcome) {
    const advice = adviceFor(position);
    yield { ...advice, view: position.view };
    position = mines.apply(position, advice.move).position;
  }
  return position.outcome;
}

/** The highlighted clues must prove the safe cell and the mines with no help from the others. */
function assertProves(view, { cell, clues, mines: implied }) {
  const placeOf = ({ row, column }) => (row - 1) * view[0].length + column - 1;
  const places = clues.map(placeOf);
  const cells = coveredAround(view, places);
  assert.ok(cells.includes(placeOf(cell)));
  for (const board of arrangements(view, places, cells)) {
    assert.ok(!board.includes(placeOf(cell)), view.join('/'));
    assert.ok(
      implied.map(placeOf).every((mine) => board.includes(mine)),
      view.join('/'),
    );
  }
}

test('hints win a no-guess board without a guess, each by the clues that it shows', async () => {
  for (const size of [
    {},
    { mines: 29 },
    { rows: 3, columns: 30, mines: 32 },
    { difficulty: 'expert' },
  ]) {
    for (let seed = 0; seed < 4; seed++) {
      const game = await create({ ...size, seed });
      for (const { move, certainty, reason, view } of followHints(game.position)) {
        assert.equal(certainty, 'proven');
        if (reason.kind !== 'count') assertProves(view, reason);
        await game.play(mines.writeMove(move));
      }
      assert.equal(game.status, 'won');
    }
  }
});

test('a hint is proven whenever any cell is, and otherwise names the safest', async () => {
  const kinds = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const game = await create({ rows: 4, columns: 4, mines: 4, guarantee: 'safe', seed });
    for (const { certainty, reason, view } of followHints(game.position)) {
      const chances = chancesByListing(view, 4);
      const least = Math.min(...chances.filter((chance) => chance !== null));
      assert.equal(chances[(reason.cell.row - 1) * 4 + reason.cell.column - 1], least);
      assert.equal(certainty, least ? 'guess' : 'proven');
      assert.ok(Math.abs(reason.chance - least) < 1e-9);
      if (reason.clues.length && reason.kind !== 'count') assertProves(view, reason);
      kinds.add(reason.kind);
    }
  }
  assert.deepEqual([...kinds].sort(), ['cases', 'clue', 'count', 'guess', 'pair']);
});

test('a satisfied number is shown with the mine and the clue that proves it', async () => {
  const { kind, cell, clues, mines: implied } = await reasonFor('oxo..x');
  assert.deepEqual(
    [kind, cell, clues, implied],
    ['clue', at(1, 4), [at(1, 3), at(1, 1)], [at(1, 2)]],
  );
});

test('two clues are compared only when no single one will do', async () => {
  const { kind, cell, clues } = await reasonFor('x..x/oo..');
  assert.deepEqual([kind, cell.column, clues], ['pair', 3, [at(2, 2), at(2, 1)]]);
  assert.equal((await reasonFor('x..x..oo/oo....xo')).kind, 'clue');
});

test('a deduction from the number of mines is explained as such', async () => {
  const { kind, cell, clues } = await reasonFor('xo..');
  assert.deepEqual([kind, cell, clues], ['count', at(1, 4), [at(1, 2)]]);
});

test('a wrong flag proves nothing, and is taken off the safe cell first', async () => {
  assert.equal((await (await played('xo.', 'flag 1,3')).hint()).certainty, 'guess');
  const game = await played('oxo.x', 'flag 1,4');
  assert.equal(adviceFor(game.position).reason.flagged, true);
  assert.deepEqual(await game.hint(), { move: 'flag 1,4', certainty: 'proven' });
  await game.play('flag 1,4');
  assert.deepEqual(await game.hint(), { move: 'open 1,4', certainty: 'proven' });
});

test('an author’s flag is a known mine, for hints and for odds', async () => {
  const game = await played('F.x...../..x...../......../......../......../.......o');
  while (game.status !== 'won') {
    const { move, certainty } = await game.hint();
    assert.equal(certainty, 'proven');
    assert.doesNotMatch(move, / 1,1$/);
    await game.play(move);
  }
  // It stays known when the player takes the flag off.
  for (const moves of [[], ['flag 1,1']]) {
    const { position } = await played('Fo..x', ...moves);
    assert.deepEqual(finish(searchOdds(position)), [[1, null, 0, 0.5, 0.5]]);
    assert.deepEqual(adviceFor(position).move, { action: 'open', ...at(1, 3) });
  }
});

test('the first cell is proven safe under a guarantee, and a guess without one', async () => {
  assert.deepEqual(await (await create({})).hint(), { move: 'open 5,5', certainty: 'proven' });
  const { reason } = adviceFor((await create({ guarantee: 'none' })).position);
  assert.equal(reason.kind, 'guess');
  assert.ok(Math.abs(reason.chance - 10 / 81) < 1e-9);
});

test('a target is preferred among safe cells, but is not given away', async () => {
  assert.deepEqual((await reasonFor('oxo.xToxo')).cell, at(1, 6));
  assert.deepEqual((await reasonFor('oxoTx.oxo')).cell, at(1, 4));
  assert.deepEqual((await reasonFor('oxo..T')).cell, at(1, 6));
  assert.deepEqual((await reasonFor('oxo.xT')).cell, at(1, 4));
});

test('where counting fails, hints still prove what logic can, and then guess', async () => {
  const layout = tangledLayout(new Random(1));
  const counts = solution(layout);
  const { certainty, reason } = adviceFor((await played(layout)).position);
  assert.equal(certainty, 'proven');
  assert.notEqual(counts[(reason.cell.row - 1) * 61 + reason.cell.column - 1], '*');

  // With mines on just the even rows and columns, every clue is a 4 and none proves anything.
  const rows = Array.from({ length: 61 }, (_, row) =>
    (row % 2 ? '.o' : 'x.').repeat(31).slice(0, 61),
  );
  const guess = adviceFor((await played(rows.join('/'))).position);
  assert.deepEqual([guess.certainty, guess.reason.chance], ['guess', null]);
});
