// Prints the size of each bundle under gzip at level 9, and fails if one has grown past its line.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { report } from '../bench/report.js';

/** `line` is what the bundle has reached, rounded up. docs/performance.md says where the bytes are. */
const BUNDLES = {
  'mine-field.js': { line: 42_500, goal: 24_000 },
  'bubble-grid.js': { line: 44_500, goal: 26_000 },
  'klondike-table.js': { line: 44_500, goal: 32_000 },
  'pastimes.js': { line: 93_000, goal: 64_000 },
};

const rows = Object.entries(BUNDLES).map(([name, { line, goal }]) => {
  const { length } = gzipSync(readFileSync(`dist/${name}`), { level: 9 });
  if (length > line) {
    console.error(`${name} is ${length} bytes, past its line of ${line}.`);
    process.exitCode = 1;
  }
  return [name, length.toLocaleString('en'), goal.toLocaleString('en')];
});
report('Size in bytes', rows);
