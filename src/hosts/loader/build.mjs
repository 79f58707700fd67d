// Builds the loader's folder: the package cut into parts, and the loader, which knows what each
// tag needs. The parts are AMD modules, and parts.ts says why.

import { descriptors, elements, LANGUAGES } from '../../build/catalogue.mjs';
import { digestOf } from '../../build/sources.mjs';
import { roomStyles } from './room.mjs';

const DIGEST = digestOf();
const TAGS = elements().map(({ tagName }) => tagName);
/** Filled in by the parts' build, which runs before the loader's. */
const PARTS_BY_TAG = {};

/** @type {(fileName: string) => string} */
const partName = (fileName) => fileName.slice(`${DIGEST}-`.length, -'.js'.length);

/** @type {import('rollup').RollupOptions} */
export const PARTS = {
  input: Object.fromEntries([
    ...TAGS.map((tag) => [tag, `dist/lib/elements/${tag}/define.js`]),
    ...LANGUAGES.map((code) => [code, `dist/lib/locales/${code}.js`]),
  ]),
  output: {
    dir: 'dist/auto',
    format: 'amd',
    amd: { autoId: true, define: 'self[Symbol.for("pastimes.loader")].define' },
    entryFileNames: `${DIGEST}-[name].js`,
    chunkFileNames: `${DIGEST}-[name].js`,
    esModule: false,
    strict: true,
    minifyInternalExports: true,
  },
};

/** @type {import('rollup').Plugin} Has each `import()` name all that its part needs, for one round trip. */
export const cutIntoParts = {
  name: 'cut-into-parts',
  renderDynamicImport({ getTargetChunkImports }) {
    const needs = getTargetChunkImports().map(({ resolvedImportPath }) => resolvedImportPath);
    return { left: 'require([', right: `, ${needs}])` };
  },
  generateBundle(_, bundle) {
    for (const { name, fileName, imports } of Object.values(bundle)) {
      if (TAGS.includes(name)) PARTS_BY_TAG[name] = [fileName, ...imports].map(partName).join(' ');
    }
  },
};

/** @returns {Promise<object>} The values of the names that loader.ts and parts.ts declare. */
export const loaderConstants = async () => ({
  DIGEST,
  PARTS_BY_TAG,
  ROOM_STYLES: roomStyles(await descriptors()),
});
