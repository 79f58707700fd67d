// Builds the loader's folder: the package cut into parts, and the loader, which knows what each
// tag needs. parts.ts says why the parts are functions.

import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { descriptors, elements, LANGUAGES } from '../catalogue.mjs';
import { roomStyles } from './room.mjs';

const ENTRY = '\0entry:';
const LANGUAGE_FETCHER = '\0languages';
const lib = (path) => JSON.stringify(`${process.cwd()}/dist/lib/${path}.js`);

/** What the parts' build tells the loader's, which runs after it. */
const built = {};

const languageFetcher = () => `
  import { localeRegistry } from ${lib('locales/registry')};
  const languages = new Map([${LANGUAGES.map((code) => `['${code}', () => import(${lib(`locales/${code}`)})]`)}]);
  localeRegistry().fetch = (code) => languages.get(code)?.();`;

/** A part first, and then all that it needs. */
function needsOf(bundle, fileName) {
  const names = new Set([fileName]);
  for (const name of names) for (const other of bundle[name].imports) names.add(other);
  return [...names].map((name) => basename(name, '.js'));
}

export const partsInput = () =>
  Object.fromEntries(elements().map(({ tagName }) => [tagName, ENTRY + tagName]));

/** A Rollup plugin for a CommonJS build of `partsInput`. */
export const cutIntoParts = (notice) => ({
  name: 'cut-into-parts',
  resolveId: (id) => (id.startsWith('\0') ? id : null),
  load(id) {
    if (id === LANGUAGE_FETCHER) return languageFetcher();
    if (!id.startsWith(ENTRY)) return null;
    return `import '${LANGUAGE_FETCHER}'; import ${lib(`elements/${id.slice(ENTRY.length)}/define`)};`;
  },
  renderDynamicImport: () => ({ left: 'load(', right: ')' }),
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle);
    const all = chunks.map(({ code }) => code).join();
    built.DIGEST = createHash('sha256').update(all).digest('hex').slice(0, 8);
    built.PARTS_BY_TAG = Object.fromEntries(
      chunks
        .filter(({ isEntry }) => isEntry)
        .map((each) => [each.name, needsOf(bundle, each.fileName)]),
    );
    const sources = chunks.map(({ fileName, code, moduleIds }) => {
      const body = code
        .replace(
          /\bload\("\.\/([^"]+)"\)/g,
          (_, name) => `load(${JSON.stringify(needsOf(bundle, name))})`,
        )
        .replace(/\brequire\("\.\/([^"]+)\.js"\)/g, 'require("$1")');
      const hasLit = moduleIds.some((id) => id.includes('node_modules'));
      return [fileName, `${hasLit ? notice : ''}export default(require,exports,load)=>{${body}}`];
    });
    for (const [name, source] of sources) {
      delete bundle[name];
      this.emitFile({
        type: 'asset',
        fileName: name.replace(/\.js$/, `-${built.DIGEST}.js`),
        source,
      });
    }
  },
});

export const loaderConstants = async () => ({
  ...built,
  ROOM_STYLES: roomStyles(await descriptors()),
});
