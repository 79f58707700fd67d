// Writes custom-elements.json from the source's JSDoc, and the docs' reference tables from that.
// With --check it writes nothing, and fails if any of them is stale.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { format, resolveConfig } from 'prettier';
import { TAGS } from '../src/hosts/catalogue.mjs';

const REFERENCE = /(?<=<!-- reference -->)[^]*(?=<!-- \/reference -->)/;
const read = (path) =>
  existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : '';

function analyse() {
  const sources = [
    'src/elements/game-element.ts',
    ...TAGS.flatMap((tag) => [`src/elements/${tag}/element.ts`, `src/elements/${tag}/index.ts`]),
  ];
  const manifest = create({
    modules: sources.map((path) =>
      ts.createSourceFile(path, read(path), ts.ScriptTarget.ES2022, true),
    ),
    plugins: litPlugin(),
  });
  const declarations = manifest.modules.flatMap((module) => module.declarations);
  const base = declarations.find(({ name }) => name === 'GameElement');
  for (const declaration of declarations) {
    declaration.members = declaration.members?.filter(({ name }) => !name.startsWith('#'));
    // The analyser passes attributes, members and events down to a subclass, and not all the rest.
    for (const list of ['slots', 'cssParts', 'cssProperties', 'cssStates']) {
      const own = declaration[list] ?? [];
      const inherited = base[list].filter(({ name }) => !own.some((each) => each.name === name));
      const inheritedFrom = { name: base.name, module: sources[0] };
      declaration[list] = [...own, ...inherited.map((entry) => ({ ...entry, inheritedFrom }))];
    }
  }
  // The manifest describes the package, where each module lies in dist/lib.
  return JSON.parse(
    JSON.stringify(manifest).replace(/"\/?src\/([^"]+)\.[jt]s"/g, '"dist/lib/$1.js"'),
  );
}

function table(title, entries = [], nameOf = ({ name }) => name) {
  const rows = entries
    .filter(({ inheritedFrom }) => !inheritedFrom)
    .map((entry) => {
      const name = nameOf(entry) ? `\`${nameOf(entry)}\`` : '(unnamed)';
      return `| ${name} | ${entry.description.replace(/\s+/g, ' ').replaceAll('|', '\\|')} |`;
    });
  return rows.length ? `## ${title}\n\n| Name | Meaning |\n| - | - |\n${rows.join('\n')}\n\n` : '';
}

function reference({ attributes, members, events, slots, cssParts, cssProperties, cssStates }) {
  const signature = ({ name, parameters = [] }) =>
    `${name}(${parameters.map((each) => each.name).join(', ')})`;
  return [
    table('Attributes', attributes),
    table(
      'Properties',
      members.filter(({ kind, attribute }) => kind === 'field' && !attribute),
    ),
    table(
      'Methods',
      members.filter(({ kind }) => kind === 'method'),
      signature,
    ),
    table('Events', events),
    table('Slots', slots),
    table('Parts', cssParts),
    table('Custom properties', cssProperties),
    table('States', cssStates),
  ].join('');
}

const manifest = analyse();
const files = new Map([['custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`]]);
for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
  const path = `docs/${declaration.tagName ?? 'elements'}.md`;
  const common = declaration.tagName
    ? 'The tables below add to [what every element has](elements.md).\n\n'
    : '';
  const text = read(path).replace(REFERENCE, () => `\n\n${common}${reference(declaration)}`);
  files.set(path, await format(text, { ...(await resolveConfig(path)), filepath: path }));
}

const stale = [...files].filter(([path, text]) => read(path) !== text);
if (!process.argv.includes('--check')) {
  for (const [path, text] of stale) writeFileSync(path, text);
} else if (stale.length) {
  console.error(`Stale: ${stale.map(([path]) => path).join(', ')}. Run: npm run generate`);
  process.exit(1);
}
