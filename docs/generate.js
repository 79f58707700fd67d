// Writes custom-elements.json from the source's JSDoc, and the docs' reference tables from that.
// With --check it writes nothing, and fails if any of them is stale.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { format, resolveConfig } from 'prettier';
import { TAGS } from '../src/build/catalogue.mjs';

/** What elements have in common, and the page that says so. */
const BASES = {
  GameElement: { source: 'src/elements/game/game-element.ts', page: 'elements.md' },
  DiagramElement: { source: 'src/elements/diagram/diagram-element.ts', page: 'diagrams.md' },
};
const REFERENCE = /(?<=<!-- reference -->)[^]*(?=<!-- \/reference -->)/;
const read = (path) =>
  existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : '';

function analyse() {
  const sources = [
    ...Object.values(BASES).map(({ source }) => source),
    ...TAGS.flatMap((tag) => [`src/elements/${tag}/element.ts`, `src/elements/${tag}/index.ts`]),
  ];
  const manifest = create({
    modules: sources.map((path) =>
      ts.createSourceFile(path, read(path), ts.ScriptTarget.ES2022, true),
    ),
    plugins: litPlugin(),
  });
  const declarations = manifest.modules.flatMap((module) => module.declarations);
  for (const declaration of declarations) {
    const base = declarations.find(({ name }) => name === declaration.superclass?.name);
    declaration.members = declaration.members?.filter(({ name }) => !name.startsWith('#'));
    if (!base) continue;
    // The analyser passes attributes, members and events down to a subclass, and not all the rest.
    for (const list of ['slots', 'cssParts', 'cssProperties', 'cssStates']) {
      const own = declaration[list] ?? [];
      const inherited = (base[list] ?? []).filter(
        ({ name }) => !own.some((each) => each.name === name),
      );
      const inheritedFrom = { name: base.name, module: BASES[base.name].source };
      declaration[list] = [...own, ...inherited.map((entry) => ({ ...entry, inheritedFrom }))];
    }
  }
  for (const module of manifest.modules) {
    // The analyser lists interfaces and type exports as if they were values.
    module.declarations = module.declarations.filter(({ kind }) => kind === 'class');
    module.exports = module.exports.filter(({ name }) =>
      declarations.some((each) => each.kind === 'class' && each.name === name),
    );
    const element = declarations.find(
      ({ tagName }) => module.path === `src/elements/${tagName}/index.ts`,
    );
    if (!element) continue;
    const declaration = {
      name: element.name,
      module: `src/elements/${element.tagName}/element.ts`,
    };
    module.exports.push({ kind: 'custom-element-definition', name: element.tagName, declaration });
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
  const { name, tagName, superclass } = declaration;
  const path = `docs/${tagName ? `${tagName}.md` : BASES[name].page}`;
  const kind = superclass.name === 'GameElement' ? 'game' : 'diagram';
  const common = BASES[superclass.name]
    ? `The tables below add to [what every ${kind} has](${BASES[superclass.name].page}).\n\n`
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
