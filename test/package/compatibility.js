// Fails if the source or the demo uses something that a browser in package.json's `browserslist`
// lacks, going by MDN's compatibility data. It reads styles with CSSTree, and scripts by their types.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse, walk } from 'css-tree';
import ts from 'typescript';
import { sourceFiles } from '../../src/build/sources.mjs';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const FLOOR = JSON.parse(readFileSync('package.json')).browserslist.map((each) =>
  each.split(' >= '),
);

/** The code does without these where they are missing. docs/host-pages.md says what a reader loses. */
const OPTIONAL = new Set([
  'CanvasRenderingContext2D.imageSmoothingQuality',
  'CustomStateSet.add',
  'CustomStateSet.clear',
  'CustomStateSet.has',
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  'ElementInternals.states',
  'IdleDeadline.timeRemaining',
  'Navigator.share',
  'new ClipboardItem',
  'Clipboard.write',
  'align-content: safe',
  'content-visibility',
  'forced-color-adjust',
  'scrollbar-width',
  'text-wrap',
]);

const faults = new Set();

/** `prefixes` are those with which the same rule says the same thing. */
function check(file, name, feature, prefixes = []) {
  if (!feature?.__compat || OPTIONAL.has(name)) return;
  for (const [browser, oldest] of FLOOR) {
    const isThere = ({ version_added: added, prefix, flags, alternative_name: alias }) =>
      parseFloat(String(added).replace('≤', '')) <= +oldest &&
      !flags &&
      !alias &&
      (!prefix || prefixes.includes(prefix));
    if (![feature.__compat.support[browser]].flat().some(isThere)) {
      faults.add(`${file}: ${browser} ${oldest} lacks ${name}`);
    }
  }
}

function checkStyles(file, text) {
  walk(parse(text, { parseCustomProperty: true }), function ({ type, name, property, unit }) {
    if (type === 'Atrule' && name === 'supports') return walk.skip;
    const declared = property ?? this.declaration?.property;
    const siblings = this.block?.children.toArray() ?? [];
    const isTwinned = siblings.some((each) => each.property === `-webkit-${declared}`);
    if (type === 'Declaration') {
      check(file, property, css.properties[property], isTwinned ? ['-webkit-'] : []);
    }
    // A font that is missing gives way to the next one.
    if (
      type === 'Identifier' &&
      !isTwinned &&
      declared !== 'font-family' &&
      !OPTIONAL.has(declared)
    ) {
      check(file, `${declared}: ${name}`, css.properties[declared]?.[name]);
    }
    if (type.startsWith('Pseudo') && !name.startsWith('-'))
      check(file, `:${name}`, css.selectors[name]);
    if (type === 'NestingSelector') check(file, '&', css.selectors.nesting);
    if (type === 'Atrule') check(file, `@${name}`, css['at-rules'][name]);
    if (type === 'Function') check(file, `${name}()`, css.types[name] ?? css.types.color[name]);
    if (type === 'Dimension') check(file, unit, css.types.length[unit]);
  });
}

/** The names of a type and of all that it extends. MDN files a mixin's members under those who use it. */
const namesOf = (type) => [
  type.symbol?.name.replace(/^Readonly|Constructor$/, ''),
  ...(type.types ?? (type.target ?? type).getBaseTypes() ?? []).flatMap(namesOf),
];

const files = sourceFiles().filter((file) => !file.startsWith('src/server/'));
const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
const program = ts.createProgram(
  files.filter((file) => file.endsWith('.ts')),
  options,
);
const checker = program.getTypeChecker();

function checkScript(file, node) {
  if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'css') {
    checkStyles(file, node.template.getText().slice(1, -1));
  }
  if (ts.isPropertyAccessExpression(node)) {
    const member = node.name.text;
    const declared = checker.getSymbolAtLocation(node)?.declarations?.[0].getSourceFile();
    if (declared && program.isSourceFileDefaultLibrary(declared)) {
      const type = checker.getApparentType(
        checker.getTypeAtLocation(node.expression).getNonNullableType(),
      );
      for (const owner of [node.expression.getText(), ...namesOf(type)]) {
        const members = Object.hasOwn(api, owner) ? api[owner] : javascript.builtins[owner];
        check(file, `${owner}.${member}`, members?.[member] ?? members?.[`${member}_static`]);
      }
    }
  }
  if (ts.isNewExpression(node)) {
    const name = node.expression.getText();
    check(
      file,
      `new ${name}`,
      api[name]?.[name] ?? javascript.builtins.Intl[name.replace('Intl.', '')],
    );
  }
  ts.forEachChild(node, (child) => checkScript(file, child));
}

for (const file of [...files, 'demo/blog.css']) {
  if (file.endsWith('.css')) checkStyles(file, readFileSync(file, 'utf8'));
  if (file.endsWith('.ts')) checkScript(file, program.getSourceFile(file));
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.size ? 1 : 0;
