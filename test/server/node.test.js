import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { rules as sudoku } from '../../demo/sudoku/rules.js';
import { createGame, dealKey } from '../../src/engine/index.ts';
import { addEntry, readPage, setState } from '../../src/server/boards.ts';
import { enter, findEntrants } from '../../src/server/contests.ts';
import { openFile } from '../../src/server/node/sqlite.ts';
import { readSites } from '../../src/server/setup.ts';
import { createTables, prune } from '../../src/server/tables.ts';
import { newBoard, newReader } from '../support/protocol.js';
import { askAdmin, startNode } from '../support/servers.js';

const DAY_MS = 86_400_000;

async function inMemory() {
  const database = openFile(':memory:');
  await createTables(database);
  const add = (reader, win) =>
    addEntry(database, { name: reader, reader, record: '' }, { game: 'a', deal: 'b', ...win });
  return { database, add };
}

describe('the tables', () => {
  it('place a time after all shown entries that are better, whatever was hidden or shown again', () => {
    const milliseconds = fc.oneof(fc.nat(70), fc.nat(2 ** 28));
    const time = fc.record({ milliseconds, assisted: fc.boolean() });
    const states = fc.array(fc.constantFrom('shown', 'hidden'), { maxLength: 2 });
    const property = fc.asyncProperty(fc.array(fc.tuple(time, states)), time, async (wins, own) => {
      const { database, add } = await inMemory();
      for (const [index, [win, changes]] of wins.entries()) {
        const { id } = await add(`${index}`, win);
        for (const state of changes) await setState(database, [id], state);
      }
      const shown = wins.filter(([, changes]) => changes.at(-1) !== 'hidden');
      const better = shown.filter(
        ([win]) => (win.assisted - own.assisted || win.milliseconds - own.milliseconds) < 0,
      );
      const { place, total } = await readPage(database, 'a b', 0, own);
      assert.deepEqual([place, total], [better.length + 1, shown.length]);
    });
    return fc.assert(property, { seed: 1, numRuns: 150 });
  });

  it('lose addresses 90 days after the last day, and entries after a year', async () => {
    const { database, add } = await inMemory();
    const closes = new Date().toISOString().slice(0, 10);
    const entry = await add('Ann', { milliseconds: 5000, assisted: false });
    await enter(database, 'a', entry, { email: 'ann@example.com', consent: 'Yes.', closes });
    const kept = [];
    for (const days of [89, 92, 366]) {
      await prune(database, Date.now() + days * DAY_MS);
      kept.push([
        (await findEntrants(database, 1)).length,
        (await readPage(database, 'a b', 0)).total,
      ]);
    }
    assert.deepEqual(kept, [
      [1, 1],
      [0, 1],
      [0, 0],
    ]);
  });

  it('keep an old win for as long as it is in a new contest', async () => {
    const { database, add } = await inMemory();
    const entry = await add('Ann', { milliseconds: 5000, assisted: false });
    await database.run({ text: 'UPDATE entries SET created = 0', values: [] });
    await enter(database, 'a', entry, { email: 'ann@example.com', consent: 'Yes.', closes: '' });
    await prune(database);
    assert.equal((await findEntrants(database, 1)).length, 1);
    await prune(database, Date.now() + 366 * DAY_MS);
    assert.equal((await readPage(database, 'a b', 0)).total, 0);
  });
});

describe('the command', () => {
  it('reads sites as people write them', () => {
    assert.deepEqual(readSites('Example.com, https://www.example.com/blog/ localhost:8080'), [
      'https://example.com',
      'https://www.example.com',
      'http://localhost:8080',
    ]);
    assert.throws(() => readSites('*'), /not the address of a site/);
  });

  it('names what keeps it from starting', async () => {
    const running = await startNode();
    await assert.rejects(startNode({ site: '' }), /needs --site/);
    await assert.rejects(startNode({ port: running.port }), /--port/);
    await assert.rejects(startNode({ data: running.data }), /Another server/);
    await running.stop();
  });

  it('loses no answered entry when it is killed among many', async () => {
    let server = await startNode();
    const board = newBoard(`${server.origin}/scores`);
    let answered = 0;
    const keepSending = async () => {
      while ((await board.send(5)).status === 201) if (++answered === 100) server.stop('SIGKILL');
    };
    await Promise.allSettled(Array.from({ length: 8 }, keepSending));
    await server.stop();
    server = await startNode(server);
    assert.ok(answered >= 100 && (await board.read()).total >= answered);
    await server.stop();
  });

  it('says so when its files cannot grow, starts again like that, and goes on once there is room', async () => {
    // Node ignores the signal that comes with this limit, so a write fails as it does on a full disk.
    const before = ['prlimit', '--fsize=300000'];
    let server = await startNode({ before });
    const board = newBoard(`${server.origin}/scores`);
    let [taken, answer] = [0];
    while (taken < 500 && (answer = await board.send(5 + taken)).status === 201) taken++;
    assert.deepEqual([answer.status, answer.canRetry], [507, true]);
    assert.match(answer.message, /disk is full/);
    await server.stop('SIGKILL');
    server = await startNode({ ...server, before });
    assert.equal((await board.read()).total, taken);
    await server.stop();
    server = await startNode(server);
    assert.equal((await board.send(5)).total, taken + 1);
    await server.stop();
  });

  it('leaves no trace of an erased address in its files', async () => {
    const server = await startNode();
    await newBoard(`${server.origin}/scores`).send(5, {
      email: 'gone@example.com',
      consent: 'Yes.',
    });
    const isOnDisk = () =>
      readdirSync(server.data).some((name) =>
        readFileSync(`${server.data}/${name}`).includes('gone@example.com'),
      );
    assert.ok(isOnDisk());
    await askAdmin(server, '/erase', { email: 'gone@example.com' });
    assert.ok(!isOnDisk());
    await server.stop();
  });

  it('imports release 3’s file whole, past a torn line, and only once', async () => {
    const file = 'test/server/data/scores-3.jsonl';
    const more = ['--import', file];
    let server = await startNode({ more });
    await server.stop();
    server = await startNode({ ...server, more });
    const lines = readFileSync(file, 'utf8').trim().split('\n');
    const stored = lines.slice(0, -1).map((line) => JSON.parse(line));
    const query = new URLSearchParams({ game: 'mine-field', deal: stored[0].deal });
    const { entries } = await (await fetch(`${server.origin}/scores?${query}`)).json();
    const facts = ({ name, seconds, assisted }) => JSON.stringify([name, seconds, assisted]);
    assert.deepEqual(entries.map(facts).sort(), stored.map(facts).sort());
    assert.match(server.log(), new RegExp(`Line ${lines.length} .* left out`));

    const { record, name: formerName } = stored[0];
    const renaming = { record, formerName, name: 'Renamed', reader: newReader() };
    assert.equal(
      (await newBoard(`${server.origin}/scores`).send(5, renaming)).total,
      stored.length,
    );
    await server.stop();
  });

  it('judges a game from the kit once it is given its rules', async () => {
    const game = await createGame(sudoku, { seed: 'a', grade: 'easy' });
    for (let at = 0; game.status !== 'won'; at += 1000)
      await game.play((await game.hint()).move, { at });
    const record = game.save();
    const statuses = [];
    for (const more of [[], ['--games', 'demo/sudoku/rules.js']]) {
      const server = await startNode({ more });
      const board = newBoard(`${server.origin}/scores`);
      const { status } = await board.send(5, { record });
      statuses.push([
        status,
        (await board.read({ game: sudoku.name, deal: dealKey(record) })).total,
      ]);
      await server.stop();
    }
    assert.deepEqual(statuses, [
      [422, 0],
      [201, 1],
    ]);
  });
});
