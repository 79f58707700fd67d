// What a record can cost the server that verifies it. Each record is as long as `verify` allows, and
// repeats dear moves. In bubbles these are the shots that bounce most, every second one with a pop,
// after which the whole board is searched for loose bubbles. Each record is verified once in a new
// process, so the time includes warming up. Time is CPU time, of all threads; memory is how far the
// resident size rises, sampled every 5 ms. The refusal is the mean of 200 in this process.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { bubbles, createGame, klondike, mines, verify } from '../../dist/lib/engine/index.js';
import { MAX_MOVES } from '../../dist/lib/engine/limits.js';
import { readRecord } from '../../dist/lib/engine/record-reader.js';
import { writeRecord } from '../../dist/lib/engine/record.js';
import { figure, report } from './report.js';

async function cpuMs(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Two bubbles of colour 0 pop each other, and leave the `filled` rows of colour 1 as they were. */
function bubbleGame(columns, rows, filled, move, more) {
  const row = (_, index) => '1'.repeat(columns - (index % 2));
  const layout = Array.from({ length: filled }, row).join('/');
  return [bubbles, { layout, rows, queue: '0', match: 2, pressure: 0, ...more }, move];
}

/** Every third row is mines, so each cell opens alone. Flags on a mine make up the length. */
function minesGame() {
  const rows = Array.from({ length: 100 }, (_, row) => (row % 3 ? '.' : 'x').repeat(100));
  const opens = rows.flatMap((text, row) =>
    row % 3 ? [...text].map((_, column) => `open ${row + 1},${column + 1}`) : [],
  );
  const flags = Array(MAX_MOVES - opens.length).fill('flag 1,1');
  return [mines, { layout: rows.join('/') }, [...flags, ...opens]];
}

const GAMES = {
  'Bubbles 8×12, full': bubbleGame(8, 12, 11, 'shoot 85'),
  'Bubbles 20×20, full': bubbleGame(20, 20, 19, 'shoot 85'),
  'Bubbles 40×40, full': bubbleGame(40, 40, 39, 'shoot 85'),
  'Bubbles 40×40, full, endless': bubbleGame(40, 40, 39, 'shoot 85', { mode: 'endless' }),
  'Bubbles 40×40, open': bubbleGame(40, 40, 1, 'shoot 85'),
  'Bubbles 40 wide, 3 tall': bubbleGame(40, 3, 2, 'shoot 85'),
  'Bubbles 2 wide, 40 tall, open': bubbleGame(2, 40, 1, 'shoot 85'),
  'Bubbles 2 wide, 40 tall, half full': bubbleGame(2, 40, 20, 'shoot 85'),
  'Bubbles 40×40, placing': bubbleGame(40, 40, 39, ['place 40,1', 'place 40,2'], { mode: 'place' }),
  'Mines 100×100': minesGame(),
  'Klondike, two decks': [klondike, { guarantee: 'none', decks: 2 }, 'draw'],
};

async function longestRecord([rules, attributes, cycle], length) {
  const game = await createGame(rules, attributes);
  const fields = readRecord(game.save());
  length ??= Math.min(MAX_MOVES, rules.mostVerified?.(game.origin.settings) ?? MAX_MOVES);
  const texts = [cycle].flat();
  const moves = Array.from({ length }, (_, n) => ({ move: texts[n % texts.length], at: 0 }));
  return { length, record: writeRecord({ ...fields, moves, cursor: length }) };
}

async function measureOne() {
  const record = readFileSync(0, 'utf8');
  const before = process.memoryUsage().rss;
  let peak = before;
  const sample = () => (peak = Math.max(peak, process.memoryUsage.rss()));
  const timer = setInterval(sample, 5);
  const ms = await cpuMs(() => verify(record));
  clearInterval(timer);
  console.log(JSON.stringify({ ms, megabytes: (sample() - before) / 1e6 }));
}

async function measureAll() {
  const { record: other } = await longestRecord(GAMES['Bubbles 40×40, full'], MAX_MOVES);
  const refusals = await cpuMs(async () => {
    for (let n = 0; n < 200; n++) await verify(other, { game: 'mine-field' }).catch(() => {});
  });
  const rows = [['Refusing 50,000 moves of another game', `${figure(refusals / 200)} ms`]];
  for (const [name, game] of Object.entries(GAMES)) {
    const { length, record } = await longestRecord(game);
    const script = [fileURLToPath(import.meta.url), '--one'];
    const { ms, megabytes } = JSON.parse(execFileSync(process.execPath, script, { input: record }));
    const what = `${name}: ${length.toLocaleString('en')} moves`;
    rows.push([what, `${figure(ms)} ms, ${figure(megabytes)} MB`]);
  }
  report('Verifying', rows);
}

await (process.argv.includes('--one') ? measureOne() : measureAll());
