// Bundles what has been compiled to dist/lib into self-contained classic scripts, the loader's
// folder, and the files for each host. `npm run build` does both steps.

import { nodeResolve } from '@rollup/plugin-node-resolve';
import { GAME_TAGS, LANGUAGES } from './src/build/catalogue.mjs';
import {
  emitMessagesTemplate,
  fillIn,
  gather,
  minify,
  minifyTemplates,
  sharePolicy,
} from './src/build/plugins.mjs';
import { builderConstants, emitBuilderStyles } from './src/builder/build.mjs';
import { writeDownloads } from './src/hosts/downloads/build.mjs';
import { embedConstants, inlineInPage } from './src/hosts/embed/build.mjs';
import { emitShortcode } from './src/hosts/hugo/build.mjs';
import {
  cutIntoParts,
  entryConstants,
  finishEntry,
  kitConstants,
  loaderConstants,
  PARTS,
} from './src/hosts/loader/build.mjs';
import { holdForPlugin, packPlugin, PLUGIN_SCRIPTS } from './src/hosts/wordpress/build.mjs';

const resolve = nodeResolve({ browser: true, exportConditions: ['production'] });

const build = ({ input, output, preserveEntrySignatures = false }, ...plugins) => ({
  input,
  output: { generatedCode: { preset: 'es2015', symbols: false }, ...output },
  preserveEntrySignatures,
  cache: false,
  onwarn(warning) {
    throw new Error(warning.message);
  },
  plugins: [gather, resolve, minifyTemplates, sharePolicy, ...plugins, minify],
});

const bundle = (module, name, ...plugins) =>
  build(
    {
      input: `dist/lib/${module}.js`,
      output: {
        file: `dist/${name}.js`,
        format: 'iife',
        exports: 'none',
        inlineDynamicImports: true,
      },
    },
    ...plugins,
  );

// In this order: the later ones take in what the earlier ones have written.
export default [
  bundle('index', 'pastimes', emitShortcode, emitMessagesTemplate),
  ...GAME_TAGS.map((tag) => bundle(`elements/${tag}/index`, tag)),
  ...LANGUAGES.map((code) => bundle(`locales/${code}`, `locale-${code}`)),
  build(PARTS, cutIntoParts),
  bundle('hosts/loader/loader', 'auto/pastimes', fillIn(loaderConstants), finishEntry()),
  ...GAME_TAGS.map((tag) =>
    bundle(
      'hosts/loader/entry',
      `auto/${tag}`,
      fillIn(() => entryConstants(tag)),
      finishEntry(tag),
    ),
  ),
  build(
    {
      input: 'dist/lib/hosts/loader/kit.js',
      output: { file: 'dist/auto/kit.js' },
      preserveEntrySignatures: 'strict',
    },
    fillIn(kitConstants),
  ),
  bundle('hosts/embed/embed', 'embed', fillIn(embedConstants), inlineInPage),
  bundle('builder/app', 'demo/builder', fillIn(builderConstants), emitBuilderStyles),
  ...PLUGIN_SCRIPTS.map((name) => bundle(`hosts/wordpress/${name}`, name, holdForPlugin)),
  bundle('hosts/wordpress/block', 'block', packPlugin, writeDownloads),
];
