// Serves the demo, and builds again whenever a file under src/ changes. `tsc` reports on the types
// by itself, so that a build need not wait for it.

import { spawn } from 'node:child_process';
import { watch } from 'node:fs';

/** An editor saves a file in several steps. */
const SETTLING_MS = 100;

/** @type {(...values: string[]) => import('node:child_process').ChildProcess} */
const run = (...values) => spawn(process.execPath, values, { stdio: 'inherit' });

let building, timer;

function rebuild() {
  building?.kill();
  building = run('src/build/build.mjs', '--no-types');
  building.on('exit', (status) => status === 0 && console.log('Built. Reload the page.'));
}

watch('src', { recursive: true }, () => {
  clearTimeout(timer);
  timer = setTimeout(rebuild, SETTLING_MS);
});
run('demo/serve.js');
run(
  'node_modules/typescript/bin/tsc',
  ...['--watch', '--preserveWatchOutput', '--noEmit', '--emitDeclarationOnly', 'false'],
);
