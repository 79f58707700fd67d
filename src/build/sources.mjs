import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

const SETTINGS = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'rollup.config.mjs',
  'custom-elements.json',
];

/** @returns {string[]} Every file under src/. */
export const sourceFiles = () =>
  readdirSync('src', { recursive: true })
    .filter((path) => /\.\w+$/.test(path))
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .sort();

/**
 * @param {string[]} files By default, all that a build is made from.
 * @returns {string} Eight signs that change whenever one of the files does.
 */
export function digestOf(files = [...SETTINGS, ...sourceFiles()]) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex').slice(0, 8);
}

/** Holds the digest of the sources that dist/ was built from. It is no part of the package. */
export const BUILD_STAMP = 'dist/demo/built-from.txt';
