// The server on Node, with its data in one SQLite file.

import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { serve, type HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import type { KitRules } from '../../engine/kit-rules.js';
import { app } from '../app.js';
import { readSites, type Setup } from '../setup.js';
import { createTables, prune, RATES_TABLE } from '../tables.js';
import { importEntries } from './import.js';
import { openFile } from './sqlite.js';

const USAGE = `Usage: pastimes-server --site https://example.com [options]

  --site ADDRESS   A site whose pages may use /scores. Give it once for each site.
  --data FOLDER    Where the database is kept. By default, ./scores.
  --port NUMBER    By default, 8787.
  --host ADDRESS   Where to listen. By default, 127.0.0.1, which only this machine can reach.
  --games FILE     A module that exports the rules of games made with the kit.
  --import FILE    Adds the entries of release 3's scores.jsonl.

/admin opens once PASTIMES_PASSWORD is set in the environment.`;

const OPTIONS = {
  site: { type: 'string', multiple: true },
  data: { type: 'string', default: 'scores' },
  port: { type: 'string', default: '8787' },
  host: { type: 'string', default: '127.0.0.1' },
  games: { type: 'string', multiple: true },
  import: { type: 'string' },
  help: { type: 'boolean' },
} as const;

const PRUNE_MS = 6 * 3_600_000;
/** The parts of the folder have a digest of their content in their names. */
const NEVER_CHANGES = /^\/pastimes\/[\da-f]{8}-/;

async function loadGames(path: string): Promise<KitRules[]> {
  const exported = Object.values<KitRules>(await import(pathToFileURL(path).href)).flat();
  const games = exported.filter((each) => typeof each?.deal === 'function');
  if (!games.length) throw new Error(`${path} exports no game's rules.`);
  return games;
}

function withFiles(setup: Omit<Setup, 'hops'>): Hono<{ Bindings: HttpBindings }> {
  const server = new Hono<{ Bindings: HttpBindings }>();
  server.on('ALL', ['/scores', '/admin/*'], ({ req, env }) => {
    const forwarded = req.header('x-forwarded-for')?.split(',') ?? [];
    const hops = [...forwarded, env.incoming.socket.remoteAddress ?? ''];
    return app.fetch(req.raw, { ...setup, hops });
  });
  server.get('/', (context) => context.redirect('builder.html'));
  server.use(compress(), (context, next) => {
    const age = NEVER_CHANGES.test(context.req.path) ? 31_536_000 : 600;
    context.header('cache-control', `public, max-age=${age}`);
    // A module is fetched with CORS.
    context.header('access-control-allow-origin', '*');
    return next();
  });
  return server.use(serveStatic({ root: fileURLToPath(new URL('public', import.meta.url)) }));
}

function fail({ message, code }: Error & { code?: string }): never {
  const hints: Record<string, string> = {
    SQLITE_BUSY: 'Another server is using this folder.',
    EADDRINUSE: 'Choose another with --port.',
  };
  console.error(`The server cannot start: ${message} ${hints[code ?? ''] ?? ''}`);
  process.exit(1);
}

async function start(): Promise<void> {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(USAGE);
  const sites = readSites(values.site?.join() ?? '');
  if (!sites.length) throw new Error(`it needs --site.\n\n${USAGE}`);
  const games = (await Promise.all((values.games ?? []).map(loadGames))).flat();

  mkdirSync(values.data, { recursive: true, mode: 0o700 });
  const database = openFile(join(values.data, 'scores.sqlite'));
  await createTables(database);
  // In memory, this table hides the one in the file, and counting a request needs no disk.
  await database.run({ text: `CREATE TEMP ${RATES_TABLE}`, values: [] });
  if (values.import) await importEntries(database, values.import);
  const tidy = (): Promise<void> =>
    prune(database).catch(({ message }) => console.error(`Pruning has failed: ${message}`));
  await tidy();
  setInterval(tidy, PRUNE_MS);

  const password = process.env.PASTIMES_PASSWORD;
  const { fetch } = withFiles({ database, sites, password, games });
  serve({ fetch, port: Number(values.port), hostname: values.host }, ({ port }) => {
    const address = `http://${values.host}:${port}`;
    console.log(`Listening on ${address} for ${sites.join(', ')}. The data is in ${resolve(values.data)}.
${address}/admin ${password ? 'takes any user name, with your password' : 'is closed until PASTIMES_PASSWORD is set'}.`);
  }).on('error', fail);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => {
      database.close();
      process.exit();
    });
}

start().catch(fail);
