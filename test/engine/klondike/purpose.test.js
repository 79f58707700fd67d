import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain } from '../../../src/elements/klondike-table/hints.ts';
import { createGame } from '../../../src/engine/create.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { findTransfer } from '../../../src/engine/klondike/play.ts';
import { purposeOf } from '../../../src/engine/klondike/purpose.ts';
import { speechOf } from '../../../src/locales/speech.ts';
import { finish } from '../../support/search.js';
import { after, tableOf } from './tables.js';

const { wording } = speechOf('en', []);

/** The second sentence of the hint for the first of some moves. */
function why(piles, moves) {
  const position = tableOf({ draw: 1, ...piles });
  let table = position;
  const line = moves.split(' ').map((text) => {
    const move = klondike.readMove(text);
    const turn = [table, move.from ? findTransfer(table, move.from, move.to) : move];
    table = after(table, move);
    return turn;
  });
  const advice = { move: line[0][1], certainty: 'proven', reason: purposeOf(line) };
  return explain(advice, { position, wording }).split('. ')[1];
}

for (const [piles, moves, expected] of [
  [{ columns: ['2C | 7H', '8S'] }, 't1-t2', 'turns up a card'],
  [{ columns: ['7H', '8S'], stock: 'KD' }, 't1-t2 draw w-t1', 'frees a column for a king'],
  [{ columns: ['8S'], stock: '2C 7H' }, 'draw draw w-t1', 'helps you reach the 7 of hearts'],
  [{ columns: ['8S 7H', '8C'], foundations: ['7S'] }, 't1-t2 t1-f', 'frees the 8 of spades'],
  [{ columns: ['8S'], waste: 'AC 7H' }, 'w-t1 w-f', 'frees the ace of clubs'],
  [{ columns: ['8S', '6C'], waste: '7H' }, 'w-t1 t2-t1', 'makes a place for the 6 of clubs'],
  [
    { columns: ['8S', '6C | AD'], waste: '7H' },
    'w-t1 t2-f t2-t1',
    'makes a place for a card still face down',
  ],
  [{ columns: ['2H'], waste: 'AH' }, 'w-f t1-f', 'lets the 2 of hearts go up'],
  [{ columns: ['3H'], waste: 'AH' }, 'w-f', 'builds up its suit'],
  [{ columns: ['8S'], waste: '7H' }, 'w-t1', 'gets it out of the stock'],
]) {
  test(`a hint says that its move ${expected}`, () => {
    assert.equal(why(piles, moves), `That ${expected}.`);
  });
}

test('every hint of a game has a reason, which is true and names no card hidden in a column', async () => {
  for (const draw of [1, 3]) {
    const game = await createGame(klondike, { seed: 'why', draw });
    const adviser = klondike.createAdviser();
    const hidden = () =>
      Object.entries(game.position.piles).flatMap(([name, { down }]) =>
        name === 'stock' ? [] : down,
      );
    while (game.status !== 'won') {
      const { move, reason } = finish(adviser.advise(game.path));
      const before = hidden();
      await game.play(klondike.writeMove(move));
      assert.notEqual(reason.kind, 'plain');
      assert.equal(reason.kind === 'turnsUp', hidden().length < before.length);
      assert.ok(!before.includes(reason.card));
    }
  }
});
