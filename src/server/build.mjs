// Writes dist/server/: the command for Node, the Worker with its configuration, and the files that both serve.

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const OUT = 'dist/server';

/** @type {(names: string[]) => string} */
const licencesOf = (names) =>
  names.map((name) => `/*! ${name}\n${readFileSync(`node_modules/${name}/LICENSE`)}*/`).join('\n');

/** @returns {Promise<void>} */
export async function buildServer() {
  const common = { bundle: true, format: 'esm', target: 'es2022', charset: 'utf8' };
  await build({
    ...common,
    entryPoints: ['src/server/node/main.ts'],
    outfile: `${OUT}/server.js`,
    platform: 'node',
    external: ['libsql'],
    banner: { js: `#!/usr/bin/env node\n${licencesOf(['hono', '@hono/node-server'])}` },
  });
  await build({
    ...common,
    entryPoints: ['src/server/worker.ts'],
    outfile: `${OUT}/worker.js`,
    banner: { js: licencesOf(['hono']) },
  });
  cpSync('src/server/wrangler.json', `${OUT}/wrangler.json`);
  cpSync('dist/auto', `${OUT}/public/pastimes`, { recursive: true });
  cpSync('dist/embed.html', `${OUT}/public/embed.html`);
  // By this mark, the builder writes the server's address into its snippets.
  const builder = readFileSync('dist/builder.html', 'utf8');
  const marked = builder.replace('<title>', '<meta name="pastimes-server"><title>');
  writeFileSync(`${OUT}/public/builder.html`, marked);
  // Cloudflare reads these two, and does not serve them.
  writeFileSync(`${OUT}/public/_headers`, '/pastimes/*\n  Access-Control-Allow-Origin: *\n');
  writeFileSync(`${OUT}/public/_redirects`, '/ /builder.html\n');
}
