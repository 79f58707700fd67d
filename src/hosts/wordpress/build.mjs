// Packs the plugin. Its catalogue comes from the manifest and the games' own declarations, so a
// new tag or attribute needs no edit in this folder. The translations in `messages/` are
// model-written; an attribute without a label there shows its name.

import { readdirSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { bubblesMessages } from '../../../dist/lib/elements/bubble-grid/messages.js';
import { klondikeMessages } from '../../../dist/lib/elements/klondike-table/messages.js';
import { minesMessages } from '../../../dist/lib/elements/mine-field/messages.js';
import { bubbles, klondike, mines } from '../../../dist/lib/engine/index.js';
import { COMMON_OPTIONS } from '../../../dist/lib/shell/cosmetics.js';
import { localeRegistry } from '../../../dist/lib/shell/locale-registry.js';
import { shellMessages } from '../../../dist/lib/shell/messages.js';
import { attributesByTag } from '../manifest.mjs';

const HERE = 'src/hosts/wordpress';
const read = (path) => readFileSync(path, 'utf8');

function describe(tag, attributes) {
  const [prefix, rules] = Object.entries({ mines, klondike, bubbles }).find(
    ([, { name }]) => name === tag,
  );
  const own = { ...rules.settings, ...rules.options };
  const fields = attributes.map((name) => {
    const { choices, range } = own[name] ?? COMMON_OPTIONS[name] ?? {};
    return [name, { choices, range, isOwn: name in own }];
  });
  return { title: `${prefix}.name`, fields: Object.fromEntries(fields) };
}

/** The plugin's own words, with the names that the games have for themselves and their settings. */
async function messagesIn(language) {
  if (language !== 'en') await import(`../../../dist/lib/locales/${language}.js`);
  const games = localeRegistry().locales.get(language) ?? {
    ...shellMessages,
    ...minesMessages,
    ...klondikeMessages,
    ...bubblesMessages,
  };
  const names = Object.entries(games).filter(([key]) => /^(setting|value)\.|\.name$/.test(key));
  return { ...Object.fromEntries(names), ...JSON.parse(read(`${HERE}/messages/${language}.json`)) };
}

async function catalogue(version) {
  const tags = Object.entries(attributesByTag()).map(([tag, names]) => [tag, describe(tag, names)]);
  const messages = {};
  for (const file of readdirSync(`${HERE}/messages`)) {
    const language = file.replace('.json', '');
    messages[language] = await messagesIn(language);
  }
  return JSON.stringify({ version, tags: Object.fromEntries(tags.reverse()), messages });
}

/** A Rollup plugin that puts the block's bundle in the zip, with all the rest. */
export const packPlugin = {
  name: 'pack-plugin',
  async generateBundle(_, bundle) {
    const { version } = JSON.parse(read('package.json'));
    const files = {
      'block.js': bundle['block.js'].code,
      'catalogue.json': await catalogue(version),
      'pastimes.js': read('dist/pastimes.js'),
    };
    for (const name of readdirSync(HERE).filter((name) => name.endsWith('.php'))) {
      files[name] = read(`${HERE}/${name}`).replace('PACKAGE_VERSION', version);
    }
    const entries = Object.entries(files).map(([name, text]) => [
      `pastimes/${name}`,
      strToU8(text),
    ]);
    delete bundle['block.js'];
    const source = zipSync(Object.fromEntries(entries));
    this.emitFile({ type: 'asset', fileName: 'pastimes-wordpress.zip', source });
  },
};
