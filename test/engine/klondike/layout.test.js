import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from '../../../src/engine/create.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { DEALS } from './tables.js';

const [{ layout }] = DEALS;
const names = layout.split(' ');
const withSuits = (signs) => layout.replace(/[CDHS]/g, (suit) => signs['CDHS'.indexOf(suit)]);
const refuses = (attributes, message) =>
  assert.rejects(createGame(klondike, attributes), { code: 'layout', message });

test('a layout gives each column deepest first, then the stock in drawing order', async () => {
  const game = await createGame(klondike, { layout });
  assert.deepEqual(
    game.state.columns.map(({ up }) => up[0]),
    [0, 2, 5, 9, 14, 20, 27].map((place) => names[place]),
  );
  await game.play('draw');
  assert.deepEqual(game.state.waste, names.slice(28, 31));
});

test('a layout reads the same however its cards are typed', async () => {
  for (const text of [
    layout.toLowerCase().replaceAll('t', '10'),
    withSuits('♣♦♥♠').replaceAll('T', '10'),
    withSuits('♧♢♡♤'),
    withSuits([...'♣♦♥♠'].map((sign) => `${sign}\ufe0f`)),
    names.join(','),
    names.join(', ') + ',',
    names.join(''),
    names.join(' / '),
    names.join('\r\n'),
    `“${names.join('\u00a0')}”`,
  ]) {
    assert.equal((await createGame(klondike, { layout: text })).startLayout, layout);
  }
});

test('a layout of 104 cards is a game of two decks', async () => {
  const game = await createGame(klondike, { layout: `${layout} ${layout}` });
  assert.equal(game.result.settings.decks, 2);
});

test('a card given twice is named, with the one that is missing', async () => {
  await refuses(
    { layout: layout.replace('QC', '7C') },
    /7C appears twice.* card 2\. Missing: "QC"/,
  );
  await refuses({ layout: `${layout} ${layout.replace('QC', '7C')}` }, /7C appears three times/);
});

test('a word that is no card is named, with its place', async () => {
  await refuses(
    { layout: layout.replace(' 6S 3H', '\n6S 1H') },
    /Row 2, column 2: "1H" is not a card/,
  );
});

test('too few or too many cards are counted', async () => {
  await refuses({ layout: names.slice(1).join(' ') }, /51 cards.* 52\. Missing: "7C"/);
  await refuses({ layout, decks: 2 }, /52 cards; decks="2" takes 104/);
  await refuses({ layout: 'AS '.repeat(100_000) }, /over 104 cards/);
});
