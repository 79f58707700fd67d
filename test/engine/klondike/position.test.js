import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, klondike, solveKlondike, verify } from '../../../src/engine/index.ts';

const ENDING = 't1: (KS) QH; t2: KH QS; waste: KD; stock: KC; foundations: JH JS QD QC';
const DOUBLE = 't9: (KS KS) QS; stock: KH; foundations: KC KC KD KD JS QS QH KH';
const open = (layout, rest) => createGame(klondike, { layout, ...rest });
const refuses = (layout, message, rest) =>
  assert.rejects(open(layout, rest), { code: 'layout', message });

test('a position lays out the piles that it names, and leaves the others empty', async () => {
  const { state, startLayout } = await open(ENDING);
  assert.equal(startLayout, ENDING);
  assert.deepEqual(state.columns.slice(0, 3), [
    { down: 1, up: ['QH'] },
    { down: 0, up: ['KH', 'QS'] },
    { down: 0, up: [] },
  ]);
  assert.deepEqual([state.stock, state.waste], [1, ['KD']]);
  assert.equal(state.foundations[0].join(''), 'AH2H3H4H5H6H7H8H9HTHJH');
});

test('a position reads the same however it is typed', async () => {
  for (const text of [
    ENDING.toLowerCase(),
    ENDING.toUpperCase(),
    ENDING.replaceAll(' ', ''),
    ENDING.replaceAll(';', ''),
    ENDING.replaceAll(':', ' :  '),
    ENDING.replaceAll(':', '：'),
    ENDING.replaceAll('; ', '<br />\n'),
    ENDING.replace(/[CDHS]/g, (suit) => `${'♣♦♥♠'['CDHS'.indexOf(suit)]}\ufe0f`),
    ENDING.split('; ').reverse().join('\r\n'),
    `An ending\nt3:\n${ENDING.replaceAll('; ', '\n')}\nt4: empty; t5: —;`,
    'Column 1: (KS), QH; column 2: KH\nQS; w: KD; stock: (KC); f1: JH; f2: JS; f3: QD; f4: QC',
  ]) {
    assert.equal((await open(text)).startLayout, ENDING, text);
  }
});

test('the stock is drawn in the order written, and a dash keeps a foundation empty', async () => {
  const stock = 'AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS';
  const game = await open(`stock: ${stock}; foundations: KC - KD KH`, { draw: 1 });
  assert.match(game.startLayout, /TS JS QS KS; foundations: KC - KD KH$/);
  await game.play('draw');
  await game.play('w-f2');
  assert.deepEqual(game.state.foundations[1], ['AS']);
});

test('what is wrong with a position is named', async () => {
  for (const [from, to, message] of [
    ['stock: KC', 'stock:', /^Missing: "KC"/],
    ['stock: KC', 'stock: KD', /KD appears twice, in waste and stock\. Missing: "KC"/],
    ['stock: KC', 'stock: KC 5H', /5H appears twice, in stock and the foundations/],
    ['KH QS', 'QS KH', /t2: KH cannot lie on QS/],
    ['(KS) QH', 'QH (KS)', /t1: face-down cards come first/],
    ['(KS) QH', '(KS QH)', /t1: its top card is face down/],
    ['(KS)', '(KS', /t1: its brackets do not match/],
    ['(KS)', '[KS]', /t1: .*round brackets/],
    ['(KS)', '(1)', /t1: a game needs its face-down cards by name/],
    ['(KS)', '(999999999999)', /t1: it has over 104 cards/],
    ['KD', '(KD)', /waste: its cards lie face up/],
    ['KD', 'KX', /waste: "KX" is not a card/],
    ['t2', 't1', /t1: it is named twice/],
    ['t2', 't8', /t8: one deck has seven columns/],
    ['waste', 'talon', /"talon" is not a pile/],
    ['waste: ', '', /"KD" is in no pile/],
  ]) {
    await refuses(ENDING.replace(from, to), message);
  }
  await refuses('foundations: KC KD KH KS', /already won/);
  await refuses(ENDING, /Missing/, { decks: 2 });
  await open(ENDING.replace('(KS) QH', '(KS QH)'), { flip: 'manual' });
});

test('positions are levels', async () => {
  const game = await open(`${ENDING} | ${DOUBLE}`, { level: 2 });
  assert.deepEqual([game.startLayout, game.result.settings.decks], [DOUBLE, 2]);
});

test('a position scores from 0, and in Vegas for the cards that are up', async () => {
  assert.equal((await open(ENDING)).score, 0);
  assert.equal((await open(ENDING, { scoring: 'vegas' })).score, 46 * 5 - 52);
});

for (const layout of [ENDING, DOUBLE]) {
  test(`hints, the solver, restart and records work from ${layout}`, async () => {
    const game = await open(layout);
    const start = game.state;
    await game.play('draw');
    game.restart();
    assert.deepEqual(game.state, start);
    while (game.status !== 'won') await game.play((await game.hint()).move);
    assert.equal((await verify(game.save(), { layout })).status, 'won');

    const again = await open(layout);
    for (const move of (await solveKlondike({ layout })).moves) await again.play(move);
    assert.equal(again.status, 'won');
  });
}
