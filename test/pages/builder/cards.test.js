import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import * as moves from '../../../src/builder/games/klondike/card-moves.ts';
import {
  columnNames,
  DECK,
  readTable,
  writeTable,
} from '../../../src/builder/games/klondike/cards.ts';
import { createGame, klondike } from '../../../src/engine/index.ts';

const edits = fc.array(
  fc.record({
    kind: fc.constantFrom('put', 'put', 'put', 'off', 'turn', 'rest'),
    pile: fc.constantFrom(...columnNames(1).slice(0, 3), 'waste', 'stock', 'foundations'),
    card: fc.constantFrom(...DECK),
    place: fc.nat(),
  }),
  { maxLength: 40, size: 'max' },
);

function apply(table, { kind, pile, card, place }, decks) {
  const count = table[pile]?.cards.length;
  if (kind === 'rest') return moves.restToFoundations(table, decks);
  if (kind === 'put' || !count) return moves.putOn(table, pile, card, decks);
  return (kind === 'off' ? moves.takeOff : moves.turnOver)(table, pile, place % count);
}

describe('the card editor', () => {
  it('makes only positions that the game takes, and reads them back from it', () =>
    fc.assert(
      fc.asyncProperty(edits, fc.constantFrom(1, 2), async (list, decks) => {
        const laid = list.reduce((table, edit) => moves.tidy(apply(table, edit, decks)), {});
        // With a card off the foundations, the game is never won already.
        const table = moves.tidy(moves.restToStock(moves.putOn(laid, 't7', 'KH', decks), decks));
        const { startLayout } = await createGame(klondike, { layout: writeTable(table) });
        assert.deepEqual(readTable(startLayout), table);
      }),
      { seed: 1, numRuns: 100 },
    ));

  it('shows a whole deal as the game lays it out', async () => {
    for (const decks of [1, 2]) {
      const dealt = await createGame(klondike, { seed: 'a', decks, guarantee: 'none' });
      const laid = await createGame(klondike, { layout: writeTable(readTable(dealt.startLayout)) });
      for (const game of [dealt, laid]) await game.play('draw');
      assert.deepEqual(laid.state, dealt.state);
    }
  });
});
