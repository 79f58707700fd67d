// Builds the loader's folder: the package cut into parts, and the loader, which knows what each
// tag and attribute needs. The parts are AMD modules, and parts.ts says why.

import { readFileSync } from 'node:fs';
import { elements, GAME_TAGS, LANGUAGES } from '../../build/catalogue.mjs';
import { minifyFurther } from '../../build/plugins.mjs';
import { digestOf } from '../../build/sources.mjs';

export const DIGEST = digestOf();
const TAGS = elements().map(({ tagName }) => tagName);
const BOARD_TAGS = TAGS.filter((tag) => !tag.startsWith('pastimes-'));
const KIT = 'dist/lib/kit/exports.js';
const entryOf = (tag) => `dist/lib/elements/${tag}/define.js`;

/** The modules behind each name in session/needs.ts. A game's own needs are named by their module. */
const MODULES = {
  saves: ['features/saves/persistence'],
  daily: ['features/daily/daily'],
  levels: ['engine/pack-reader'],
  levelFile: ['session/level-file'],
  dayPlan: ['engine/day-plan'],
  brand: ['features/brand/brand'],
  analytics: ['features/analytics/analytics'],
  replay: ['session/records', 'features/replay/controls'],
  solution: ['features/review/solution'],
};
for (const tag of GAME_TAGS) {
  const { needs } = await import(`../../../dist/lib/elements/${tag}/needs.js`);
  for (const name of Object.keys(needs)) MODULES[name] = [name];
}

/** The parts' names, with spaces between. Filled in by the parts' build, which runs before the loader's. */
const PLAN = { byTag: {}, byNeed: {} };

/** @type {(fileName: string) => string} */
const partName = (fileName) => fileName.slice(`${DIGEST}-`.length, -'.js'.length);

/** Small modules that most tags need. As parts of their own they would cost more than they save. */
const SMALL = /lit-html.directives?\b(.guard)?\.js$|engine.(limits|layout-text)\.js$/;

/** Likewise for what stored games and daily games share. */
const DAYS = /daily.(days|standing|messages|edition)\.js$|results.measure\.js$/;

/** What each module is needed by, through imports that are not `import()`. */
let tagsByModule;

/** @type {import('rollup').GetManualChunk} Makes one part of all that every game and diagram needs, and one of all that every game needs. */
function partOf(id, { getModuleIds, getModuleInfo }) {
  if (!tagsByModule) {
    tagsByModule = new Map();
    for (const tag of BOARD_TAGS) {
      const needed = new Set(
        [...getModuleIds()].filter((each) => each.replaceAll('\\', '/').endsWith(entryOf(tag))),
      );
      for (const each of needed) {
        tagsByModule.set(each, [...(tagsByModule.get(each) ?? []), tag]);
        for (const other of getModuleInfo(each).importedIds) needed.add(other);
      }
    }
  }
  const isNeededBy = (tags) => tags.every((tag) => tagsByModule.get(id)?.includes(tag));
  if (SMALL.test(id) || isNeededBy(BOARD_TAGS)) return 'base';
  if (isNeededBy(GAME_TAGS)) return 'game';
  return DAYS.test(id) ? 'days' : undefined;
}

/** @type {import('rollup').RollupOptions} */
export const PARTS = {
  preserveEntrySignatures: 'exports-only',
  input: Object.fromEntries([
    ...TAGS.map((tag) => [tag, entryOf(tag)]),
    ['kit', KIT],
    ...LANGUAGES.map((code) => [code, `dist/lib/locales/${code}.js`]),
  ]),
  output: {
    dir: 'dist/auto',
    format: 'amd',
    amd: { autoId: true, define: 'self[Symbol.for("pastimes.loader")].define' },
    entryFileNames: `${DIGEST}-[name].js`,
    chunkFileNames: `${DIGEST}-[name].js`,
    manualChunks: partOf,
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
  async generateBundle(_, bundle) {
    const partsFor = (path) => {
      const has = (id) => id.replaceAll('\\', '/').endsWith(path);
      const { fileName, imports } = Object.values(bundle).find(({ moduleIds }) =>
        moduleIds.some(has),
      );
      return [fileName, ...imports].map(partName);
    };
    for (const tag of TAGS) PLAN.byTag[tag] = partsFor(entryOf(tag)).join(' ');
    PLAN.kit = partsFor(KIT).join(' ');
    const ofGames = new Set(GAME_TAGS.flatMap((tag) => partsFor(entryOf(tag))));
    for (const [need, modules] of Object.entries(MODULES)) {
      const parts = new Set(modules.flatMap((name) => partsFor(`dist/lib/${name}.js`)));
      PLAN.byNeed[need] = [...parts].filter((name) => !ofGames.has(name)).join(' ');
    }
    for (const chunk of [...ofGames].map((name) => bundle[`${DIGEST}-${name}.js`])) {
      chunk.code = await minifyFurther(chunk.code);
    }
  },
};

/** @returns {object} The values of the names that loader.ts and the files that it imports declare. */
export const loaderConstants = () => ({
  DIGEST,
  GAME_TAGS,
  LANGUAGES,
  PARTS_BY_TAG: PLAN.byTag,
  PARTS_BY_NEED: PLAN.byNeed,
});

/** @type {(tag: string) => object} The same for entry.ts. */
export const entryConstants = (tag) => ({
  DIGEST,
  LANGUAGES,
  TAG: tag,
  PARTS: PLAN.byTag[tag],
});

/** @returns {object} The same for kit.ts. */
export const kitConstants = () => ({ DIGEST, LANGUAGES, PARTS: PLAN.kit });

/** @type {(tag?: string) => import('rollup').Plugin} Finishes the loader, or a game's own file, which gets that game's parts as they were written. */
export const finishEntry = (tag) => ({
  name: 'finish-entry',
  async generateBundle(_, bundle) {
    const [entry] = Object.values(bundle);
    const parts = PLAN.byTag[tag]?.split(' ') ?? [];
    const code = parts.map((name) => readFileSync(`dist/auto/${DIGEST}-${name}.js`, 'utf8'));
    entry.code = (await minifyFurther(entry.code)) + code.join('');
  },
});
