// Each reader gets valid text with a few slips in it, and must give a result or a GameError.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createGame } from '../../../src/engine/create.ts';
import { GameError } from '../../../src/engine/errors.ts';
import { readDealCode, writeDealCode } from '../../../src/engine/klondike/deal-code.ts';
import { readFragment, readShownMove } from '../../../src/engine/klondike/fragment.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';
import { readSettings } from '../../../src/engine/settings.ts';
import { importGame } from '../../../src/formats/index.ts';
import { DECK, pySol, shootMe } from '../../formats/writers.js';
import { check } from '../../support/properties.js';

const POSITION = 't1: (KS) QH; t2: KH QS; waste: KD; stock: KC; foundations: JH JS QD QC';
const LAYOUTS = [
  DECK.join(' '),
  [...DECK, ...DECK].join(','),
  POSITION,
  'column 9: (K♠) Q♥\nt2: KH QS\nf1: JH; f2: JS; f3: KD; f4: KC; f5: KH; f6: KS; f7: KD; f8: KC',
];
const DIAGRAMS = [
  ...LAYOUTS,
  't1: (3) 9D 8S; t2: (1) 10C; t3: (2); stock: (24); w: 4C; f: 5D - 2S',
];
const MOVES = ['draw', 't1-t2', 'w-f', 'f1-t3', 't2 to f2', 'flip t3'];
const CODES = ['JWCSD-TWKA5', 'jwcsdtwka5'];

const SLIPS = [
  ...'()[]<>:;,|/-#=\n\t 019AKTSHtfwU♥：ſİ\0\u00a0\u200b\ufe0f\ud83c',
  ...['10', '(0)', '(999)', 'KS', 't9', 'f8', 't10', 'stock:', 'waste:', 'empty', 'constructor:'],
];

const slip = fc.record({
  place: fc.noBias(fc.nat(999)),
  cut: fc.constantFrom(0, 0, 1, 1, 3, 12, Infinity),
  put: fc.oneof(fc.constant(''), fc.constantFrom(...SLIPS), fc.string({ maxLength: 2 })),
  copies: fc.constantFrom(0, 0, 0, 2),
});

/** Cuts out, replaces or doubles a few stretches of one of the texts. */
const mutationsOf = (texts) =>
  fc.tuple(fc.constantFrom(...texts), fc.array(slip, { maxLength: 3 })).map(([valid, slips]) =>
    slips.reduce((text, { place, cut, put, copies }) => {
      const start = place % (text.length + 1);
      const stretch = text.slice(start, start + cut).repeat(copies);
      return text.slice(0, start) + stretch + put + text.slice(start + cut);
    }, valid),
  );

/** Both ends must occur, or the mutations would prove nothing. */
function fuzz(name, inputs, read) {
  test(`${name} gives a result or a GameError`, async () => {
    const ends = new Set();
    const property = fc.asyncProperty(...inputs, async (...texts) => {
      try {
        await read(...texts);
        ends.add('read');
      } catch (error) {
        if (!(error instanceof GameError)) throw error;
        assert.doesNotMatch(error.message, /undefined|NaN|\[object/);
        ends.add('refused');
      }
    });
    await check(property, 400);
    assert.equal(ends.size, 2);
  });
}

fuzz('a mistyped layout', [mutationsOf(LAYOUTS)], async (layout) => {
  const { position, startLayout } = await createGame(klondike, { layout });
  const cards = Object.values(position.piles).flatMap(({ down, up }) => [...down, ...up]);
  assert.equal(new Set(cards).size, 52 * position.settings.decks);
  assert.equal(cards.length, 52 * position.settings.decks);
  assert.deepEqual((await createGame(klondike, { layout: startLayout })).position, position);
});

fuzz('a mistyped diagram', [mutationsOf(DIAGRAMS)], (layout) => {
  for (const { up } of Object.values(readFragment(layout).piles))
    assert.ok(up.every((card) => Number.isInteger(card) && card >= 0));
});

fuzz('a mistyped arrow', [fc.constantFrom(...DIAGRAMS), mutationsOf(MOVES)], (layout, text) => {
  const table = readFragment(layout);
  const { from, to, pile } = readShownMove(table, text);
  for (const name of [from, to, pile]) assert.ok(!name || table.piles[name]);
});

fuzz('a mistyped move', [mutationsOf(MOVES)], async (text) => {
  const game = await createGame(klondike, { layout: POSITION });
  const isLegal = await game.play(text);
  assert.equal(game.position.moves, isLegal ? 1 : 0);
});

fuzz('a mistyped deal code', [mutationsOf(CODES)], (deal) => {
  const settings = klondike.resolve(readSettings(klondike.settings, { deal }), null);
  if (settings.deal)
    assert.equal(writeDealCode(readDealCode(settings.deal)).toLowerCase(), settings.deal);
});

const FOREIGN = [pySol(DECK), `==> a <==\n${pySol(DECK)}\n`.repeat(2), shootMe(DECK), ...CODES];
fuzz('a damaged deal to import', [mutationsOf(FOREIGN)], importGame);
