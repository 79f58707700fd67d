// The one handler that runs on Node and as a Worker. docs/scores.md describes the protocol.

import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { admin } from './admin.js';
import { addEntry, boardOf, readPage, readStanding } from './boards.js';
import { enter } from './contests.js';
import { judge, readSent, Refusal } from './entry.js';
import { isTooOften, RATE_MINUTES } from './rates.js';
import type { Server } from './setup.js';

const MOST_BYTES = 64_000;
/** A request that is left unread may have its connection cut, and its sender then never sees the answer. */
const MOST_BYTES_READ = 1_000_000;
/** The database reads every row that an offset skips. */
const GREATEST_OFFSET = 10_000;

/** A browser names the page's origin in each request that writes, or that comes from another site. */
function isFromOurSites({ req, env }: Context<Server>): boolean {
  const origin = req.header('origin') ?? new URL(req.url).origin;
  const isOwn =
    req.header('sec-fetch-site') === 'same-origin' || origin === new URL(req.url).origin;
  return isOwn || env.sites.includes(origin);
}

function numberIn({ req }: Context, name: string, greatest: number): number {
  const value = Number(req.query(name) ?? 0);
  if (value >= 0 && value <= greatest) return value;
  throw new Refusal(400, `“${name}” must be a number from 0 to ${greatest}.`);
}

async function showBoard(context: Context<Server>): Promise<Response> {
  const { game, deal, seconds, assisted } = context.req.query();
  if (!game || !deal) throw new Refusal(400, 'Name a “game” and a “deal”.');
  const offset = Math.floor(numberIn(context, 'offset', GREATEST_OFFSET));
  const own = {
    milliseconds: Math.round(1000 * numberIn(context, 'seconds', 4e6)),
    assisted: assisted === 'true' || assisted === '1',
  };
  const board = boardOf(game, deal);
  return context.json(
    await readPage(context.env.database, board, offset, seconds ? own : undefined),
  );
}

function refuseAsTooLong(): never {
  throw new Refusal(413, 'This game’s record is too long for the leaderboard.');
}

async function takeEntry(context: Context<Server>): Promise<Response> {
  const { database, games, hops } = context.env;
  if ((await context.req.arrayBuffer()).byteLength > MOST_BYTES) refuseAsTooLong();
  const sent = readSent(await context.req.json().catch(() => null));
  if (await isTooOften(database, 'entry', hops, sent.reader)) {
    const message = `Too many entries have come in. Try again in ${RATE_MINUTES} minutes.`;
    throw new Refusal(429, message, true);
  }
  const win = await judge(sent.record, games);
  const entry = await addEntry(database, sent, win);
  const inDraw = sent.entrant ? await enter(database, win.game, entry, sent.entrant) : false;
  return context.json({ ...(await readStanding(database, entry)), inDraw }, 201);
}

export const app = new Hono<Server>();

app.use(
  '/scores',
  cors({
    origin: (origin, context) => (isFromOurSites(context) ? origin : null),
    allowMethods: ['GET', 'POST'],
    maxAge: 86_400,
  }),
  (context, next) => {
    context.header('cache-control', 'no-store');
    if (isFromOurSites(context)) return next();
    throw new Refusal(403, `${context.req.header('origin')} is not one of this server’s sites.`);
  },
  bodyLimit({ maxSize: MOST_BYTES_READ, onError: refuseAsTooLong }),
);
app.get('/scores', showBoard).post(takeEntry);
app.route('/admin', admin);

app.onError((error, context) => {
  if (error instanceof HTTPException) return error.getResponse();
  if (error instanceof Refusal)
    return context.json({ message: error.message, canRetry: error.canRetry }, error.status);
  const isFull = /disk is full|disk I\/O error|maximum DB size/i.test(error.message);
  const message = isFull
    ? 'Nothing was saved, because the server’s disk is full or cannot be written.'
    : 'The server has failed.';
  console.error(message, isFull ? error.message : error);
  return context.json({ message, canRetry: true }, isFull ? 507 : 500);
});
