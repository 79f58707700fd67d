// How often one sender may write. Only a short digest of the address is kept, and only for a day.

import { hash } from '../engine/random.js';
import { rowsOf, sql, type Database } from './database.js';

export const RATE_MINUTES = 10;
const MOST_FROM_READER = 60;
const MOST_THROUGH_PROXY = 600;

const PRIVATE = /^(10\.|127\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|::1$|f[cd]|fe80)/;

/** One connection has all the IPv6 addresses that share their first four groups. */
function networkOf(address: string): string {
  if (address.includes('.')) return address.replace(/:\d+$/, '');
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/**
 * `hops` are the addresses that a request has come by, with our own peer last. Proxies on a private
 * network are the site's own. The address before them is sure, and any before that is only its word.
 * Where the proxies name nobody, the reader's key has to do.
 */
function sendersOf(hops: string[], reader: string): [client: string, edge: string] {
  const addresses = hops.map((hop) => hop.trim().toLowerCase().replace('::ffff:', ''));
  const at = addresses.findLastIndex((address) => address && !PRIVATE.test(address));
  if (at < 0) return [`reader ${reader}`, ''];
  const edge = networkOf(addresses[at]);
  return [`${edge} ${networkOf(addresses[at - 1] ?? '')}`, edge];
}

/** The period, and the digests of the client and the edge. Hundreds of addresses share each digest of 24 bits. */
function keysOf(kind: string, hops: string[], reader = ''): number[] {
  const period = Math.floor(Date.now() / (RATE_MINUTES * 60_000));
  const digest = (sender: string): number => hash(`${kind} ${period} ${sender}`) >>> 8;
  return [period, ...sendersOf(hops, reader).map(digest)];
}

/** Counts a request of some kind, and gives whether its sender has now made too many. */
export async function isTooOften(
  database: Database,
  kind: string,
  hops: string[],
  reader?: string,
): Promise<boolean> {
  const [period, client, edge] = keysOf(kind, hops, reader);
  async function count(sender: number): Promise<number> {
    const [row] = await rowsOf<{ count: number }>(
      database,
      sql`INSERT INTO rates VALUES (${period}, ${sender}, 1)
        ON CONFLICT (period, sender) DO UPDATE SET count = count + 1 RETURNING count`,
    );
    return row.count;
  }
  // One who is refused must not use up what all the others behind the same proxy share.
  return (await count(client)) > MOST_FROM_READER || (await count(edge)) > MOST_THROUGH_PROXY;
}

/** Whether a sender has used up its requests of some kind. It counts nothing. */
export async function isBarred(database: Database, kind: string, hops: string[]): Promise<boolean> {
  const [period, client, edge] = keysOf(kind, hops);
  const full = await rowsOf(
    database,
    sql`SELECT 1 FROM rates WHERE period = ${period} AND sender IN (${client}, ${edge})
      AND count >= iif(sender = ${client}, ${MOST_FROM_READER}, ${MOST_THROUGH_PROXY})`,
  );
  return full.length > 0;
}
