import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { loadGame, reviewGame } from '../../../src/engine/index.ts';
import { importGame } from '../../../src/formats/index.ts';
import { avf, eventsOf, rawVf } from '../../formats/writers.js';
import { check } from '../../support/properties.js';
import { create, played } from './games.js';
import { arrangements, coveredAround, solution } from './oracles.js';

const isOpen = (symbol) => /\d/.test(symbol);

/** A move's action and place, and the places that it opens at once. */
function readMove(view, move) {
  const [action, row, column] = move.split(/[ ,]/);
  const place = (row - 1) * view[0].length + (column - 1);
  const reached = { open: [place], chord: coveredAround(view, [place]) }[action] ?? [];
  return { action, place, opens: reached.filter((each) => view.join('')[each] !== 'F') };
}

/** Lists every board that fits the open numbers, the number of mines and the layout's flags. */
function risksIn(view, layout) {
  const symbols = [...view.join('')];
  const places = (open) => [...symbols.keys()].filter((at) => isOpen(symbols[at]) === open);
  const laid = [...layout.replaceAll('/', '')];
  const mines = laid.filter((symbol) => 'xF'.includes(symbol)).length;
  const boards = arrangements(view, places(true), places(false)).filter(
    (board) =>
      board.length === mines && laid.every((symbol, at) => symbol !== 'F' || board.includes(at)),
  );
  const riskOf = (cells) =>
    boards.filter((board) => cells.some((cell) => board.includes(cell))).length / boards.length;
  return { riskOf, least: Math.min(...places(false).map((place) => riskOf([place]))) };
}

/** Holds one reviewed move to the view that it was made in, and names the kind of case that it is. */
function assertJudged({ move, verdict, chance, better }, view, layout) {
  const where = `${move} in ${view.join('/')} of ${layout}`;
  const { action, opens } = readMove(view, move);
  const isFirst = !isOpen(view.join(''));
  const { riskOf, least } = opens.length && !isFirst ? risksIn(view, layout) : {};
  const risk = riskOf?.(opens);
  if (!risk) {
    assert.deepEqual([verdict, chance, better], ['good', undefined, null], where);
    return `${action} ${isFirst && opens.length ? 'first' : 'good'}`;
  }
  assert.equal(verdict, least === 0 || risk === 1 ? 'risky' : 'forced', where);
  assert.ok(risk === 1 ? chance === 1 : Math.abs(chance - risk) < 1e-9, `${chance}: ${where}`);
  assert.equal(better !== null, least < risk, where);
  if (better) {
    const { action: advised, place } = readMove(view, better);
    assert.equal(riskOf([place]), least, where);
    assert.equal(advised, view.join('')[place] === 'F' ? 'flag' : 'open', where);
  }
  return `${action} ${risk === 1 ? 'sure' : better ? verdict : 'best'}`;
}

/** Reviews a game, and checks each move that stands in the view that undoing it brings back. */
async function assertReviewed(game, made, hasGivenUp = false) {
  const { moves, turningPoint } = await reviewGame(game.save());
  assert.deepEqual(
    moves.map(({ move }) => move),
    made,
  );
  assert.equal(turningPoint, game.state.exploded.length ? moves.length : null);
  if (hasGivenUp) game.undo();
  const kinds = moves.toReversed().map((reviewed) => {
    assert.ok(game.undo());
    return assertJudged(reviewed, game.state.view, game.startLayout);
  });
  assert.equal(game.undo(), false);
  return kinds;
}

/** Plays by a script of habits, each with a number that picks among the moves that suit it. */
async function playBy(game, script) {
  const made = [];
  for (const [habit, pick] of script) {
    if (habit === 'undo') {
      if (game.undo()) made.pop();
      continue;
    }
    const { view } = game.state;
    const counts = solution(game.startLayout);
    const legal = game.legalMoves();
    const suited = legal.filter((move) => {
      const { action, place } = readMove(view, move);
      if (habit === 'safe') return action === 'open' && counts[place] !== '*';
      if (habit === 'right flag') return action === 'flag' && counts[place] === '*';
      return action === habit;
    });
    if (!suited.length) continue;
    made.push(suited[pick % suited.length]);
    assert.ok(await game.play(made.at(-1)));
  }
  return made;
}

const HABITS = [
  ...['safe', 'safe', 'open', 'chord', 'chord', 'chord'],
  ...['flag', 'flag', 'right flag', 'right flag', 'mark', 'undo'],
];
const scripts = fc.array(fc.tuple(fc.constantFrom(...HABITS), fc.nat(99)), {
  minLength: 6,
  maxLength: 20,
});

const layouts = fc
  .tuple(fc.constantFrom([1, 8], [2, 5], [3, 3], [3, 4]), fc.constantFrom('', 'oo', 'ooF', 'ooT'))
  .chain(([[rows, columns], extras]) => {
    const row = fc.array(fc.constantFrom(...`xxx.....${extras}`), {
      minLength: columns,
      maxLength: columns,
    });
    return fc.array(row, { minLength: rows, maxLength: rows });
  })
  .map((rows) => rows.map((row) => row.join('')).join('/'))
  .filter((layout) => layout.includes('x') && layout.includes('.'));

const verdictsOf = async (layout, ...moves) =>
  (await reviewGame((await played(layout, ...moves)).save())).moves;

test('every verdict on a layout agrees with a list of all the boards that fit', async () => {
  const kinds = new Set();
  await check(
    fc.asyncProperty(layouts, scripts, fc.boolean(), async (layout, script, givesUp) => {
      // An author's layout may be won before its first move, which is refused.
      const game = await create({ layout }).catch(({ code }) => assert.equal(code, 'layout'));
      fc.pre(game !== undefined);
      const made = await playBy(game, script);
      const hasGivenUp = givesUp && game.end();
      for (const kind of await assertReviewed(game, made, hasGivenUp)) kinds.add(kind);
    }),
    500,
  );
  for (const action of ['open', 'chord']) {
    for (const kind of ['good', 'best', 'forced', 'risky', 'sure']) {
      assert.ok(kinds.has(`${action} ${kind}`), `No game had the case "${action} ${kind}".`);
    }
  }
  assert.ok(kinds.has('open first'));
});

test('so does every verdict on a dealt board', () =>
  check(
    fc.asyncProperty(
      fc.nat(),
      fc.constantFrom('none', 'safe', 'opening'),
      scripts,
      async (seed, guarantee, script) => {
        const game = await create({ rows: 3, columns: 5, mines: 4, guarantee, seed });
        await assertReviewed(game, await playBy(game, script));
      },
    ),
    30,
  ));

test('a player who follows the hints of a no-guess board never guesses', async () => {
  const game = await create({ difficulty: 'intermediate', seed: 1 });
  while (game.status !== 'won') await game.play((await game.hint()).move);
  const { moves, turningPoint } = await reviewGame(game.save());
  assert.deepEqual([...new Set(moves.map(({ verdict }) => verdict))], ['good']);
  assert.equal(turningPoint, null);
});

test('a first click is good even if it explodes, and is then the turning point', async () => {
  assert.deepEqual(await reviewGame((await played('x..', 'flag 1,3', 'open 1,1')).save()), {
    moves: [
      { move: 'flag 1,3', verdict: 'good', better: null },
      { move: 'open 1,1', verdict: 'good', better: null },
    ],
    turningPoint: 2,
  });
});

test('a game whose mines are not laid yet has nothing to blame', async () => {
  const game = await create({});
  assert.deepEqual(await reviewGame(game.save()), { moves: [], turningPoint: null });
  await game.play('flag 1,1');
  game.end();
  assert.deepEqual(await reviewGame(game.save()), {
    moves: [{ move: 'flag 1,1', verdict: 'good', better: null }],
    turningPoint: null,
  });
});

test('the risk of a chord is the chance that any of its flags is wrong', async () => {
  // Two mines lie on the five cells around the 2, in one of ten ways.
  const [, , chord] = await verdictsOf('xox/...', 'flag 1,1', 'flag 1,3', 'chord 1,2');
  assert.equal(chord.verdict, 'forced');
  assert.ok(Math.abs(chord.chance - 0.9) < 1e-9);
});

/** Every clue is a 4 in one web that is too wide to count. The last row holds the `tail`. */
function tangled(tail) {
  const web = Array.from({ length: 61 }, (_, row) =>
    (row % 2 ? '.o' : 'x.').repeat(31).slice(0, 61),
  );
  return [...web, 'x'.repeat(61), 'F'.repeat(61), tail.padEnd(61, 'F')].join('/');
}

test('a guess in a position that is too tangled to count gets no verdict', async () => {
  assert.deepEqual(await reviewGame((await played(tangled(''), 'open 1,1')).save()), {
    moves: [{ move: 'open 1,1', verdict: 'unknown', better: null }],
    turningPoint: 1,
  });
});

test('what logic proves is still judged in a position that is too tangled to count', async () => {
  const layout = tangled('oxo.');
  assert.equal((await verdictsOf(layout, 'open 64,4'))[0].verdict, 'good');
  assert.deepEqual(await verdictsOf(layout, 'open 64,2'), [
    { move: 'open 64,2', verdict: 'risky', better: 'open 64,4', chance: 1 },
  ]);
  assert.deepEqual((await verdictsOf(layout, 'flag 64,4', 'chord 64,3'))[1], {
    move: 'chord 64,3',
    verdict: 'risky',
    better: 'flag 64,4',
    chance: 1,
  });
});

test('a review stops when its signal aborts, before it starts or while it runs', async () => {
  const record = (await played(tangled(''), 'open 1,2', 'open 1,4', 'open 1,6')).save();
  await assert.rejects(reviewGame(record, { signal: AbortSignal.abort() }), { name: 'AbortError' });
  const controller = new AbortController();
  const review = reviewGame(record, { signal: controller.signal });
  const reason = new Error('The reader has left.');
  // Loading takes as long a second time, and each of these guesses takes many slices to count.
  await loadGame(record);
  controller.abort(reason);
  await assert.rejects(review, reason);
});

test('a replay from another program is reviewed like any other game', async () => {
  const rows = ['....', '....', 'x..x', '.x..'];
  const events = eventsOf(
    'lc 1,1 0; lr 1,1 50; rc 3,1 100; rr 3,1 150; lc 4,4 200; lr 4,4 250; lc 4,2 300; lr 4,2 350',
  );
  for (const write of [avf, rawVf]) {
    const game = await loadGame((await importGame(write(rows, events))).attributes.replay);
    const kinds = await assertReviewed(game, ['open 1,1', 'flag 3,1', 'open 4,4', 'open 4,2']);
    assert.deepEqual(kinds, ['open risky', 'open risky', 'flag good', 'open first']);
  }
});
