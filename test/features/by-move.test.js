import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, mines } from '../../src/engine/index.ts';
import { readNotes } from '../../src/features/replay/by-move.ts';
import { readVariations } from '../../src/features/replay/variations.ts';
import { PUZZLE, SOLUTION } from '../support/puzzles.js';

const main = await createGame(mines, { layout: PUZZLE });
for (const move of SOLUTION) await main.play(move);

describe('notes by move', () => {
  for (const text of [
    '0: Look | 2: Now',
    '0: Look, 2: Now',
    '0: Look; 2: Now',
    '0:Look\n2 : Now',
  ]) {
    it(`reads ${JSON.stringify(text)} as two notes`, () => {
      assert.deepEqual(Object.fromEntries(readNotes(text, 3)), { 0: 'Look', 2: 'Now' });
    });
  }

  it('keeps a lone note whole if a bar closes it', () => {
    assert.deepEqual([...readNotes('0: Try 1, 2: or both |', 3)], [[0, 'Try 1, 2: or both']]);
  });

  it('leaves a time in its note', () => {
    assert.deepEqual([...readNotes('1: So far, 1:30 has gone', 3)], [[1, 'So far, 1:30 has gone']]);
  });
});

describe('side lines', () => {
  it('leave the main line after their move, and keep their captions', () => {
    const lines = readVariations('1: flag 1,2; OPEN 1,4 (A slip (alas)) | 2: open 1,5', main, 3);
    assert.deepEqual(
      lines.map(({ fork, caption, line }) => [fork, caption, line.status]),
      [
        [1, 'A slip (alas)', 'lost'],
        [2, '', 'won'],
      ],
    );
  });

  for (const [text, message] of [
    ['4: open 1,2', /names move 4, but the replay has 3/],
    ['1: open 1,1', /after move 1 has "open 1,1", which is not legal/],
    ['1: jump', /"jump", which is no move/],
    ['1: (Only words)', /has no move/],
  ]) {
    it(`refuse ${text}`, () => assert.throws(() => readVariations(text, main, 3), message));
  }
});
