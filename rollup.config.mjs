// Bundles what `tsc` has written to dist/lib into self-contained classic scripts, the loader's
// folder, and the files for each host.

import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { builderConstants } from './demo/builder/build.mjs';
import { GAME_TAGS, LANGUAGES, namesByTag } from './src/hosts/catalogue.mjs';
import { inlineInPage } from './src/hosts/embed/build.mjs';
import { cutIntoParts, loaderConstants, partsInput } from './src/hosts/loader/build.mjs';
import { emitShortcode } from './src/hosts/hugo/build.mjs';
import { emitMessagesTemplate } from './src/hosts/messages-template.mjs';
import { packPlugin } from './src/hosts/wordpress/build.mjs';

const LIT_NOTICE =
  '/*! Includes Lit. Copyright 2017 Google LLC. SPDX-License-Identifier: BSD-3-Clause */';

/** Styles with an expression in them are left as they are, since the plugin cannot read them all. */
const minifyTemplates = minifyLiterals({
  include: /[\\/]dist[\\/](demo|lib[\\/](views|elements))[\\/]/,
  failOnError: true,
  options: {
    shouldMinifyCSS: ({ tag, parts }) => tag === 'css' && parts.length === 1,
    // Without it, the shapes of an `svg` template would fall into one another.
    minifyOptions: { keepClosingSlash: true },
  },
});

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
  bundle('dist/lib/index.js', 'pastimes', { plugins: [emitShortcode, emitMessagesTemplate] }),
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
