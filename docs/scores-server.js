// A server of scores for one daily game. Run it with Node 20 in a folder where `pastimes` is installed.

import { appendFileSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { dealKey, GameError, verify } from 'pastimes/engine';

/** The attributes that your page gives its game, without `seed`. */
const GAME = { game: 'mine-field', timezone: 'UTC' };
const FILE = 'scores.jsonl';
const [PAGE_SIZE, MOST_BYTES, DAY_MS] = [25, 64_000, 86_400_000];

const lines = readFileSync(FILE, { encoding: 'utf8', flag: 'a+' }).split('\n');
const entries = lines.filter(Boolean).map((line) => JSON.parse(line));

/** A reader may begin before midnight and win after it, so yesterday's game is taken too. */
function check(record) {
  const dayOf = (time) => new Date(time).toLocaleDateString('sv', { timeZone: GAME.timezone });
  const tryOn = (time) => verify(record, { ...GAME, seed: dayOf(time) });
  return tryOn(Date.now()).catch(() => tryOn(Date.now() - DAY_MS));
}

/** The time, the help and the deal are all taken from the record, whatever the entry claims. */
async function add(request) {
  if (!(request.headers['content-length'] <= MOST_BYTES)) return [413, 'The entry is too long.'];
  const { name, record: sent } = (await json(request)) ?? {};
  if (typeof name !== 'string' || !name.trim() || name.length > 40)
    return [400, 'Give a name of up to 40 characters.'];
  const { status, seconds, assisted } = await check(sent);
  if (status !== 'won') return [422, 'That game is not won.'];
  const record = sent.replace(/\s/g, '');
  if (entries.some((each) => each.record === record))
    return [409, 'That game has been sent already.'];
  const entry = { deal: dealKey(record), name, seconds, assisted, record };
  appendFileSync(FILE, `${JSON.stringify(entry)}\n`);
  entries.push(entry);
  return [201];
}

function list(query) {
  const board = entries.filter(({ deal }) => deal === query.get('deal'));
  board.sort((one, other) => one.assisted - other.assisted || one.seconds - other.seconds);
  const offset = Number(query.get('offset')) || 0;
  const page = board
    .slice(offset, offset + PAGE_SIZE)
    .map(({ name, record }) => ({ name, record }));
  return { entries: page, more: offset + PAGE_SIZE < board.length };
}

function refusalFor(error) {
  if (error instanceof GameError || error instanceof SyntaxError) return [400, error.message];
  console.error(error);
  return [500];
}

createServer(async (request, response) => {
  const [status, message] =
    request.method === 'POST' ? await add(request).catch(refusalFor) : [200];
  const query = new URLSearchParams(request.url.split('?')[1]);
  response.writeHead(status, {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    'access-control-allow-origin': '*',
    'access-control-allow-headers': 'content-type',
  });
  response.end(JSON.stringify(request.method === 'GET' ? list(query) : { message }));
}).listen(process.env.PORT ?? 8787, '127.0.0.1', () => console.log('Listening.'));
