// The server as a Cloudflare Worker on D1. Cloudflare itself serves the files in `public/`.

import { app } from './app.js';
import type { Database } from './database.js';
import { readSites, type Setup } from './setup.js';
import { createTables, prune } from './tables.js';

interface D1 {
  prepare(text: string): { bind(...values: unknown[]): object };
  batch(statements: object[]): Promise<{ results: object[] }[]>;
}

/** As wrangler.json names them. The password is a secret of the Worker. */
interface Bindings {
  readonly DATABASE: D1;
  readonly SITES?: string;
  readonly PASTIMES_PASSWORD?: string;
}

interface Handlers {
  fetch(request: Request, bindings: Bindings): Promise<Response>;
  scheduled(event: unknown, bindings: Bindings): Promise<void>;
}

/** `games` are games besides our own, as they are given to `defineGame`. */
export function createWorker({ games }: Pick<Setup, 'games'> = {}): Handlers {
  let hasTables = false;

  async function open(d1: D1): Promise<Database> {
    const database: Database = {
      async run(...statements) {
        const bound = statements.map(({ text, values }) => d1.prepare(text).bind(...values));
        return (await d1.batch(bound)).map(({ results }) => results);
      },
    };
    if (!hasTables) await createTables(database);
    hasTables = true;
    return database;
  }

  return {
    fetch: async (request, { DATABASE, SITES = '', PASTIMES_PASSWORD }) =>
      app.fetch(request, {
        database: await open(DATABASE),
        sites: readSites(SITES),
        password: PASTIMES_PASSWORD,
        hops: [request.headers.get('cf-connecting-ip') ?? ''],
        games,
      }),
    scheduled: async (_, { DATABASE }) => prune(await open(DATABASE)),
  };
}

export default createWorker();
