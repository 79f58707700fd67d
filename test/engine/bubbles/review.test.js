import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { bubbles } from '../../../src/engine/bubbles/index.ts';
import { createGame, reviewGame } from '../../../src/engine/index.ts';
import { playedIn } from '../../../src/engine/review.ts';
import { finish } from '../../support/search.js';
import { followHints, play } from './games.js';

async function gameOf(attributes, ...moves) {
  const game = await createGame(bubbles, { seed: 'review', ...attributes });
  for (const move of moves) assert.ok(await game.play(move), move);
  return game;
}

const verdictsOf = ({ moves }) => moves.map(({ verdict }) => verdict);

/** Tries every line to its end, with none of the player's cuts. Gives one that wins, or `null`. */
function winFrom(position) {
  if (position.outcome) return position.outcome === 'won' ? [] : null;
  const legal = bubbles.legalMoves(position).map(bubbles.writeMove);
  const shots = legal.filter((move) => move !== 'swap');
  for (const first of legal.includes('swap') ? [[], ['swap']] : [[]]) {
    for (const shot of shots) {
      const rest = winFrom(play(position, ...first, shot));
      if (rest) return [...first, shot, ...rest];
    }
  }
  return null;
}

/** What the verdicts must be, where no search runs out. */
function trueVerdicts({ path }) {
  const isWinnable = path.map((position) => winFrom(position) !== null);
  return isWinnable
    .slice(1)
    .map((isStill, index) => (isStill ? 'good' : isWinnable[index] ? 'losing' : 'hopeless'));
}

const signs = (length, choices) =>
  fc.string({ unit: fc.constantFrom(...choices), minLength: length, maxLength: length });

/** The first row is full, so that every bubble hangs from the ceiling. */
const puzzles = (modes, shots) =>
  fc.record({
    mode: fc.constantFrom(...modes),
    layout: fc.tuple(signs(3, '00011?'), signs(2, '0011....=@?')).map((rows) => rows.join('/')),
    queue: fc.option(signs(3, '01'), { nil: undefined, freq: 2 }),
    colors: fc.constant(2),
    match: fc.constantFrom(2, 3),
    rows: fc.constantFrom(3, 4),
    swap: fc.constantFrom('on', 'off'),
    pressure: fc.constantFrom(0, 1),
    shots: fc.constantFrom(...shots),
    seed: signs(3, 'abcdef'),
  });

/** Each step follows a win where there is one, or swaps, or makes any move. */
const steps = fc.array(
  fc.tuple(
    fc.constantFrom('win', 'swap', 'any', 'any'),
    fc.nat(),
    fc.integer({ min: -850, max: 850 }),
  ),
  { minLength: 2, maxLength: 6 },
);

async function playOut(attributes, plan) {
  const isPlacing = attributes.mode === 'place';
  const game = await gameOf({ ...attributes, ...(isPlacing && { pressure: undefined }) });
  for (const [kind, choice, angle] of plan) {
    const legal = game.legalMoves();
    if (!legal.length) break;
    const any = isPlacing ? legal[choice % legal.length] : `shoot ${angle / 10}`;
    const wanted = kind === 'win' ? winFrom(game.position)?.[0] : kind;
    assert.ok(await game.play(legal.includes(wanted) ? wanted : any));
  }
  return game;
}

for (const [name, modes, shots, numRuns] of [
  ['shot', ['levels', 'arcade'], [2, 2, 2, 3], 60],
  ['placed', ['place'], [1, 2], 120],
]) {
  test(`on small puzzles of ${name} bubbles, verdicts agree with trying every line`, async () => {
    const seen = new Set();
    const agrees = async (attributes, plan) => {
      const game = await playOut(attributes, plan);
      const review = await reviewGame(game.save());
      const made = game.moves.map(({ move }) => move);
      const verdicts = trueVerdicts(game);
      assert.deepEqual(verdictsOf(review), verdicts);
      assert.equal(review.turningPoint, verdicts.indexOf('losing') + 1 || null);
      for (const [index, { move, verdict, better }] of review.moves.entries()) {
        seen.add(verdict);
        assert.equal(move, made[index]);
        assert.equal(better !== null, verdict === 'losing');
        if (!better) continue;
        const retry = game.copy(index);
        assert.ok(await retry.play(better));
        for (const next of winFrom(retry.position)) assert.ok(await retry.play(next));
        assert.equal(retry.status, 'won');
      }
      // A swap loses nothing, so a better swap is only as good as the shot that comes with it.
      const { judgements } = finish(bubbles.review(playedIn(bubbles, game)));
      for (const [index, { better }] of judgements.entries()) {
        if (better?.move.kind !== 'swap') continue;
        seen.add('swap');
        assert.ok(winFrom(play(game.path[index], 'swap', bubbles.writeMove(better.sequel.move))));
      }
    };
    await fc.assert(fc.asyncProperty(puzzles(modes, shots), steps, agrees), {
      seed: 23,
      numRuns,
    });
    assert.deepEqual([...seen].sort(), ['good', 'hopeless', 'losing', 'swap']);
  });
}

const TWO_PAIRS = { layout: '00....11', queue: '01', shots: 2 };

test('the shot loses the game, and not the swaps around it', async () => {
  const game = await gameOf(TWO_PAIRS, 'swap', 'swap', 'shoot 0', 'swap', 'shoot 0');
  const review = await reviewGame(game.save());
  assert.deepEqual(verdictsOf(review), ['good', 'good', 'losing', 'hopeless', 'hopeless']);
  assert.equal(review.turningPoint, 3);
});

test('giving up and moves that were taken back are not judged', async () => {
  const game = await gameOf(TWO_PAIRS, 'swap', 'shoot 0');
  const expected = { moves: [{ move: 'swap', verdict: 'good', better: null }], turningPoint: null };
  game.undo();
  assert.deepEqual(await reviewGame(game.save()), expected);
  game.end();
  assert.deepEqual(await reviewGame(game.save()), expected);
});

test('a game with no moves has an empty review', async () => {
  for (const attributes of [TWO_PAIRS, { layout: '00110011', queue: '0' }, { mode: 'endless' }]) {
    const game = await gameOf(attributes);
    assert.deepEqual(await reviewGame(game.save()), { moves: [], turningPoint: null });
  }
});

test('every move of a won level is good', async () => {
  const game = await gameOf({ seed: undefined, level: 3 });
  while (!game.outcome) await game.play((await game.hint()).move);
  const review = await reviewGame(game.save());
  assert.deepEqual([...new Set(verdictsOf(review)), review.turningPoint], ['good', null]);
});

test('in a lost level, hints win from the better move', async () => {
  const game = await gameOf({ seed: undefined, level: 1 });
  while (!game.outcome) await game.play('shoot 0');
  assert.equal(game.status, 'lost');
  const { moves } = await reviewGame(game.save());
  const index = moves.findIndex(({ better }) => better);
  assert.ok(moves.slice(0, index).every(({ verdict }) => verdict === 'good'));
  assert.equal(followHints(play(game.path[index], moves[index].better)).position.outcome, 'won');
});

test('where the search runs out, the verdict is unknown', async () => {
  const game = await gameOf({ mode: 'place', layout: '012', rows: 4, match: 10 }, 'place 2,1');
  assert.deepEqual(await reviewGame(game.save()), {
    moves: [{ move: 'place 2,1', verdict: 'unknown', better: null }],
    turningPoint: null,
  });
});

test('with no board to clear, every verdict is unknown, even that of the last move', async () => {
  const isUnknown = async (attributes, seed, choices) => {
    const game = await gameOf({ ...attributes, seed, shots: choices.length });
    for (const choice of choices) {
      const legal = game.legalMoves();
      if (legal.length) await game.play(legal[choice % legal.length]);
    }
    assert.deepEqual(await reviewGame(game.save()), {
      moves: game.moves.map(({ move }) => ({ move, verdict: 'unknown', better: null })),
      turningPoint: null,
    });
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom({ mode: 'endless' }, { mode: 'endless', layout: '00' }, { mode: 'place' }),
      signs(3, 'abcdef'),
      fc.array(fc.nat(), { minLength: 1, maxLength: 8 }),
      isUnknown,
    ),
    { seed: 23, numRuns: 20 },
  );
});
