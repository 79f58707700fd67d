// Prints what a reader fetches, in bytes under gzip at level 9, and fails if it has grown past its line.

import { readdirSync, readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { report } from '../bench/report.js';

const size = (path) => gzipSync(readFileSync(`dist/${path}`), { level: 9 }).length;
const FILES = readdirSync('dist/auto');

/** The files that a part says it needs. Running a part only declares it. */
function needsOf(file) {
  let needs;
  const self = { [Symbol.for('pastimes.loader')]: { define: (_, list) => (needs = list) } };
  runInNewContext(readFileSync(`dist/auto/${file}`, 'utf8'), { self });
  return Array.from(needs, (name) => `${name.slice(2)}.js`).filter((name) => FILES.includes(name));
}

/** The loader, and all the parts that some tags need. */
function throughLoader(...tags) {
  const files = new Set(tags.map((tag) => FILES.find((file) => file.endsWith(`-${tag}.js`))));
  for (const file of files) for (const other of needsOf(file)) files.add(other);
  return [...files, 'pastimes.js'].reduce((sum, file) => sum + size(`auto/${file}`), 0);
}

const MINES = throughLoader('mine-field');
const bySnippet = (tag) => size('auto/pastimes.js') + size(`auto/${tag}.js`);

/** Each line is what has been reached, rounded up. `npm run bench -- bytes` says where the bytes are. */
const SIZES = [
  ['The loader alone', throughLoader(), 8_000],
  ['Minesweeper, to the first move', bySnippet('mine-field'), 63_700],
  ['Klondike, to the first move', bySnippet('klondike-table'), 69_600],
  ['Bubbles, to the first move', bySnippet('bubble-grid'), 71_800],
  ['Klondike as a second game', throughLoader('mine-field', 'klondike-table') - MINES, 23_000],
  ['Bubbles as a second game', throughLoader('mine-field', 'bubble-grid') - MINES, 24_800],
  ['Mine diagrams alone', throughLoader('mine-diagram'), 26_200],
  ['mine-field.js', size('mine-field.js'), 112_500],
  ['klondike-table.js', size('klondike-table.js'), 116_000],
  ['bubble-grid.js', size('bubble-grid.js'), 117_400],
  ['pastimes.js', size('pastimes.js'), 224_500],
];

for (const [name, bytes, line] of SIZES) {
  if (bytes <= line) continue;
  console.error(`${name} is ${bytes} bytes, past its line of ${line}.`);
  process.exitCode = 1;
}
report(
  'Size in bytes',
  SIZES.map(([name, bytes]) => [name, bytes.toLocaleString('en')]),
);
