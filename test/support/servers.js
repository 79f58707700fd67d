// Our own server as it is built, on Node and under Miniflare, each with a database of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, ROOT } from './site.js';

export const SITE = 'https://example.com';
export const PASSWORD = 'a long password';
const BUILT = join(ROOT, 'dist/server');

export const scratchData = () => mkdtempSync(join(tmpdir(), 'pastimes-'));

/** `before` is a command that runs the server, such as one that limits it. */
export async function startNode(options = {}) {
  const {
    site = SITE,
    password = PASSWORD,
    data = scratchData(),
    more = [],
    before = [],
  } = options;
  const port = options.port ?? (await freePort());
  const values = ['--site', site, '--data', data, '--port', port, ...more];
  const [program, ...rest] = [...before, process.execPath, join(BUILT, 'server.js'), ...values];
  const child = spawn(program, rest, { env: { ...process.env, PASTIMES_PASSWORD: password } });
  const exit = once(child, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (log += text).includes('Listening') && resolve());
    exit.then(() => reject(new Error(log)));
  });
  return {
    origin: `http://127.0.0.1:${port}`,
    pid: child.pid,
    data,
    port,
    log: () => log,
    stop: (signal) => (child.kill(signal), exit),
  };
}

/** It takes its settings from the wrangler.json that users deploy. */
export async function startWorker({ password = PASSWORD } = {}) {
  const { Miniflare } = await import('miniflare');
  const settings = JSON.parse(readFileSync(join(BUILT, 'wrangler.json'), 'utf8'));
  const worker = new Miniflare({
    modules: true,
    modulesRoot: BUILT,
    scriptPath: join(BUILT, settings.main),
    compatibilityDate: settings.compatibility_date,
    d1Databases: settings.d1_databases.map(({ binding }) => binding),
    bindings: { ...settings.vars, PASTIMES_PASSWORD: password },
    assets: {
      directory: join(BUILT, settings.assets.directory),
      assetConfig: { html_handling: settings.assets.html_handling },
      routerConfig: { has_user_worker: true },
    },
    // Otherwise Miniflare asks Cloudflare for the details of a sample request.
    cf: false,
  });
  return { origin: (await worker.ready).origin, worker, stop: () => worker.dispose() };
}

/** Gives the text of an admin page, after posting a form to it if there is one. */
export async function askAdmin({ origin }, path, form) {
  const answer = await fetch(`${origin}/admin${path}`, {
    method: form ? 'POST' : 'GET',
    headers: { authorization: `Basic ${btoa(`editor:${PASSWORD}`)}`, origin },
    body: form && new URLSearchParams(form),
  });
  if (!answer.ok) throw new Error(`${path} answered ${answer.status}.`);
  return answer.text();
}
