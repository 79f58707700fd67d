// What docs/scores.md promises of every server of scores.

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { it } from 'node:test';
import { dealKey } from '../../src/engine/index.ts';
import { PUZZLE, SOLUTION } from './puzzles.js';
import { altered, puzzleWon } from './records.js';

export const newReader = () => randomBytes(16).toString('hex');
let [boards, connections] = [0, 0];

/** A client for a deal that no other test uses. Each entry comes from another connection, unless `from` names one. */
export function newBoard(address, layout = PUZZLE + '/ooooo'.repeat(++boards)) {
  const won = (seconds, options) => puzzleWon(seconds, { layout, ...options });
  async function post(body, from = `198.51.${++connections >> 8}.${connections & 255}`) {
    const headers = {
      'content-type': 'application/json',
      'x-forwarded-for': from,
      'cf-connecting-ip': from,
    };
    const answer = await fetch(address, { method: 'POST', headers, body });
    return { status: answer.status, ...(await answer.json()) };
  }
  async function send(seconds, fields = {}, from) {
    const record = await won(seconds);
    const claim = { game: 'mine-field', deal: dealKey(record), seconds, assisted: false };
    return post(
      JSON.stringify({ ...claim, name: 'Ann', reader: newReader(), record, ...fields }),
      from,
    );
  }
  async function ask(query) {
    const url = new URL(address);
    const all = { game: 'mine-field', deal: dealKey(await won(1)), ...query };
    for (const [name, value] of Object.entries(all)) url.searchParams.set(name, value);
    return fetch(url);
  }
  const read = async (query) => (await ask(query)).json();
  const names = async () => (await read()).entries.map(({ name }) => name);
  return { won, post, send, ask, read, names };
}

/** `offer(contest)` gives the address of a game's scores, for a page with this contest or with none. */
export function itSpeaksTheProtocol(offer) {
  it('ranks by help and then by time, and gives equal times one place in order of arrival', async () => {
    const board = newBoard(await offer());
    const helped = { name: 'Helped', record: await board.won(2, { hints: 1 }) };
    const receipts = [];
    for (const [seconds, fields] of [
      [2, helped],
      [30, { name: 'Slow' }],
      [9.5, { name: 'Zoe' }],
      [9.5, { name: 'Abe' }],
      [4, { name: 'Fast' }],
    ])
      receipts.push(await board.send(seconds, fields));
    assert.deepEqual(
      receipts,
      [0, 1, 2, 2, 4].map((beaten, index) => ({
        status: 201,
        place: 1,
        total: index + 1,
        beaten,
        inDraw: false,
      })),
    );
    const answer = await board.ask({ seconds: 30, assisted: false });
    assert.match(answer.headers.get('cache-control'), /no-store/);
    assert.deepEqual(await answer.json(), {
      entries: [
        { name: 'Fast', seconds: 4, assisted: false, place: 1 },
        { name: 'Zoe', seconds: 9.5, assisted: false, place: 2 },
        { name: 'Abe', seconds: 9.5, assisted: false, place: 2 },
        { name: 'Slow', seconds: 30, assisted: false, place: 4 },
        { name: 'Helped', seconds: 2, assisted: true, place: 5 },
      ],
      total: 5,
      more: false,
      place: 4,
    });
  });

  it('takes the time, the help and the deal from the record, whatever the entry claims', async () => {
    const board = newBoard(await offer());
    const record = await board.won(50, { hints: 1 });
    await board.send(0, { record, deal: 'another' });
    assert.deepEqual((await board.read()).entries, [
      { name: 'Ann', seconds: 50, assisted: true, place: 1 },
    ]);
    assert.equal((await board.read({ deal: 'another' })).total, 0);
  });

  it('keeps one row for a reader, whose first win stands and whose name can change', async () => {
    const [board, reader] = [newBoard(await offer()), newReader()];
    await Promise.all([1, 2, 3].map(() => board.send(20, { reader })));
    await board.send(10, { name: 'Bo' });
    const again = await board.send(5, { reader, name: 'Annie' });
    assert.deepEqual([again.status, again.place, again.total], [201, 2, 2]);
    assert.deepEqual(await board.names(), ['Bo', 'Annie']);
  });

  it('lists in pages, through which a shared place goes on', async () => {
    const board = newBoard(await offer());
    const times = Array.from({ length: 28 }, (_, index) => 1 + Math.min(index, 22) * 37.5);
    for (const seconds of times.toReversed()) await board.send(seconds);
    const [first, second] = [await board.read(), await board.read({ offset: 25 })];
    assert.deepEqual([first.more, second.more, second.total], [true, false, 28]);
    assert.deepEqual(
      [...first.entries, ...second.entries].map(({ seconds, place }) => [seconds, place]),
      times.map((seconds) => [seconds, times.indexOf(seconds) + 1]),
    );
  });

  it('keeps a time that no person could reach off the board', async () => {
    const board = newBoard(await offer());
    const receipt = await board.send(9, { record: await board.won(0.039) });
    assert.deepEqual(receipt, { status: 201, place: null, total: 0, beaten: 0, inDraw: false });
    assert.equal((await board.send(0.04)).place, 1);
  });

  it('refuses a bad entry with its cause, and says whether another try can help', async () => {
    const board = newBoard(await offer({ consent: 'Yes.' }));
    const record = await board.won(5);
    const unwon = await board.won(5, { moves: SOLUTION.slice(1) });
    const misspelt = record.replace(/.(?=.{20}$)/, (sign) => (sign === 'a' ? 'b' : 'a'));
    for (const [fields, status, cause, canRetry] of [
      [{ record: `1v${'a'.repeat(70_000)}` }, 413, /too long/, false],
      [{ record: misspelt }, 422, /damaged/, false],
      [{ record: "1v' OR 1" }, 422, /damaged/, false],
      [{ record: unwon }, 422, /not won/, false],
      [{ record: ['a'] }, 400, /record/, false],
      [{ reader: undefined }, 400, /reader/, false],
      [{ reader: '%' }, 400, /reader/, false],
      [{ email: 'ann@example.com' }, 400, /consent/, false],
      [{ email: 'ann', consent: 'Yes.' }, 400, /e-mail/, true],
      ...[' \n', '\u200b', '\u3164', '\u0301\u0301', 'é'.repeat(41), 7].map((name) => [
        { name },
        400,
        /up to 40/,
        true,
      ]),
    ]) {
      const answer = await board.send(5, fields);
      const sent = JSON.stringify(fields).slice(0, 50);
      assert.deepEqual([answer.status, answer.canRetry], [status, canRetry], sent);
      assert.match(answer.message, cause, sent);
    }
    for (const body of ['{', 'null', '']) assert.equal((await board.post(body)).status, 400);
    assert.equal((await board.ask({ offset: -1 })).status, 400);
    assert.equal((await board.read()).total, 0);
  });

  it('keeps a name as text, without what would hide it or draw over other rows', async () => {
    const board = newBoard(await offer());
    const kept = ['<b>&amp;</b>', "O'Neil %s {scores}", '👩‍👩‍👧 山田', 'Việt'.normalize('NFD')];
    const sent = [
      ...kept,
      ` A\u202e\n B `,
      `Z${'\u0301'.repeat(30)}`,
      `Y${'\u0301\u200d'.repeat(15)}`,
    ];
    for (const [index, name] of sent.entries()) await board.send(index + 1, { name });
    assert.deepEqual(await board.names(), [
      ...kept,
      'A B',
      `Z${'\u0301'.repeat(3)}`,
      'Y\u0301\u200d\u0301\u200d\u0301',
    ]);
  });

  it('lets a reader enter a contest with a win that is sent already, and serves no address', async () => {
    const contest = { consent: 'A mug.', closes: '2999-01-01' };
    const [board, reader] = [newBoard(await offer(contest)), newReader()];
    assert.equal((await board.send(5, { reader })).inDraw, false);
    const receipt = await board.send(5, { reader, email: ' Ann@Example.com ', ...contest });
    assert.deepEqual(receipt, { status: 201, place: 1, total: 1, beaten: 0, inDraw: true });
    assert.doesNotMatch(JSON.stringify(await board.read()), /example|1v/i);
  });

  it('takes the time after a contest’s last day, and says that the reader is in no draw', async () => {
    const contest = { consent: 'A hat.', closes: '2020-01-01' };
    const board = newBoard(await offer(contest));
    assert.deepEqual(await board.send(5, { email: 'ann@example.com', ...contest }), {
      status: 201,
      place: 1,
      total: 1,
      beaten: 0,
      inDraw: false,
    });
  });

  it('limits one connection, and lets the next reader behind the same proxy through', async () => {
    const board = newBoard(await offer());
    // The count starts afresh every ten minutes, which may fall within this test.
    let [taken, answer] = [0];
    while (
      taken <= 120 &&
      (answer = await board.send(5, {}, `2001:db8::${taken + 1}`)).status === 201
    )
      taken++;
    assert.ok(taken >= 60 && taken <= 120, `${taken} were taken`);
    assert.deepEqual([answer.status, answer.canRetry], [429, true]);
    assert.match(answer.message, /in 10 minutes/);
    assert.equal((await board.send(5, {}, '2001:db8:1::1')).status, 201);
  });
}

/** A record that says it is won, though its last move is missing. Only a replay can tell. */
export const forged = (record) =>
  altered(record, ({ moves, cursor }) => ({ moves: moves.slice(0, -1), cursor: cursor - 1 }));
