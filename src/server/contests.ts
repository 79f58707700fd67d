// Contests and their entrants. A page names its contest by the game, the last day and the text that
// entrants agree to, so the server needs no list of them. Whoever `enter` takes is in the next draw.

import { dateInUtc } from '../engine/day.js';
import type { Entry } from './boards.js';
import { listOf, rowsOf, sql, type Database } from './database.js';
import type { Entrant } from './entry.js';

/** A day has ended for every reader once it has ended this far behind UTC. */
const LAST_ZONE_MS = 12 * 3_600_000;

export interface Contest {
  readonly id: number;
  readonly game: string;
  readonly consent: string;
  /** The last day, or empty. */
  readonly closes: string;
  readonly created: number;
  /** The entrants' ids as JSON, in the order in which they were drawn. */
  readonly winners: string;
  /** How many addresses have a chance. */
  readonly addresses: number;
}

export interface EntrantRow extends Entry, Omit<Entrant, 'closes'> {
  readonly entry: number;
  /** The start of the record, which says what was played. */
  readonly head: string;
}

const WITH_ENTRIES = sql`entrants JOIN entries ON entries.id = entry`;

export const hasPassed = (day: string): boolean =>
  day !== '' && day < dateInUtc(Date.now() - LAST_ZONE_MS);

/** Gives whether the entrant is in the draw. A draw closes a contest. */
export async function enter(
  database: Database,
  game: string,
  entry: Entry,
  { email, consent, closes }: Entrant,
): Promise<boolean> {
  if (entry.state === 'hidden' || hasPassed(closes)) return false;
  const named = sql`game = ${game} AND consent = ${consent} AND closes = ${closes}`;
  const open = sql`(SELECT coalesce(merged_into, id) FROM contests WHERE ${named} AND drawn IS NULL)`;
  const entered = await rowsOf(
    database,
    sql`INSERT INTO contests (game, consent, closes, created)
      SELECT ${game}, ${consent}, ${closes}, ${Date.now()}
      WHERE NOT EXISTS (SELECT 1 FROM contests WHERE ${named})`,
    sql`INSERT INTO entrants (contest, entry, email, consent, created)
      SELECT id, ${entry.id}, ${email}, ${consent}, ${Date.now()} FROM contests WHERE id = ${open}
      ON CONFLICT (entry, contest) DO UPDATE SET email = excluded.email RETURNING id`,
  );
  return entered.length > 0;
}

/** The newest first, or only the one with this id. */
export const findContests = (database: Database, id: number | null = null): Promise<Contest[]> =>
  rowsOf(
    database,
    sql`SELECT *, (SELECT count(DISTINCT email) FROM ${WITH_ENTRIES}
        WHERE contest = contests.id AND state <> 'hidden') AS addresses
      FROM contests WHERE merged_into IS NULL AND id = coalesce(${id}, id) ORDER BY id DESC LIMIT 200`,
  );

export const findEntrants = (database: Database, contest: number): Promise<EntrantRow[]> =>
  rowsOf(
    database,
    sql`SELECT entrants.id, entry, email, consent, entrants.created, board, name, milliseconds,
        assisted, state, substr(record, 1, 600) AS head
      FROM ${WITH_ENTRIES} WHERE contest = ${contest} ORDER BY entrants.id`,
  );

/**
 * Each address has one chance, and wins once. `earlier` is the number of winners that the editor has
 * seen, so a second press or a second tab draws nobody.
 */
export async function draw(database: Database, id: number, earlier: number): Promise<void> {
  const drawn = sql`SELECT email FROM entrants WHERE id IN (SELECT value FROM json_each(contests.winners))`;
  const chances = sql`SELECT min(entrants.id) FROM ${WITH_ENTRIES}
    WHERE contest = ${id} AND state <> 'hidden' AND email NOT IN (${drawn}) GROUP BY email`;
  await database.run(
    sql`UPDATE contests SET drawn = coalesce(drawn, ${Date.now()}),
        winners = json_insert(winners, '$[#]', (${chances} ORDER BY random() LIMIT 1))
      WHERE id = ${id} AND json_array_length(winners) = ${earlier} AND EXISTS (${chances})`,
    sql`UPDATE contests SET drawn = (SELECT drawn FROM contests WHERE id = ${id}) WHERE merged_into = ${id}`,
  );
}

/** Makes one contest of several, as after a correction of the text or the last day. Each entrant keeps the text that they agreed to. */
export async function join(database: Database, ids: number[]): Promise<void> {
  const chosen = sql`FROM contests WHERE id IN ${listOf(ids)} AND drawn IS NULL AND merged_into IS NULL`;
  const newest = sql`(SELECT max(id) ${chosen})`;
  const others = sql`(SELECT id ${chosen} AND id <> ${newest})`;
  await database.run(
    sql`UPDATE OR REPLACE entrants SET contest = ${newest} WHERE contest IN ${others}`,
    sql`UPDATE contests SET merged_into = ${newest} WHERE merged_into IN ${others}`,
    sql`UPDATE contests SET merged_into = ${newest} WHERE id IN ${others}`,
  );
}

export async function hideBoard(database: Database, contest: number, board: string): Promise<void> {
  await database.run(
    sql`UPDATE entries SET state = 'hidden'
      WHERE board = ${board} AND id IN (SELECT entry FROM entrants WHERE contest = ${contest})`,
  );
}

/** Removes an address with the entries that it came with, and gives their number. */
export async function erase(database: Database, email: string): Promise<number> {
  const own = sql`SELECT entry FROM entrants WHERE email = ${email.trim().toLowerCase()}`;
  return (await rowsOf(database, sql`DELETE FROM entries WHERE id IN (${own}) RETURNING id`))
    .length;
}
