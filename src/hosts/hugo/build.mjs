import { readFileSync } from 'node:fs';
import { namesByTag } from '../catalogue.mjs';

/** A Rollup plugin that writes the shortcode, with the tags and their attributes filled in. */
export const emitShortcode = {
  name: 'emit-shortcode',
  generateBundle() {
    const entries = Object.entries(namesByTag('attributes')).map(
      ([tag, names]) => `\n  "${tag}" (split "${names.join(' ')}" " ")`,
    );
    const template = readFileSync('src/hosts/hugo/pastimes.html', 'utf8');
    const source = template.replace(' ATTRIBUTES_BY_TAG', entries.join(''));
    this.emitFile({ type: 'asset', fileName: 'hugo/pastimes.html', source });
  },
};
