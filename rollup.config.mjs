// Bundles what `tsc` has written to dist/lib into self-contained classic scripts, the loader's
// folder, and the files for each host.

import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';
import { builderConstants } from './demo/builder/build.mjs';
import { GAME_TAGS, LANGUAGES, namesByTag } from './src/hosts/catalogue.mjs';
import { inlineInPage } from './src/hosts/embed/build.mjs';
import { cutIntoParts, loaderConstants, partsInput } from './src/hosts/loader/build.mjs';
import { emitShortcode } from './src/hosts/hugo/build.mjs';
import { packPlugin } from './src/hosts/wordpress/build.mjs';

const LIT_NOTICE =
  '/*! Includes Lit. Copyright 2017 Google LLC. SPDX-License-Identifier: BSD-3-Clause */';

function* nodesOf(node) {
  if (node.type) yield node;
  for (const child of Object.values(node)) {
    if (child && typeof child === 'object') yield* nodesOf(child);
  }
}

const minifyCss = (css) =>
  transformSync(css, {
    loader: 'css',
    minify: true,
    target: ['chrome111', 'firefox115', 'safari16.4'],
  }).code.trim();

/** A run of white space shrinks to one space and no further, since between words it shows. */
const minifyMarkup = (markup) =>
  markup
    .replace(/\s+/g, ' ')
    .replace(/ (\/?>)/g, (whole, end, at) => (at === 0 && end === '/>' ? whole : end));

/** Minifies the text of Lit's `css`, `html` and `svg` templates. */
const minifyTemplates = {
  name: 'minify-templates',
  transform(code, id) {
    if (id.includes('node_modules') || !id.endsWith('.js')) return null;
    const edits = [...nodesOf(this.parse(code))]
      .filter((node) => node.type === 'TaggedTemplateExpression')
      .filter(({ tag }) => ['css', 'html', 'svg'].includes(tag.name))
      .flatMap(({ tag, quasi: { quasis } }) => {
        if (tag.name !== 'css') return quasis.map((part) => [part, minifyMarkup]);
        return quasis.length === 1 ? [[quasis[0], minifyCss]] : [];
      })
      .sort(([a], [b]) => b.start - a.start);
    for (const [{ start, end }, minify] of edits) {
      code = code.slice(0, start) + minify(code.slice(start, end)) + code.slice(end);
    }
    return code;
  },
};

/** Under `trusted-types lit-html` a second policy of that name throws, so all bundles share one. */
const sharePolicy = {
  name: 'share-policy',
  transform(code, id) {
    if (!/lit-html[\\/]lit-html\.js$/.test(id)) return null;
    const shared = code.replace(
      /\w+\.createPolicy\("lit-html",\{[^}]*\}\)/,
      '(globalThis[Symbol.for("pastimes.policy.1")]??=$&)',
    );
    return shared === code ? this.error('Lit no longer creates its policy as expected.') : shared;
  },
};

/** Gives values to the names that a source file only declares. */
const fillIn = (constants) => ({
  name: 'fill-in',
  async intro() {
    const entries = Object.entries(await constants());
    return entries.map(([name, value]) => `const ${name} = ${JSON.stringify(value)};`).join('');
  },
});

const build = (input, output, plugins, preamble) => ({
  input,
  output: { generatedCode: 'es2015', ...output },
  preserveEntrySignatures: false,
  onwarn(warning) {
    if (warning.code !== 'THIS_IS_UNDEFINED') throw new Error(warning.message);
  },
  plugins: [
    nodeResolve({ browser: true, exportConditions: ['production'] }),
    minifyTemplates,
    sharePolicy,
    ...plugins,
    terser({
      ecma: 2022,
      compress: { passes: 2 },
      // Pure ASCII reads the same in a page of any encoding.
      format: { ascii_only: true, comments: false, preamble },
    }),
  ],
});

/** The semicolon guards against an optimiser that joins this script to one that lacks its last. */
const bundle = (input, name, { hasLit = true, plugins = [] } = {}) =>
  build(
    input,
    { file: `dist/${name}.js`, format: 'iife', exports: 'none', inlineDynamicImports: true },
    plugins,
    `${hasLit ? LIT_NOTICE : ''};`,
  );

const host = (path, name, ...plugins) =>
  bundle(`dist/lib/hosts/${path}.js`, name, { hasLit: false, plugins });

const PARTS = {
  dir: 'dist/auto',
  format: 'cjs',
  chunkFileNames: '[name].js',
  esModule: false,
  strict: false,
  minifyInternalExports: true,
  generatedCode: { preset: 'es2015', symbols: false },
};

// In this order: the later ones take in what the earlier ones have written.
export default [
  bundle('dist/lib/index.js', 'pastimes', { plugins: [emitShortcode] }),
  ...GAME_TAGS.map((tag) => bundle(`dist/lib/elements/${tag}/index.js`, tag)),
  ...LANGUAGES.map((code) =>
    bundle(`dist/lib/locales/${code}.js`, `locale-${code}`, { hasLit: false }),
  ),
  build(partsInput(), PARTS, [cutIntoParts(LIT_NOTICE)]),
  host('loader/loader', 'auto/pastimes', fillIn(loaderConstants)),
  host(
    'embed/embed',
    'embed',
    fillIn(() => ({ EVENTS_BY_TAG: namesByTag('events') })),
    inlineInPage,
  ),
  host('wordpress/block', 'block', packPlugin),
  bundle('dist/demo/lib/app.js', 'demo/builder', { plugins: [fillIn(builderConstants)] }),
];
