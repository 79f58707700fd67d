import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, mines } from '../../src/engine/index.ts';
import { importGame } from '../../src/formats/index.ts';
import { check } from '../support/properties.js';

const layoutOf = async (text) => (await importGame(text)).attributes.layout;
const refuses = (text, message) => assert.rejects(importGame(text), { name: 'GameError', message });

const SIDE = 4;
const PLACES = [...Array(SIDE * SIDE).keys()];
const touches = (one, other) =>
  Math.abs((one % SIDE) - (other % SIDE)) <= 1 && Math.abs((one >> 2) - (other >> 2)) <= 1;
const countAt = (mined, place) => mined.filter((mine) => touches(mine, place)).length;

/** Tries every way to lay mines, and gives the covered places that none of those that fit uses. */
function safePlaces(cells, count) {
  const covered = PLACES.filter((place) => cells[place] === '#');
  const used = new Set();
  for (let way = 0; way < 2 ** covered.length; way++) {
    const mined = covered.filter((_, bit) => (way >> bit) & 1);
    if (count && mined.length !== count) continue;
    const fits = (place) => cells[place] === '#' || +cells[place] === countAt(mined, place);
    if (PLACES.every(fits)) mined.forEach((place) => used.add(place));
  }
  return covered.filter((place) => !used.has(place));
}

describe('a position without its mines', () => {
  it('becomes a puzzle that looks the same, whose targets are just the provably safe cells', async () => {
    const seen = new Set();
    const order = fc.shuffledSubarray(PLACES, { minLength: PLACES.length });
    await check(
      fc.asyncProperty(
        order,
        fc.integer({ min: 2, max: 6 }),
        fc.boolean(),
        async (places, count, isCounted) => {
          const mined = places.slice(0, count);
          const open = places.slice(-7).filter((place) => countAt(mined, place));
          const cells = PLACES.map((place) => (open.includes(place) ? countAt(mined, place) : '#'));
          const view = cells.join('').match(/..../g);
          const text = (isCounted ? `4x4x${count}\n` : '') + view.join('\n');
          const safe = safePlaces(cells, isCounted && count);
          seen.add(safe.length > 0);
          if (!safe.length) return refuses(text, /No cell is provably safe/);

          const layout = await layoutOf(text);
          const { state } = await createGame(mines, { layout });
          assert.deepEqual(state.view, view);
          assert.deepEqual(
            PLACES.filter((place) => layout.replaceAll('/', '')[place] === 'T'),
            safe,
          );
          if (isCounted) assert.equal(state.minesLeft, count);
        },
      ),
      80,
    );
    assert.equal(seen.size, 2);
  });

  it('reads as a .mine file, spaced out, or copied from a console', async () => {
    for (const text of ['3x2x2\r\nHHH\r\n121\r\n', '# # #\n1 2 1', "[ '#?#', '121' ]", '###/121']) {
      assert.equal(await layoutOf(text), 'xTx/ooo', text);
    }
  });

  it('keeps the flags that the numbers prove, and no other', async () => {
    assert.equal(await layoutOf('FFH\n121'), 'FTx/ooo');
  });

  it('may be of an expert game', async () => {
    const game = await createGame(mines, { difficulty: 'expert', seed: 'a' });
    for (let move = 0; move < 60; move++) await game.play((await game.hint()).move);
    const { view } = game.state;
    const puzzle = await createGame(mines, {
      layout: await layoutOf(['30x16x99', ...view].join('\n')),
    });
    assert.deepEqual([puzzle.state.view, puzzle.state.minesLeft], [view, 99]);
    while (puzzle.status !== 'won') {
      const { move, certainty } = await puzzle.hint();
      assert.equal(certainty, 'proven');
      await puzzle.play(move);
    }
  });

  it('says what is wrong with it', async () => {
    await refuses('###\n131', /No mines fit/);
    await refuses('3x2x1\nHHH\n121', /No way to lay 1 mines/);
    await refuses('3x3x2\nHHH\n121', /cut off.*2 high/);
    await refuses('HHH\n191', /Row 2, column 2 has "9"/);
    await refuses('HHH\n12', /Row 2 has 2 cells/);
    await refuses('HHH\n011', /Row 2, column 1 is a 0 beside a covered cell/);
  });
});
