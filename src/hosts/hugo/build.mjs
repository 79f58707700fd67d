import { readFileSync } from 'node:fs';
import { GAME_TAGS, LANGUAGES, namesByTag } from '../../build/catalogue.mjs';

const quoted = (texts) => texts.map((text) => JSON.stringify(text)).join(' ');
const pairs = (entries) => entries.map(([key, texts]) => `\n  "${key}" (slice ${quoted(texts)})`);

/** The words of the link that stands in for a game, and for a diagram, are those of the WordPress plugin. */
function linksIn(language) {
  const { play, see } = JSON.parse(readFileSync(`src/hosts/wordpress/messages/${language}.json`));
  return [language, [play, see]];
}

/** A Rollup plugin that writes the shortcode, with the tags, attributes and languages filled in. */
export const emitShortcode = {
  name: 'emit-shortcode',
  generateBundle() {
    const source = readFileSync('src/hosts/hugo/pastimes.html', 'utf8')
      .replace(' ATTRIBUTES_BY_TAG', pairs(Object.entries(namesByTag('attributes'))).join(''))
      .replace(' LINKS_BY_LANGUAGE', pairs(['en', ...LANGUAGES].map(linksIn)).join(''))
      .replace('GAME_TAGS', GAME_TAGS.join('|'));
    this.emitFile({ type: 'asset', fileName: 'hugo/pastimes.html', source });
  },
};
