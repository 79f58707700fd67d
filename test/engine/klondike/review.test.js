import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../src/engine/create.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { KlondikeProver, review } from '../../../src/engine/klondike/reviewer.ts';
import { decide } from '../../../src/engine/klondike/solver/decide.ts';
import { shorten } from '../../../src/engine/klondike/solver/shorten.ts';
import { spellOut } from '../../../src/engine/klondike/solver/spell-out.ts';
import { Random } from '../../../src/engine/random.ts';
import { reviewByHalves } from '../../../src/engine/turning-point.ts';
import { reviewGame } from '../../../src/engine/verify.ts';
import { finish } from '../../support/search.js';
import { casualGame } from './casual-player.js';
import { naiveMoves, naiveTable, naiveVerdict } from './naive.js';
import { after, DEALS, smallTable, startOf, tableOf } from './tables.js';

const SCALE = Number(process.env.FC_SCALE ?? 1);
const verdictsOf = (judgements) => judgements.map(({ verdict }) => verdict);

/** What a reviewer is given for some moves, written as text. */
function playedFrom(start, moves) {
  const positions = [start];
  for (const move of moves) positions.push(after(positions.at(-1), move));
  return { positions, moves: moves.map((move) => klondike.readMove(move)), report() {} };
}

function randomPlay(random, start) {
  const moves = [];
  for (let table = start; moves.length < 14 && !klondike.outcome(table);) {
    const legal = klondike.legalMoves(table);
    if (!legal.length) break;
    moves.push(klondike.writeMove(random.pick(legal)));
    table = after(table, moves.at(-1));
  }
  return playedFrom(start, moves);
}

/** Makes the move, and then the solver's shortened line, under the naive rules. */
function assertLeadsToWin(start, move) {
  const next = after(start, move);
  const line = finish(decide(next, 1_000_000));
  assert.ok(line, 'there is no win after the better move');
  const turns = finish(spellOut(next, finish(shorten(next, line))));
  let table = naiveTable(next);
  for (const [, each] of turns) table = new Map(naiveMoves(table)).get(klondike.writeMove(each));
  const inPlay = Object.entries(table.piles).filter(([name]) => name[0] !== 'f');
  assert.ok(inPlay.every(([, { down, up }]) => !down.length && !up.length));
}

/** A dealt game that the plain player has played without winning. */
async function casualLoss(attributes) {
  const game = await createGame(klondike, { ...attributes, difficulty: 'hard' });
  const random = new Random(1);
  const { moves, isWon } = casualGame(game.position, () => random.below(2 ** 20) / 2 ** 20);
  assert.ok(!isWon);
  const played = playedFrom(game.position, moves);
  for (const move of moves) await game.play(move);
  return { game, moves, played };
}

for (const rules of [
  { decks: 1, draw: 3 },
  { decks: 1, draw: 3, redeals: 1, flip: 'manual' },
  { decks: 1, draw: 1, redeals: 0 },
  { decks: 2, draw: 3, redeals: 0 },
]) {
  test(`verdicts are those of trying every move: ${JSON.stringify(rules)}`, (t) => {
    const random = new Random(Number(process.env.FC_SEED ?? 1));
    const counts = { good: 0, losing: 0, hopeless: 0 };
    while (counts.losing < 2 * SCALE || !counts.good || !counts.hopeless) {
      const played = randomPlay(random, smallTable(random, rules));
      const { judgements, turningPoint, isWinnable } = finish(review(played));
      const verdicts = verdictsOf(judgements);
      assert.equal(turningPoint, verdicts.indexOf('losing') + 1 || null);
      assert.match(verdicts.join(' '), /^(good ?)*(losing ?)?(hopeless ?)*$/);

      // In that order, the last winnable position and the first lost one vouch for all.
      const good = verdicts.lastIndexOf('good') + 1;
      const isEverWinnable = good || turningPoint || isWinnable;
      const claims = [
        ...(isEverWinnable ? [[good, true]] : []),
        ...(isWinnable ? [] : [[turningPoint ?? 0, false]]),
      ];
      const truths = claims.map(([place]) => naiveVerdict(played.positions[place], 300));
      claims.forEach(([, claim], index) => assert.notEqual(truths[index], !claim));
      judgements.forEach(({ verdict, better }, index) => {
        assert.equal(Boolean(better), verdict === 'losing');
        if (better) assertLeadsToWin(played.positions[index], better.move);
        if (!truths.includes(null)) counts[verdict]++;
      });
    }
    t.diagnostic(JSON.stringify(counts));
  });
}

test('a draw that is passed over as deciding nothing can be taken back by drawing on', () => {
  const random = new Random(3);
  const prover = new KlondikeProver();
  const counts = { true: 0, false: 0 };
  for (let count = 0; count < 200; count++) {
    const rules = { decks: 1, draw: random.pick([1, 3]), redeals: random.pick(['unlimited', 1]) };
    const start = smallTable(random, rules);
    if (!klondike.apply(start, { kind: 'draw' })) continue;
    const isNeutral = prover.isNeutral(start, { kind: 'draw' });
    counts[isNeutral]++;
    if (!isNeutral) continue;
    let table = after(start, 'draw');
    for (let left = 30; left && table.piles.w.up.length !== start.piles.w.up.length; left--) {
      table = after(table, 'draw');
    }
    assert.deepEqual(naiveTable(table), naiveTable(start));
  }
  assert.ok(counts.true && counts.false, JSON.stringify(counts));
});

test('the record of a lost game gives its turning point, and a better move that wins', async () => {
  const { game, moves, played } = await casualLoss({ seed: 1, redeals: 2 });
  const { moves: reviewed, turningPoint } = await reviewGame(game.save());
  assert.equal(reviewed.length, moves.length);
  const { verdict, better, move } = reviewed[turningPoint - 1];
  assert.equal(verdict, 'losing');
  assert.deepEqual(after(played.positions[turningPoint - 1], move), played.positions[turningPoint]);
  assertLeadsToWin(played.positions[turningPoint - 1], better);

  while (game.cursor >= turningPoint) game.undo();
  const undone = await reviewGame(game.save());
  assert.deepEqual(verdictsOf(undone.moves), Array(turningPoint - 1).fill('good'));
  assert.equal(undone.turningPoint, null);
});

test('a game with no moves has an empty review', async () => {
  const game = await createGame(klondike, { seed: 1 });
  assert.deepEqual(await reviewGame(game.save()), { moves: [], turningPoint: null });
});

test('no move is blamed in a deal that was lost from the start', () => {
  const start = startOf(DEALS.find((deal) => !deal.winnable));
  const { judgements, turningPoint } = finish(review(playedFrom(start, ['draw', 'draw'])));
  assert.deepEqual(judgements, [{ verdict: 'hopeless' }, { verdict: 'hopeless' }]);
  assert.equal(turningPoint, null);
});

/** A small game in which the columns hold all the cards that are not yet home. */
function endgame(foundations, columns) {
  const table = tableOf({ foundations, columns });
  const inPlay = columns.join(' ').match(/\w\w/g).length;
  return { ...table, home: 52 - inPlay };
}

test('a move is not scolded if only the face-down cards made it the wrong one', () => {
  // Two red fives can go on the one black six. The two tables look alike, and need opposite moves.
  const [needed, useless] = ['4S 4H 4D', '6D 6H 5S'];
  for (const [first, second, wrong, right] of [
    [useless, needed, 't1-t3', 't2-t3'],
    [needed, useless, 't2-t3', 't1-t3'],
  ]) {
    const start = endgame(['3D', '3H', '3S'], [`${first} | 5D`, `${second} | 5H`, '6S']);
    const [{ verdict, better, isUnlucky }] = finish(review(playedFrom(start, [wrong]))).judgements;
    assert.deepEqual(
      [verdict, klondike.writeMove(better.move), isUnlucky],
      ['losing', right, true],
    );
  }
});

test('a move is scolded if it loses however the face-down cards lie', () => {
  // The five of hearts uncovers nothing, and takes the only place of the five that covers the fours.
  const start = endgame(['3D', '3H', '3S'], ['4S 4H 4D | 5D', '5H', '6S', '5S']);
  const [{ verdict, better, isUnlucky }] = finish(review(playedFrom(start, ['t2-t3']))).judgements;
  assert.deepEqual(
    [verdict, klondike.writeMove(better.move), isUnlucky],
    ['losing', 't1-t3', false],
  );
});

test('moves are unknown where the search runs out, and no verdict is false', async () => {
  const { played } = await casualLoss({ seed: 1, redeals: 2 });
  const truth = verdictsOf(finish(review(played)).judgements);
  const { judgements, turningPoint } = finish(reviewByHalves(new KlondikeProver([10]), played));
  assert.equal(turningPoint, null);
  assert.equal(judgements[0].verdict, 'unknown');
  verdictsOf(judgements).forEach((verdict, index) => {
    assert.ok(verdict === 'unknown' || verdict === truth[index]);
  });
});

test('halving gives no false verdict, whichever searches run out', () => {
  const random = new Random(4);
  for (let count = 0; count < 500; count++) {
    const positions = [...Array(2 + random.below(20)).keys()];
    const firstLost = random.below(positions.length + 1);
    const hardness = positions.map(() => (count % 2 ? random.below(3) : 0));
    const answer = function* (value) {
      yield;
      return value;
    };
    const prover = {
      rounds: 2,
      canWin: (place, round) => answer(hardness[place] > round ? null : place < firstLost),
      isNeutral: (place) => place % 3 === 0 && place + 1 !== firstLost,
      advise: () => answer({ move: 'better' }),
      isSameMove: () => false,
    };
    const shares = [0];
    const played = { positions, moves: positions.slice(1), report: (share) => shares.push(share) };
    verdictsOf(finish(reviewByHalves(prover, played)).judgements).forEach((verdict, index) => {
      const truth = index + 1 < firstLost ? 'good' : index < firstLost ? 'losing' : 'hopeless';
      if (verdict !== 'unknown' || count % 2 === 0) assert.equal(verdict, truth);
    });
    assert.ok(shares.every((share, index) => share >= (shares[index - 1] ?? 0) && share <= 1));
  }
});

test('a signal cancels a review, before it starts or while it searches', async () => {
  // Among the hardest deals in the data, which keeps a review busy for seconds.
  const { layout, draw } = DEALS[446];
  const game = await createGame(klondike, { layout, draw });
  await game.play('draw');
  await assert.rejects(reviewGame(game.save(), { signal: AbortSignal.abort() }), {
    name: 'AbortError',
  });
  await assert.rejects(reviewGame(game.save(), { signal: AbortSignal.timeout(100) }), {
    name: 'TimeoutError',
  });
});

test('hints win a two-deck deal without going round the stock, and are all judged good', async () => {
  const game = await createGame(klondike, { decks: 2, draw: 1, seed: 'a', difficulty: 'medium' });
  let [moves, draws] = [0, 0];
  while (game.status !== 'won') {
    const { move } = await game.hint();
    draws = move === 'draw' ? draws + 1 : 0;
    assert.ok(await game.play(move));
    assert.ok(++moves <= 320 && draws <= 12, `${draws} draws in a row at move ${moves}`);
  }
  const reviewed = await reviewGame(game.save());
  assert.deepEqual(verdictsOf(reviewed.moves), Array(moves).fill('good'));
  assert.equal(reviewed.turningPoint, null);
});
