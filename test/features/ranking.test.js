import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, dealKey, mines } from '../../src/engine/index.ts';
import { readBoard } from '../../src/features/scores/ranking.ts';
import { csvOf, judge, nameAsText, stillInDraw } from '../../src/hosts/wordpress/draw.ts';
import { winByHints } from '../support/playing.js';
import { check } from '../support/properties.js';
import { PUZZLE, SOLUTION } from '../support/puzzles.js';
import { altered, puzzleWon } from '../support/records.js';

const { origin } = await createGame(mines, { layout: PUZZLE });

async function board(entries, { size = 25, place, ...subject } = {}) {
  let [rows, requests] = [null, 0];
  const pageAt = async (offset) => {
    requests++;
    return {
      entries: entries.slice(offset, offset + size),
      more: offset + size < entries.length,
      place,
    };
  };
  await readBoard({ rules: mines, origin, ...subject }, pageAt, (shown) => (rows = shown));
  return { rows, requests, names: rows.map(({ name }) => name) };
}

const FORGERIES = {
  unfinished: (seconds) => puzzleWon(seconds, { moves: SOLUTION.slice(0, 2) }),
  foreign: (seconds) => puzzleWon(seconds, { layout: '.x.x./ooooo/ooooo' }),
  cut: async (seconds) => (await puzzleWon(seconds)).slice(0, -2),
  illegal: async (seconds) =>
    altered(await puzzleWon(seconds), ({ moves }) => ({ moves: moves.with(1, moves[0]) })),
  junk: () => ({ a: 1 }),
};

describe('a leaderboard', () => {
  it('shows each honest win once, unassisted first and then by time, whatever else the server holds', () => {
    const entry = fc.record({
      seconds: fc.integer({ min: 1, max: 20 }),
      kind: fc.constantFrom('clean', 'clean', 'clean', 'helped', ...Object.keys(FORGERIES)),
    });
    return check(
      fc.asyncProperty(fc.array(entry, { maxLength: 25 }), async (all) => {
        const entries = [];
        for (const { seconds, kind } of all) {
          // A helped game has half a second more, so that it is no copy of a clean one.
          const make =
            FORGERIES[kind] ??
            ((time) =>
              puzzleWon(time + 0.5 * (kind === 'helped'), { hints: +(kind === 'helped') }));
          entries.push({ name: `${kind} ${seconds}`, record: await make(seconds) });
        }
        const namesOf = (wanted) =>
          all
            .filter(({ kind }) => kind === wanted)
            .sort((a, b) => a.seconds - b.seconds)
            .map(({ kind, seconds }) => `${kind} ${seconds}`);
        const expected = [...new Set([...namesOf('clean'), ...namesOf('helped')])].slice(0, 10);
        assert.deepEqual((await board(entries)).names, expected);
      }),
      40,
    );
  });

  it('drops a time past the limit, and a copy that has only another time on its clock', async () => {
    const record = await puzzleWon(5);
    const copy = altered(record, ({ progress }) => ({ progress: { ...progress, elapsed: 6000 } }));
    const entries = [
      ['Ann', record],
      ['Copy', copy],
      ['Late', await puzzleWon(61)],
    ].map(([name, record]) => ({ name, record }));
    assert.deepEqual((await board(entries, { timeLimit: 60_000 })).names, ['Ann']);
  });

  it('keeps both winners of a puzzle of one move, though their records are alike', async () => {
    const layout = 'Tx/oo';
    const record = await puzzleWon(0, { layout, moves: ['open 1,1'] });
    const { origin } = await createGame(mines, { layout });
    const entries = ['Ann', 'Bo', 'Ann'].map((name) => ({ name, record }));
    assert.deepEqual((await board(entries, { origin })).names, ['Ann', 'Bo']);
  });

  it('reads one page for the top ten, and reads on only to find the reader', async () => {
    const entries = [];
    for (let i = 1; i <= 80; i++) entries.push({ name: `No. ${i}`, record: await puzzleWon(i) });
    assert.equal((await board(entries)).requests, 1);
    const own = { ...entries[59], seconds: 60, assisted: false };
    for (const [place, requests] of [
      [undefined, 3],
      [60, 1],
    ]) {
      const found = await board(entries, { own, place });
      const last = found.rows.at(-1);
      assert.deepEqual(
        [found.requests, found.rows.length, last.place, last.isOwn],
        [requests, 11, 60, true],
      );
    }
  });

  it('files a deal under the key that it has in this release', async () => {
    assert.equal(dealKey(await puzzleWon(5)), '1bjx6kwcxghw6');
  });
});

describe('a contest', () => {
  const verdicts = async (game, entries) => {
    const judged = [];
    const rows = entries.map(([email, record], id) => ({
      id,
      email,
      record,
      created: '2027-05-01 12:00:00',
      drawn: '0',
    }));
    for await (const each of judge([{ game: 'mine-field', ...game }], rows)) judged.push(each);
    return judged;
  };

  it('gives each address one chance, and none to a copy or an unfinished game', async () => {
    const [one, two] = [await puzzleWon(5), await puzzleWon(6)];
    const entries = [
      ['a', one],
      ['a', two],
      ['b', one],
      ['c', await FORGERIES.unfinished(4)],
      ['c', await puzzleWon(7, { hints: 1 })],
    ];
    const judged = await verdicts({ layout: PUZZLE }, entries);
    assert.deepEqual(
      judged.map(({ verdict }) => verdict),
      ['finisher', 'again', 'repeat', 'unproven', 'finisher'],
    );
    judged[0].drawn = '1';
    assert.deepEqual(
      stillInDraw(judged).map(({ email }) => email),
      ['c'],
    );
  });

  it('takes the daily game of the day of the entry, and not one of last week', async () => {
    const wonOn = async (seed) => [seed, (await winByHints('mine-field', { seed })).game.save()];
    const judged = await verdicts({ seed: 'daily' }, [
      await wonOn('2027-05-01'),
      await wonOn('2027-04-24'),
    ]);
    assert.deepEqual(
      judged.map(({ verdict }) => verdict),
      ['finisher', 'unproven'],
    );
  });

  it('takes only the last of several levels', async () => {
    const layout = `${PUZZLE}|TxxT/oooo`;
    const wonAt = async (level) => [
      level,
      (await winByHints('mine-field', { layout, level })).game.save(),
    ];
    const judged = await verdicts({ layout }, [await wonAt(1), await wonAt(2)]);
    assert.deepEqual(
      judged.map(({ verdict }) => verdict),
      ['unproven', 'finisher'],
    );
  });

  it('exports names as text, and addresses as they are', () => {
    const names = ['=1+1', '007', 'Zoë "Z", Jr'].map(nameAsText);
    assert.equal(
      csvOf([[...names, '1@example.com', '=a@example.com', 1.5]]),
      `\ufeff"'=1+1","'007","Zoë ""Z"", Jr","1@example.com","'=a@example.com",1.5\r\n`,
    );
  });
});
