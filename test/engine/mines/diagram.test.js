import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame, mines } from '../../../src/engine/index.ts';
import { readDiagram, readDrawnMove } from '../../../src/engine/mines/diagram.ts';

const shown = (text) => readDiagram(text).join('/');

for (const [name, text, view] of [
  ['a layout hides its mines and targets', '*Tx/ooo', '###/121'],
  ['a view shows its mines', '*#?/1F8', '*#?/1F8'],
  ['a finished position shows its mines', '*1/11', '*1/11'],
  ['a 0 in a layout opens its neighbours', 'x../..o', '#10/#10'],
  ['a board may have no mine', '../.o', '00/00'],
  ['a fragment keeps its digits and its covered cells', '.../012', '###/012'],
  ['a 0 in a view opens nothing', '##/00', '##/00'],
  ['rows of # are no comments', '# # #\n#1 #\n1 2 1', '###/#1#/121'],
  ["a blog's rewriting is undone", '“×…<br>oooo”', '#100/1100'],
]) {
  test(name, () => assert.equal(shown(text), view));
}

test('a diagram shows what the game shows, from its layout and from its view', async () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = await createGame(mines, { seed: `${seed}`, guarantee: 'opening' });
    assert.deepEqual(readDiagram(game.startLayout), game.state.view);
    game.end();
    assert.deepEqual(readDiagram(game.state.view.join('/')), game.state.view);
  }
});

test('a fault in a layout is named', () => {
  for (const [text, message] of [
    ['##/1', /Row 2 has 1 cells/],
    ['#9', /Row 1, column 2 has "9"/],
    ['##/1o', /Row 2, column 2 has "o" beside/],
    ['/', /1 to 100 rows/],
    ['#'.repeat(101), /not 1 by 101/],
  ]) {
    assert.throws(() => readDiagram(text), { message, attribute: 'layout' });
  }
});

test('a move is read as for play, and must be on the board', () => {
  assert.deepEqual(readDrawnMove('Chord 1, 2', ['#1']), { action: 'chord', row: 1, column: 2 });
  for (const text of ['open 2,1', 'open 0,1', 'dig 1,1']) {
    assert.throws(() => readDrawnMove(text, ['#1']), { code: 'move', attribute: 'move' });
  }
});
