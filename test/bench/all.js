// Runs every benchmark, or those named: `npm run bench -- klondike frames`. Each has a process of
// its own, and its method in its first comment.

import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const ALL = [
  'mines',
  'klondike',
  'bubbles',
  'week',
  'history',
  'verify',
  'load',
  'phone',
  'frames',
  'tasks',
  'bytes',
  'scores',
  'server',
];
const names = process.argv.length > 2 ? process.argv.slice(2) : ALL;
const run = (file) =>
  execFileSync(process.execPath, ['--expose-gc', '--import', 'tsx', file], { stdio: 'inherit' });

console.log(`${cpus().length} cores of ${cpus()[0].model}; Node ${process.version}`);
for (const name of names) run(`test/bench/${name}.js`);
if (names === ALL) run('test/package/size.js');
