// Installs and builds, but only what is out of date. It must run before anything is installed.

import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { BUILD_STAMP, digestOf } from './sources.mjs';

const INSTALL_STAMP = 'node_modules/.installed-from.txt';

/** @type {(stamp: string, digest: string) => boolean} */
const holds = (stamp, digest) => existsSync(stamp) && readFileSync(stamp, 'utf8') === digest;
const packages = () => digestOf(['package.json', 'package-lock.json']);

if (!holds(INSTALL_STAMP, packages())) {
  execSync('npm install --include=dev --ignore-scripts', { stdio: 'inherit' });
  writeFileSync(INSTALL_STAMP, packages());
}
if (!holds(BUILD_STAMP, digestOf())) execSync('npm run build', { stdio: 'inherit' });
