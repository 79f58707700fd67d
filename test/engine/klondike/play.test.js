import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame } from '../../../src/engine/create.ts';
import { cardName, freshCards } from '../../../src/engine/klondike/cards.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { pileNames, redealsLeft } from '../../../src/engine/klondike/table.ts';
import { Random } from '../../../src/engine/random.ts';
import { check } from '../../support/properties.js';
import { naiveMoves, naiveTable } from './naive.js';
import { after, tableOf } from './tables.js';

const anyGame = fc.record({
  seed: fc.nat(),
  draw: fc.constantFrom(1, 3),
  decks: fc.constantFrom(1, 2),
  redeals: fc.constantFrom('unlimited', 0, 2),
  flip: fc.constantFrom('auto', 'manual'),
});

/** Plays at random, and gives each table with the move made on it. */
async function randomPlay(attributes) {
  let table = (await createGame(klondike, { ...attributes, guarantee: 'none' })).position;
  const random = new Random(attributes.seed);
  const turns = [];
  for (let moves; turns.length < 100 && (moves = klondike.legalMoves(table)).length;) {
    const move = random.pick(moves);
    turns.push({ table, move, ...klondike.apply(table, move) });
    table = turns.at(-1).position;
  }
  return turns;
}

const isLegal = (table, text) => klondike.apply(table, klondike.readMove(text)) !== null;

test('the legal moves and their results are those of the rule book', () =>
  check(
    fc.asyncProperty(anyGame, async (attributes) => {
      for (const { table, move, position } of await randomPlay(attributes)) {
        const expected = new Map(naiveMoves(naiveTable(table)));
        const offered = klondike.legalMoves(table).map(klondike.writeMove);
        assert.deepEqual(offered.sort(), [...expected.keys()].sort());
        assert.deepEqual(naiveTable(position), expected.get(klondike.writeMove(move)));
      }
    }),
    20,
  ));

test('every card stays on the table once, and the effects tell where each went', () =>
  check(
    fc.asyncProperty(anyGame, async (attributes) => {
      const places = ({ piles }) => {
        const found = [];
        for (const [name, { down, up }] of Object.entries(piles)) {
          for (const card of down) found.push([card, `${name} down`]);
          for (const card of up) found.push([card, `${name} up`]);
        }
        found.sort(([a], [b]) => a - b);
        assert.deepEqual(
          found.map(([card]) => card),
          freshCards(attributes.decks),
        );
        return found.map(([, place]) => place);
      };
      for (const { table, position, effects } of await randomPlay(attributes)) {
        const shown = places(table);
        for (const { kind, card, cards = [card], to, pile } of effects) {
          const place = { drawn: 'w up', redealt: 'stock down' }[kind] ?? `${to ?? pile} up`;
          for (const each of cards) shown[each] = place;
        }
        assert.deepEqual(shown, places(position));
      }
    }),
    10,
  ));

test('one deck has seven columns and four foundations; two have nine and eight', async () => {
  for (const [decks, stock, columns, foundations] of [
    [1, 24, 7, 4],
    [2, 59, 9, 8],
  ]) {
    const { state } = await createGame(klondike, { decks, guarantee: 'none' });
    assert.equal(state.stock, stock);
    assert.deepEqual(state.foundations, Array(foundations).fill([]));
    assert.deepEqual(
      state.columns.map(({ down, up }) => [down, up.length]),
      Array.from({ length: columns }, (_, index) => [index, 1]),
    );
  }
});

test('a move between columns carries the one run that fits', () => {
  const table = tableOf({ columns: ['2C | 9S 8H 7C 6D', '8D'] });
  const { effects, position } = klondike.apply(table, klondike.readMove('t1-t2'));
  assert.deepEqual(effects[0].cards.map(cardName), ['7C', '6D']);
  assert.deepEqual(klondike.snapshot(position).columns[0], { down: 1, up: ['9S', '8H'] });
});

test('an ace takes any empty foundation, and "f" the first that takes the card', () => {
  const table = after(tableOf({ columns: ['2H | AH', 'AS'] }), 't1-f3', 't2-f', 't1-f');
  assert.deepEqual(klondike.snapshot(table).foundations, [['AS'], [], ['AH', '2H'], []]);
  assert.ok(!isLegal(table, 'f1-f2'));
});

test('with manual flip an uncovered card waits, and its column takes no king', () => {
  const table = after(tableOf({ columns: ['5C | AH', 'KS'], flip: 'manual' }), 't1-f');
  assert.deepEqual(klondike.legalMoves(table), [{ kind: 'flip', pile: 't1' }]);
  assert.deepEqual(klondike.snapshot(after(table, 'flip t1')).columns[0], { down: 0, up: ['5C'] });
});

test('the fan shows what is left of the last draw, then the one card below', () => {
  let table = tableOf({ stock: '9C 9D 9H 3S 2S AS 5D' });
  const fans = ['draw', 'draw', 'w-f', 'w-f', 'w-f', 'draw', 'draw', 'draw'].map(
    (move) => (table = after(table, move)).fanned,
  );
  assert.deepEqual(fans, [3, 3, 2, 1, 1, 1, 0, 3]);
  assert.equal(after(tableOf({ stock: 'AS' }), 'draw', 'w-f').fanned, 0);
});

test('undo brings back the fan as it lay', async () => {
  const game = await createGame(klondike, { seed: 'fan' });
  await game.play('draw');
  const { state } = game;
  while (game.state.waste.length) await game.play('draw');
  while (game.result.moves > 1) game.undo();
  assert.deepEqual([game.state, game.position.fanned], [state, 3]);
});

test('the waste turns over only as often as the redeals allow', () => {
  const table = after(tableOf({ stock: '5C', redeals: 1 }), 'draw');
  assert.equal(redealsLeft(table), 1);
  const spent = after(table, 'draw', 'draw');
  assert.equal(redealsLeft(spent), 0);
  assert.ok(!isLegal(spent, 'draw'));
  assert.ok(!isLegal(tableOf({}), 'draw'));
});

test('moves read as people type them', () => {
  for (const text of ['w-t3', 'w - t3', 'w t3', 'w to t3', 'w->t3', 'w--t3']) {
    assert.equal(klondike.writeMove(klondike.readMove(text)), 'w-t3');
  }
  assert.equal(klondike.writeMove(klondike.readMove('flip 3')), 'flip t3');
  for (const text of ['', 'flip', 'w-', 't0-t1', 'stock-w', 'draw 3', 'x-t1', 'constructor-t1']) {
    assert.equal(klondike.readMove(text), null);
  }
});

test('a move that names a pile which is not there, or cannot take cards, is illegal', () => {
  const table = tableOf({ columns: ['AH', 'KS'] });
  for (const text of ['t1-f5', 't8-t1', 't2-t8', 't1-t1', 't2-w', 'flip t9', 'flip t1']) {
    assert.ok(!isLegal(table, text), text);
  }
});

test('giving up clears the table and keeps the score', () => {
  for (const [scoring, score] of [
    ['standard', 10],
    ['vegas', -47],
  ]) {
    const ended = klondike.giveUp(
      after(tableOf({ columns: ['AH', '5S'], stock: '3D', scoring }), 't1-f'),
    );
    assert.equal(klondike.outcome(ended), 'ended');
    assert.equal(klondike.score(ended), score);
    for (const name of pileNames(ended)) assert.deepEqual(ended.piles[name], { down: [], up: [] });
  }
});
