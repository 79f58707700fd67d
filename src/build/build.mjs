// Builds dist/. esbuild compiles the source to dist/lib, and Rollup bundles that. Meanwhile, `tsc`
// checks the types and writes their declarations. With --no-types, that last step is left out.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { buildServer } from '../server/build.mjs';
import { BUILD_STAMP, digestOf, sourceFiles } from './sources.mjs';

/** @returns {Promise<boolean>} Whether the types are right. */
async function checkTypes() {
  const tsc = spawn(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
  const [status] = await once(tsc, 'exit');
  return status === 0;
}

const digest = digestOf();
const wantsTypes = !process.argv.includes('--no-types');
rmSync('dist', { recursive: true, force: true });
const typesAreRight = wantsTypes && checkTypes();

const entryPoints = sourceFiles().filter((file) => /(?<!\.d)\.ts$/.test(file));
await build({ entryPoints, outbase: 'src', outdir: 'dist/lib', target: 'es2022', charset: 'utf8' });

// The configuration reads the games' own declarations, so it can be imported only now.
const { default: bundles } = await import('../../rollup.config.mjs');
for (const options of bundles) await (await rollup(options)).write(options.output);
await buildServer();

if (await typesAreRight) writeFileSync(BUILD_STAMP, digest);
else if (wantsTypes) process.exitCode = 1;
