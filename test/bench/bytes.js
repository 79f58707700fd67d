// Where each bundle's bytes are. The code that each part puts in the bundle is minified and
// gzipped alone, and those sizes are scaled to add up to the bundle's own.

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { rollup } from 'rollup';
import configs from '../../rollup.config.mjs';
import { report } from './report.js';

const BUNDLES = ['mine-field', 'bubble-grid', 'klondike-table', 'pastimes'];
const PARTS = {
  Lit: /node_modules/,
  'Shared engine': /engine\/[^/]+$/,
  'Rules and solvers': /engine\//,
  'Session and features': /(session|features)\//,
  'Views and art': /views\//,
  'Frame, menu and tags': /elements\//,
  Languages: /locales\//,
};
const gzipped = (code) => gzipSync(code, { level: 9 }).length;

for (const name of BUNDLES) {
  const config = configs.find(({ output }) => output.file === `dist/${name}.js`);
  const { output } = await (await rollup(config)).generate(config.output);
  const code = {};
  for (const [id, module] of Object.entries(output[0].modules)) {
    const part = Object.keys(PARTS).find((each) => PARTS[each].test(id.replaceAll('\\', '/')));
    if (part) code[part] = `${code[part] ?? ''}${module.code ?? ''}\n`;
  }
  const sizes = Object.entries(code).map(([part, text]) => [
    part,
    gzipped(transformSync(text, { minify: true }).code),
  ]);
  const scale =
    gzipped(readFileSync(config.output.file)) / sizes.reduce((sum, [, size]) => sum + size, 0);
  report(
    `The bytes of ${name}.js`,
    sizes.map(([part, size]) => [part, `${((size * scale) / 1000).toFixed(1)} kB`]),
  );
}
