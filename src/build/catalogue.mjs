// What the build tells each host of our elements. It all comes from their own declarations: the
// manifest, and each game's descriptor as `tsc` has written it to dist/lib.

import { existsSync, readdirSync, readFileSync } from 'node:fs';

const lib = (path) => import(new URL(`../../dist/lib/${path}`, import.meta.url));
export const foldersWith = (file) =>
  readdirSync('src/elements').filter(
    (name) => name.includes('-') && existsSync(`src/elements/${name}/${file}`),
  );

/** Each is the name of a folder in src/elements. */
export const TAGS = foldersWith('element.ts');
export const GAME_TAGS = foldersWith('descriptor.ts');

export const LANGUAGES = readdirSync('src/locales/tables');
/** Those that pastimes.js does not hold. */
export const FETCHED_LANGUAGES = LANGUAGES.filter(
  (code) => !readFileSync('src/index.ts', 'utf8').includes(`locales/${code}.js`),
);

/** The manifest's entry for each tag. Games come first, and Minesweeper first of all. */
export function elements() {
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const all = modules.flatMap((module) => module.declarations).filter((each) => each.tagName);
  const isGame = ({ tagName }) => Number(GAME_TAGS.includes(tagName));
  return all.sort((a, b) => isGame(b) - isGame(a) || b.tagName.localeCompare(a.tagName));
}

/** For each tag, the names in one of its lists, such as `attributes`. */
export const namesByTag = (list) =>
  Object.fromEntries(
    elements().map((each) => [each.tagName, (each[list] ?? []).map(({ name }) => name)]),
  );

export const commonSettings = () => lib('session/options.js');

export const descriptors = () =>
  Promise.all(
    GAME_TAGS.map(async (tag) => (await lib(`elements/${tag}/descriptor.js`)).descriptor),
  );

/** Every message of a language, by its key. The English is in the files named `*messages.ts`. */
export async function messagesIn(language) {
  if (language !== 'en') {
    await lib(`locales/${language}.js`);
    return (await lib('locales/registry.js')).localeRegistry().locales.get(language);
  }
  const files = readdirSync('dist/lib', { recursive: true }).filter((file) =>
    file.endsWith('messages.js'),
  );
  const modules = await Promise.all(files.map(lib));
  return Object.assign({}, ...modules.flatMap(Object.values));
}

/** The attributes of a tag that `schedule="week"` decides. */
export async function weeklyOf(tag) {
  const game = (await descriptors()).find(({ rules }) => rules.name === tag);
  return [...new Set(game?.rules.week.match(/\w+(?==)/g))];
}
