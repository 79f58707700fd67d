import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { descriptors, FETCHED_LANGUAGES, namesByTag, TAGS } from '../../build/catalogue.mjs';
import { forInlining } from '../../build/plugins.mjs';

/** Writes the games, every language and its own script into the iframe page, under a policy that runs no other. */
export const inlineInPage = {
  name: 'inline-in-page',
  generateBundle(_, files) {
    const names = ['pastimes', ...FETCHED_LANGUAGES.map((code) => `locale-${code}`)];
    const games = names.map((name) => readFileSync(`dist/${name}.js`, 'utf8')).join('');
    const script = forInlining(games + files['embed.js'].code);
    const digest = createHash('sha256').update(script).digest('base64');
    const source = readFileSync('src/hosts/embed/embed.html', 'utf8')
      .replace('SCRIPT_DIGEST', `sha256-${digest}`)
      .replace('<script></script>', () => `<script>${script}</script>`);
    delete files['embed.js'];
    this.emitFile({ type: 'asset', fileName: 'embed.html', source });
  },
};

/** @returns {Promise<object>} The values of the names that embed.ts declares. */
export async function embedConstants() {
  const games = await descriptors();
  // The day's list has no other games to tell of in a frame of its own.
  const tags = TAGS.filter((tag) => !tag.startsWith('pastimes-'));
  const names = tags.map((tag) => {
    const { prefix, messages } = games.find(({ prefix }) => prefix.startsWith(tag.split('-')[0]));
    return [tag, [`${prefix}.name`, messages[`${prefix}.name`]]];
  });
  return {
    EVENTS_BY_TAG: Object.fromEntries(tags.map((tag) => [tag, namesByTag('events')[tag]])),
    NAMES_BY_TAG: Object.fromEntries(names),
  };
}
