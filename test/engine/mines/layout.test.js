import assert from 'node:assert/strict';
import { test } from 'node:test';
import { create, gameError, played } from './games.js';

test('a layout shows its open cells and flags, and hides its mines and targets', async () => {
  const { state, result } = await played('1F.x/oT../....');
  assert.deepEqual(state.view, ['1F##', '1###', '####']);
  assert.equal(state.minesLeft, 1);
  assert.equal(state.targetsLeft, 1);
  assert.deepEqual(result.settings, {
    difficulty: null,
    rows: 3,
    columns: 4,
    mines: 2,
    guarantee: 'none',
    logic: 'any',
  });
});

test('an open 0 cascades', async () => {
  assert.deepEqual((await played('0..x./.....')).state.view, ['001##', '001##']);
});

test('every way to type a layout gives the same start', async () => {
  for (const layout of ['1*f/.t./...', ' O X F \r\n . T . \r\n … ', '“o×F/.T./…/”']) {
    assert.equal((await played(layout)).startLayout, 'oxF/.T./...');
  }
});

test('the start layout of a dealt game reads back as the same position', async () => {
  const dealt = await create({ difficulty: 'expert', seed: 'back' });
  const copy = await played(dealt.startLayout);
  assert.deepEqual(copy.state, dealt.state);
  assert.equal(copy.startLayout, dealt.startLayout);
});

test('a bad layout names its cause', async () => {
  for (const [layout, message] of [
    ['x../..', /Row 2 has 2 cells, but row 1 has 3/],
    ['x../.9.', /Row 2, column 2 has "9"/],
    ['x.💣', /Row 1, column 3 has "💣"/],
    ['x../.2.', /Row 2, column 2 has "2".* make 1/],
    ['.../...', /at least one mine/],
    ['xx/xF', /one safe cell/],
    ['x' + '.'.repeat(100), /not 1 by 101/],
    ['/', /not 0 by 0/],
    ['o.x', /already won/],
    ['oT.x.', /already won/],
  ]) {
    await assert.rejects(create({ layout }), gameError('layout', message));
  }
});
