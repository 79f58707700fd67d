// Writes what an author downloads: the folder as a zip, the builder that offers every file, and one
// zip with all of that for someone who has no Node.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { GAME_TAGS, LANGUAGES } from '../../build/catalogue.mjs';
import { builderPage } from '../../builder/build.mjs';

const SINGLE_FILES = ['pastimes', ...GAME_TAGS, ...LANGUAGES.map((code) => `locale-${code}`)].map(
  (name) => `${name}.js`,
);
const FOR_HOSTS = ['pastimes-wordpress.zip', 'hugo/pastimes.html', 'embed.html'];

/** @type {(paths: string[], folder?: string) => object} The content of files in dist/, by their path in a zip. */
const packed = (paths, folder = '') =>
  Object.fromEntries(paths.map((path) => [folder + path, readFileSync(`dist/${path}`)]));

/** @type {import('rollup').Plugin} It runs last, once all that it packs has been written. */
export const writeDownloads = {
  name: 'write-downloads',
  writeBundle() {
    const folder = Object.fromEntries(
      readdirSync('dist/auto').map((name) => [
        `pastimes/${name}`,
        readFileSync(`dist/auto/${name}`),
      ]),
    );
    writeFileSync('dist/pastimes-folder.zip', zipSync(folder));
    writeFileSync(
      'dist/builder.html',
      builderPage(['pastimes-folder.zip', ...SINGLE_FILES, ...FOR_HOSTS]),
    );
    const everything = {
      'index.html': readFileSync('src/hosts/downloads/index.html'),
      ...folder,
      ...packed(['builder.html', ...FOR_HOSTS]),
      ...packed(SINGLE_FILES, 'single-files/'),
    };
    writeFileSync('dist/pastimes.zip', zipSync(everything, { level: 3 }));
  },
};
