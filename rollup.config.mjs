// Bundles what `tsc` has written to dist/lib into self-contained classic scripts.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import json from '@rollup/plugin-json';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';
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

/** Writes the games and its own script into the iframe page, under a policy that runs no other. */
const inlineInPage = {
  name: 'inline-in-page',
  generateBundle(_, files) {
    const games = readFileSync('dist/pastimes.js', 'utf8');
    const script = (games + files['embed.js'].code).replace(/<(?=\/script|!--)/g, '\\x3c');
    const digest = createHash('sha256').update(script).digest('base64');
    const source = readFileSync('src/hosts/embed/embed.html', 'utf8')
      .replace('SCRIPT_DIGEST', `sha256-${digest}`)
      .replace('<script></script>', () => `<script>${script}</script>`);
    delete files['embed.js'];
    this.emitFile({ type: 'asset', fileName: 'embed.html', source });
  },
};

const bundle = (input, name, { hasLit = true, plugins = [] } = {}) => ({
  input,
  output: { file: `dist/${name}.js`, format: 'iife', generatedCode: 'es2015', exports: 'none' },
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
      compress: { passes: 3 },
      // Pure ASCII reads the same in a page of any encoding. The semicolon guards against an
      // optimiser that joins this script to one that lacks its last.
      format: { ascii_only: true, comments: false, preamble: `${hasLit ? LIT_NOTICE : ''};` },
    }),
  ],
});

const languages = readdirSync('src/locales').map((file) => file.replace('.ts', ''));

export default [
  bundle('dist/lib/index.js', 'pastimes', { plugins: [emitShortcode] }),
  ...readdirSync('src/elements').map((tag) => bundle(`dist/lib/elements/${tag}/index.js`, tag)),
  ...languages.map((code) =>
    bundle(`dist/lib/locales/${code}.js`, `locale-${code}`, { hasLit: false }),
  ),
  bundle('dist/lib/hosts/embed/embed.js', 'embed', { hasLit: false, plugins: [inlineInPage] }),
  bundle('dist/lib/hosts/wordpress/block.js', 'block', { hasLit: false, plugins: [packPlugin] }),
  bundle('demo/builder/builder.js', 'demo/builder', { plugins: [json()] }),
];
