// What the build tells the builder of each tag. It all comes from the manifest and the games' own
// declarations, so a new attribute or custom property needs no edit in this folder.

import { readFileSync } from 'node:fs';
import {
  commonSettings,
  descriptors,
  elements,
  FETCHED_LANGUAGES,
  LANGUAGES,
  messagesIn,
  weeklyOf,
} from '../build/catalogue.mjs';
import { forInlining } from '../build/plugins.mjs';

const { COMMON_OPTIONS } = await commonSettings();

/** The names that settings and their values have in the games' menus and in the WordPress block. */
async function names() {
  const block = JSON.parse(readFileSync('src/hosts/wordpress/messages/en.json', 'utf8'));
  const all = Object.entries({ ...block, ...(await messagesIn('en')) });
  return Object.fromEntries(all.filter(([key]) => /^(setting|value)\./.test(key)));
}

function describe({ attributes, cssProperties = [], events }, rules) {
  const tables = [
    ['rule', rules?.settings ?? {}],
    ['option', { ...rules?.options, ...COMMON_OPTIONS }],
    ['other', { lang: { choices: ['en', ...LANGUAGES] }, loading: { choices: ['lazy', 'eager'] } }],
  ];
  return {
    attributes: attributes.map(({ name, description }) => {
      const [kind, table] = tables.find(([, each]) => name in each) ?? ['other', {}];
      const { choices, range, default: usual, fixesDeal, covers = [] } = table[name] ?? {};
      const replaces = fixesDeal ? ['seed', ...covers] : undefined;
      return { name, description, kind, choices: choices?.map(String), range, usual, replaces };
    }),
    properties: cssProperties.map(({ name, description }) => ({ name, description })),
    events: events.map(({ name }) => name),
  };
}

export async function builderConstants() {
  const games = await descriptors();
  const built = elements().filter(({ tagName }) => !tagName.startsWith('pastimes-'));
  const tags = {};
  for (const element of built) {
    const { tagName } = element;
    const game = games.find(({ rules }) => rules.name === tagName);
    const titles = {};
    for (const code of game ? LANGUAGES : [])
      titles[code] = (await messagesIn(code))[`${game.prefix}.name`];
    tags[tagName] = { ...describe(element, game?.rules), weekly: await weeklyOf(tagName), titles };
  }
  return {
    CATALOGUE: {
      tags,
      names: await names(),
      languages: LANGUAGES,
      extraLanguages: FETCHED_LANGUAGES,
    },
  };
}

/** @type {import('rollup').Plugin} Writes the builder's styles beside its script. */
export const emitBuilderStyles = {
  name: 'emit-builder-styles',
  generateBundle() {
    const sheets = ['page', 'controls', 'boards', 'builder'].map(
      (name) => `src/builder/${name}.css`,
    );
    const source = sheets.map((file) => readFileSync(file, 'utf8')).join('');
    this.emitFile({ type: 'asset', fileName: 'builder.css', source });
  },
};

const TYPES = { js: 'text/javascript', html: 'text/html', zip: 'application/zip' };

/**
 * The builder as one page that needs no other file.
 *
 * @param {string[]} downloads Paths in dist/ for it to hold, besides the languages that its preview needs.
 * @returns {string}
 */
export function builderPage(downloads = []) {
  const read = (path) => readFileSync(`dist/${path}`, 'utf8');
  const held = [
    ...new Set([...FETCHED_LANGUAGES.map((code) => `locale-${code}.js`), ...downloads]),
  ].map((path) => {
    const data = `${TYPES[path.split('.').at(-1)]};base64,${readFileSync(`dist/${path}`, 'base64')}`;
    return `<meta name="file:${path}" content="data:${data}">`;
  });
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pastimes builder</title><link rel="icon" href="data:,">${held.join('\n')}
<style>${read('demo/builder.css')}</style>
<main><noscript>The builder needs JavaScript.</noscript><embed-builder></embed-builder></main>
<script>${forInlining(read('pastimes.js') + read('demo/builder.js'))}</script></html>`;
}
