import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { loadGame, verify } from '../../src/engine/index.ts';
import { importGame } from '../../src/formats/index.ts';
import { check } from '../support/properties.js';
import { avf, boards, eventsOf, rawVf } from './writers.js';

const ROWS = ['x...', '..x.', '....', 'x..x'];
const refuses = (file, message) => assert.rejects(importGame(file), { name: 'GameError', message });
const gameOf = async (file) => loadGame((await importGame(file)).attributes.replay);

/** Opens the 1 at row 2, column 1, and flags its mine. */
const READY = 'lc 2,1; lr 2,1; rc 1,1; rr 1,1';

for (const [name, write] of Object.entries({ AVF: avf, RAWVF: rawVf })) {
  const movesOf = async (script, options) =>
    (await gameOf(write(ROWS, eventsOf(script), options))).moves.map(({ move }) => move);

  describe(`a replay in ${name}`, () => {
    it('wins at the time of its last click', () =>
      check(
        fc.asyncProperty(boards(30), fc.integer({ min: 1, max: 300 }), async (rows, pace) => {
          const safe = rows.flatMap((row, above) =>
            [...row].flatMap((cell, left) => (cell === '.' ? `${above + 1},${left + 1}` : [])),
          );
          const clicks = safe.map((cell, made) => `lc ${cell} ${made * pace * 10}`);
          const script = clicks.map((down) => `${down}; ${down.replace('lc', 'lr')}`).join('; ');
          const { game, attributes } = await importGame(write(rows, eventsOf(script)));
          const { status, seconds } = await verify(attributes.replay, { layout: rows.join('/') });
          assert.deepEqual(
            [game, status, seconds],
            ['mine-field', 'won', ((safe.length - 1) * pace) / 100],
          );
        }),
        15,
      ));

    it('opens where the button comes up, and leaves out clicks that did nothing', async () => {
      assert.deepEqual(await movesOf('lc 1,1; mv 1,2; lr 1,2; lc 1,2; lr 1,2; lc 1,4; lr 9,9'), [
        'open 1,2',
      ]);
    });

    it('chords with both buttons, with the middle one, or with Shift', async () => {
      for (const chord of [
        'lc 2,1; rc 2,1; lr 2,1; rr 2,1',
        'lc 4,2; rc 4,2; rr 2,1; lr 4,2',
        'mc 2,1; mr 2,1',
        'sc 2,1; lr 2,1',
      ]) {
        assert.deepEqual((await movesOf(`${READY}; ${chord}`)).slice(2), ['chord 2,1'], chord);
      }
    });

    it('flags and chords with one press of the right button', async () => {
      assert.deepEqual(await movesOf('lc 2,1; lr 2,1; rc 1,1; lc 2,1; lr 2,1; rr 2,1'), [
        'open 2,1',
        'flag 1,1',
        'chord 2,1',
      ]);
    });

    it('has question marks only if the player had them on', async () => {
      const twice = eventsOf(`${READY}; rc 1,1; rr 1,1`);
      for (const [hasMarks, shown] of [
        [true, '?'],
        [false, '#'],
      ]) {
        assert.equal((await gameOf(write(ROWS, twice, { hasMarks }))).state.view[0][0], shown);
      }
    });

    it('ends at a mine', async () => {
      const game = await gameOf(write(ROWS, eventsOf('lr 1,2 0; lr 1,1 1230; lr 1,4 2000')));
      assert.deepEqual([game.status, game.result.seconds], ['lost', 1.23]);
    });

    it('without a move is just its board', async () => {
      assert.deepEqual((await importGame(write(ROWS, []))).attributes, { layout: ROWS.join('/') });
    });
  });
}

describe('an AVF file', () => {
  it('may be of a standard size', async () => {
    for (const [level, width, height, count] of [
      [3, 8, 8, 10],
      [4, 16, 16, 40],
      [5, 30, 16, 99],
    ]) {
      const rows = 'x'
        .repeat(count)
        .padEnd(width * height, '.')
        .match(new RegExp(`.{${width}}`, 'g'));
      assert.equal((await importGame(avf(rows, [], { level }))).attributes.layout, rows.join('/'));
    }
  });

  it('is refused wherever it is cut', async () => {
    const file = avf(ROWS, eventsOf(READY));
    for (let length = 6; length < file.length; length++)
      await refuses(file.slice(0, length), /cut off/);
  });

  it('cannot be pasted as text', () =>
    refuses(new TextDecoder().decode(avf(ROWS, eventsOf(READY))), /must come as a file/));
});

describe('a RAWVF file', () => {
  it('may have larger cells, cell numbers, flags before the clock, and other lines', async () => {
    const events = [
      '-0,50 rc (8 8)',
      '-0,40 rr (8 8)',
      '0.00 start',
      'number1 1 2',
      '1,25 lr 2 1 (40 8) (l)',
    ];
    const file = [rawVf(ROWS, [], { header: ['SquareSize: 32'] }), ...events].join('\r\n');
    assert.deepEqual((await gameOf(file)).moves, [
      { move: 'flag 1,1', at: 0 },
      { move: 'open 1,2', at: 1250 },
    ]);
  });

  const CORNER = ['x..', '...', '...'];
  const withHeader = (rows, script, ...header) => rawVf(rows, eventsOf(script), { header });
  const movesOf = async (file) => (await gameOf(file)).moves.map(({ move }) => move);
  const CLICK_TWICE = 'lc 2,2; lr 2,2; rc 1,1; rr 1,1; lc 2,2; lr 2,2';

  it('chords with a left click on a number under SuperClick, and not otherwise', async () => {
    const game = await gameOf(withHeader(CORNER, CLICK_TWICE, 'SuperClick: On'));
    assert.deepEqual([game.status, game.result.moves], ['won', 3]);
    assert.equal((await movesOf(withHeader(CORNER, CLICK_TWICE, 'SuperClick: Off'))).length, 2);
  });

  it('flags around a number with no cell to spare under SuperFlag', async () => {
    const script = 'lr 1,2; rc 1,2; rr 1,2; lr 1,4; rc 1,4; rr 1,4; rc 1,2; rr 1,2';
    assert.deepEqual(await movesOf(withHeader(['x.x...x'], script, 'SuperFlag: On')), [
      'open 1,2',
      'flag 1,1',
      'flag 1,3',
      'open 1,4',
    ]);
  });

  it('has question marks under QuestionMarks, and turns them on or off at each mt', async () => {
    const twice = (cell) => `rc ${cell}; rr ${cell}; rc ${cell}; rr ${cell}`;
    const script = [twice('1,1'), twice('1,2'), twice('1,3')].join('; mt 1,1; ');
    const file = withHeader(CORNER, script, 'QuestionMarks: on').replace(/mt .*/, 'mt');
    assert.equal((await gameOf(file)).state.view[0], '?#?');
  });

  it('must end as its Status says', async () => {
    await refuses(withHeader(CORNER, CLICK_TWICE, 'Status: won'), /was won, but .* unfinished/);
    await refuses(withHeader(CORNER, 'lr 1,1', 'Status: Won'), /was won, but .* lost/);
    await refuses(withHeader(CORNER, 'lr 3,3', 'Status: lost'), /was lost, but .* won/);
    assert.equal((await gameOf(withHeader(CORNER, 'lr 1,1', 'Status: lost'))).status, 'lost');
  });

  it('is refused under a setting that would have its clicks misread', async () => {
    await refuses(withHeader(CORNER, 'lc 2,2', 'NonoMouse: On'), /"NonoMouse: On" cannot/);
    await refuses(withHeader(CORNER, 'lc 2,2', 'Lives: 3'), /more than one life/);
  });

  it('says where it is cut or damaged', async () => {
    const file = rawVf(ROWS, eventsOf(READY));
    await refuses(file.slice(0, -3), /cut off or damaged at line 15/);
    await refuses(file.slice(0, file.indexOf('00*0') + 2), /row 2 of its board/);
    await refuses(file.slice(0, file.indexOf('Board')), /no "Board:" line/);
    await refuses(file.replace('Mines: 4', 'Mines: 5'), /has 4 mines, not 5/);
    await refuses(
      file.replace('Board:', 'Time: 20.5\nBoard:'),
      /lasts 20.5 seconds, but stops at 0/,
    );
  });
});
