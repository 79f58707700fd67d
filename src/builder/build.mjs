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
} from '../build/catalogue.mjs';

const { COMMON_OPTIONS, CONTROLS } = await commonSettings();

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
  const tags = elements().map((element) => [
    element.tagName,
    describe(element, games.find(({ rules }) => rules.name === element.tagName)?.rules),
  ]);
  return {
    CATALOGUE: {
      tags: Object.fromEntries(tags),
      names: await names(),
      controls: CONTROLS,
      extraLanguages: FETCHED_LANGUAGES,
    },
  };
}

/** @type {import('rollup').Plugin} Writes the builder's styles beside its script. */
export const emitBuilderStyles = {
  name: 'emit-builder-styles',
  generateBundle() {
    const sheets = ['controls', 'boards', 'builder'].map((name) => `src/builder/${name}.css`);
    const source = sheets.map((file) => readFileSync(file, 'utf8')).join('');
    this.emitFile({ type: 'asset', fileName: 'builder.css', source });
  },
};
