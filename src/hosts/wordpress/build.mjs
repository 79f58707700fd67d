// Packs the plugin. Its catalogue comes from the manifest and the games' own declarations, so a
// new tag or attribute needs no edit in this folder. The translations in `messages/` are
// model-written; an attribute without a label there shows its name.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { lexer } from 'css-tree';
import { strToU8, zipSync } from 'fflate';
import { COMMON_OPTIONS } from '../../../dist/lib/session/options.js';
import { descriptors, messagesIn, namesByTag, weeklyOf } from '../../build/catalogue.mjs';
import { builderPage } from '../../builder/build.mjs';

const HERE = 'src/hosts/wordpress';
const read = (path) => readFileSync(path, 'utf8');

function describe(tag, attributes, game) {
  const own = { ...game?.rules.settings, ...game?.rules.options };
  const fields = attributes.map((name) => {
    const { choices, labels, range } = own[name] ?? COMMON_OPTIONS[name] ?? {};
    return [name, { choices, labels, range, isOwn: name in own }];
  });
  return { title: game ? `${game.prefix}.name` : `tag.${tag}`, fields: Object.fromEntries(fields) };
}

/** The plugin's own words, with the names that the games have for themselves and their settings. */
async function wordsIn(language) {
  const all = Object.entries(await messagesIn(language));
  const names = all.filter(([key]) => /^(setting|value)\.|\.name$|^assisted$/.test(key));
  return { ...Object.fromEntries(names), ...JSON.parse(read(`${HERE}/messages/${language}.json`)) };
}

async function catalogue(version) {
  const games = await descriptors();
  const tags = {};
  for (const [tag, names] of Object.entries(namesByTag('attributes'))) {
    // The plugin puts a leaderboard below each game that has scores.
    if (tag === 'pastimes-scores') continue;
    tags[tag] = describe(
      tag,
      names,
      games.find(({ rules }) => rules.name === tag),
    );
    for (const name of await weeklyOf(tag)) tags[tag].fields[name].isWeekly = true;
  }
  const messages = {};
  for (const file of readdirSync(`${HERE}/messages`)) {
    const language = file.replace('.json', '');
    messages[language] = await wordsIn(language);
  }
  const colors = lexer.getType('named-color').syntax.terms.map(({ name }) => name);
  return JSON.stringify({ version, tags, messages, colors });
}

/** The plugin's scripts besides the block's, which are bundled before it. */
export const PLUGIN_SCRIPTS = ['contest', 'counts', 'entries', 'settings'];
const scripts = {};

/** A Rollup plugin that takes a bundle for the zip, in place of writing it. */
export const holdForPlugin = {
  name: 'hold-for-plugin',
  generateBundle(_, bundle) {
    for (const [name, { code }] of Object.entries(bundle)) {
      scripts[name] = code;
      delete bundle[name];
    }
  },
};

/** A Rollup plugin that zips all of the plugin. */
export const packPlugin = {
  name: 'pack-plugin',
  async generateBundle(_, bundle) {
    const { version } = JSON.parse(read('package.json'));
    // Browsers must not keep a loader whose folder has been replaced.
    const digest = createHash('sha256')
      .update(read('dist/auto/pastimes.js'))
      .digest('hex')
      .slice(0, 8);
    const files = {
      ...scripts,
      'block.js': bundle['block.js'].code,
      'builder.html': builderPage(),
      'catalogue.json': await catalogue(`${version}-${digest}`),
    };
    for (const name of readdirSync('dist/auto')) files[`auto/${name}`] = read(`dist/auto/${name}`);
    for (const name of readdirSync(HERE).filter((name) => /\.(php|txt)$/.test(name))) {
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
