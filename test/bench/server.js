// Our server of scores. Each entry is a won Klondike game of its own reader, which the server replays.
//
// On Node, the server is held to one core. 16 clients send for five seconds, to a disk that syncs each
// entry. A board is then read with the reader's place, as a median of 500 requests, and memory is the
// process's peak. Processor time is the server's, for one entry. For the Worker, D1 under Miniflare
// counts the rows that a board's statements read.

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { dealKey } from '../../src/engine/index.ts';
import { readPage } from '../../src/server/boards.ts';
import { winByHints } from '../support/playing.js';
import { newBoard, newReader } from '../support/protocol.js';
import { altered } from '../support/records.js';
import { startNode, startWorker } from '../support/servers.js';
import { figure, median, report } from './report.js';

const won = (await winByHints('klondike-table', { seed: 'a' })).game.save();
const record = altered(won, ({ progress }) => ({ progress: { ...progress, elapsed: 200_000 } }));
const deal = dealKey(record);
const COUNTS = [100, 100_000];
const rows = [];

/** Fills a board that is named by its count, with times of up to twenty minutes. */
const filling = (
  count,
) => `INSERT INTO entries (board, reader, name, milliseconds, assisted, rank, state, created, record)
  WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
  SELECT 'klondike-table ${count}', n, 'No. ' || n, n * 7919 % 1200000, 0, n * 7919 % 1200000, 'shown', ${Date.now()}, '' FROM numbers`;

const start = (options) => startNode({ ...options, before: ['taskset', '-c', '0'] });
let server = await start();
await server.stop();
const file = new Sqlite(join(server.data, 'scores.sqlite'));
for (const count of COUNTS) file.exec(filling(count));
file.exec('PRAGMA journal_mode = DELETE');
file.close();
server = await start(server);

const board = newBoard(`${server.origin}/scores`);
const processorMs = () => {
  const fields = readFileSync(`/proc/${server.pid}/stat`, 'utf8').split(' ');
  return 10 * (Number(fields[13]) + Number(fields[14]));
};
const [before, end] = [processorMs(), performance.now() + 5000];
let taken = 0;
async function keepSending() {
  for (; performance.now() < end; taken++) {
    const { status } = await board.post(
      JSON.stringify({ deal, name: 'Ann', reader: newReader(), record }),
    );
    if (status !== 201) throw new Error(`The server answered ${status}.`);
  }
}
await Promise.all(Array.from({ length: 16 }, keepSending));
rows.push(
  ['Node: verified entries a second', figure(taken / 5)],
  ['Node: processor time for an entry', `${figure((processorMs() - before) / taken)} ms`],
);
for (const count of [...COUNTS, ...COUNTS]) {
  const times = [];
  for (let run = 0; run < 500; run++) {
    const asked = performance.now();
    await (
      await fetch(`${server.origin}/scores?game=klondike-table&deal=${count}&seconds=${run * 2.4}`)
    ).json();
    times.push(performance.now() - asked);
  }
  rows.push([`Node: a board of ${count} with the reader's place`, `${figure(median(times))} ms`]);
}
rows.splice(2, COUNTS.length); // The first round only warms the server up.
const [, peak] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'));
rows.push(['Node: peak memory', `${figure(peak / 1000)} MB`]);
await server.stop();
rmSync(server.data, { recursive: true });

const { origin, worker, stop } = await startWorker();
await fetch(`${origin}/scores?game=a&deal=b`);
const d1 = await worker.getD1Database('DATABASE');
for (const count of [100, 10_000, 100_000]) {
  await d1.prepare(filling(count)).run();
  let read = 0;
  async function run(...statements) {
    const results = await d1.batch(
      statements.map(({ text, values }) => d1.prepare(text).bind(...values)),
    );
    for (const { meta } of results) read += meta.rows_read;
    return results.map(({ results }) => results);
  }
  await readPage({ run }, `klondike-table ${count}`, 0, {
    milliseconds: 2 ** 20 - 1,
    assisted: false,
  });
  rows.push([`Worker: rows read for a board of ${count}, at the worst place`, read]);
}
const { meta } = await d1.prepare(filling(1)).run();
rows.push(['Worker: rows written for an entry, besides two for its rate', meta.rows_written]);
await stop();
report('Our server of scores', rows);
