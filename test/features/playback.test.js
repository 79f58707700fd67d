import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { bubbles, createGame, mines } from '../../src/engine/index.ts';
import { readNotes } from '../../src/features/replay/by-move.ts';
import { Playback, readingTime } from '../../src/features/replay/playback.ts';
import { winByHints } from '../support/playing.js';
import { check } from '../support/properties.js';
import { BLUNDER, PUZZLE, SOLUTION } from '../support/puzzles.js';
import { visit } from '../support/sessions.js';

const TIMES = [0, 100, 5100];
const played = await createGame(mines, { layout: PUZZLE });
await played.play(BLUNDER);
await played.hint();
played.undo();
await played.hint();
await played.hint();
for (const [i, move] of SOLUTION.entries()) await played.play(move, { at: TIMES[i] });
const replay = played.save();

async function watch(notes = new Map(), more) {
  const tab = await visit({ replay, ...more }).settled();
  const playback = new Playback(tab.session, tab.time, (move) => notes.get(move));
  const moments = [];
  tab.session.subscribe((notice) => {
    playback.onNotice(notice);
    if (notice.type === 'sought') moments.push(tab.time.now());
  });
  return Object.assign(tab, { playback, moments });
}

describe('a replay', () => {
  it('is a position and an index, whatever is asked of it, and its record never changes', () => {
    const order = fc.oneof(
      fc.integer({ min: -1, max: 4 }),
      fc.constantFrom('undo', 'redo', 'restart', 'end', 'play'),
    );
    return check(
      fc.asyncProperty(fc.array(order), async (orders) => {
        const { session, game } = await watch();
        let index = 0;
        for (const each of orders) {
          const to =
            { undo: index - 1, redo: index + 1, restart: 0, end: index, play: index }[each] ?? each;
          const moves = to >= 0 && to <= 3 && to !== index;
          const asked =
            each === 'play'
              ? session.play(BLUNDER)
              : typeof each === 'number'
                ? session.seek(each)
                : session.step(each);
          assert.equal(await asked, moves);
          if (moves) index = to;
          assert.deepEqual(game.position.view, played.path[index].view);
        }
        assert.equal(session.phase.record, replay);
      }),
    );
  });

  for (const [speed, moments] of [
    [1, [450, 900, 2400]],
    [2, [450, 675, 1425]],
    ['real', [450, 550, 5550]],
  ]) {
    it(`plays at speed ${speed}`, async () => {
      const tab = await watch();
      tab.playback.setSpeed(speed);
      tab.playback.run();
      tab.time.pass(10_000);
      assert.deepEqual([tab.moments, tab.playback.isRunning], [moments, false]);
    });
  }

  it('waits for a note to be read at any speed, and stops when the reader steps', async () => {
    const note = 'The 1 has its mine, so the corner is safe.';
    const tab = await watch(new Map([[1, note]]));
    tab.playback.setSpeed(4);
    tab.playback.run();
    tab.time.pass(450 + readingTime(note) - 1);
    assert.equal(tab.game.cursor, 1);
    await tab.session.step('undo');
    tab.time.pass(10_000);
    assert.equal(tab.game.cursor, 0);
  });

  it('opens at replay-from, and names a move that it does not have', async () => {
    assert.equal((await watch(undefined, { 'replay-from': ' 2 ' })).game.cursor, 2);
    const { phase } = (await watch(undefined, { 'replay-from': 4 })).session;
    assert.match(phase.error.message, /replay-from="4".*0 to 3/);
  });

  it('gives a reader who plays on their own counts and one hint, but not a game that is over', async () => {
    const tab = await watch(undefined, { 'replay-from': 3 });
    await tab.session.branch();
    assert.equal(tab.session.phase.name, 'replay');
    await tab.session.seek(2);
    await tab.session.branch();
    await tab.play(SOLUTION[2]);
    const { status, hints, undos, losses } = tab.game.result;
    assert.deepEqual([status, hints, undos, losses], ['won', 1, 0, 0]);
    assert.equal(tab.notices.at(-1).change.first.win, true);
    await tab.press('new');
    assert.deepEqual([tab.session.phase.name, tab.game.startLayout], ['live', PUZZLE]);
  });

  it('leads on to the next level', async () => {
    const { game, moves } = await winByHints('bubble-grid', { level: 8 });
    const attributes = { replay: game.save(), 'replay-from': moves.length - 1 };
    const tab = await visit(attributes, { tag: 'bubble-grid' }).settled();
    await tab.session.branch();
    await (await tab.play(moves.at(-1))).press('new');
    assert.equal(tab.game.startLayout, (await createGame(bubbles, { level: 9 })).startLayout);
  });
});

describe('notes', () => {
  const BOTH = [
    [0, 'The start'],
    [3, 'Now "the" 1-2-1'],
  ];
  for (const text of [
    '0: The start | 3: Now "the" 1-2-1',
    ' 0 :The start\r\n\r\n3: Now "the" 1-2-1 |',
    '０：The start<br>3: Now "the" 1-2-1',
  ]) {
    it(`read ${JSON.stringify(text)}`, () => assert.deepEqual([...readNotes(text, 3)], BOTH));
  }

  it('keep a bar or a colon that starts no note', () => {
    assert.deepEqual([...readNotes('1: Odds are 2:1 | or so', 3)], [[1, 'Odds are 2:1 | or so']]);
  });

  it('name what is wrong', () => {
    assert.throws(() => readNotes('The start', 3), /starts with "The start"/);
    assert.throws(() => readNotes('4: Late', 3), /move 4, but the replay has 3/);
  });
});
