// The entries of all leaderboards.

import { hash } from '../engine/random.js';
import { listOf, rowsOf, sql, type Database, type Statement } from './database.js';
import type { Sent, Win } from './entry.js';
import { SHIFT_STEP, SHIFTS, TOP_SHIFT } from './tables.js';

const PAGE_SIZE = 25;
/** Added to the rank of a win with help. It is over six days in milliseconds, and longer times share a place. */
const HELPED = 2 ** 29;

export type State = 'shown' | 'waiting' | 'hidden';

export interface Entry {
  readonly id: number;
  /** The game's tag and the deal's key, with a space between. */
  readonly board: string;
  readonly name: string;
  readonly milliseconds: number;
  readonly assisted: 0 | 1;
  readonly rank: number;
  readonly state: State;
  readonly created: number;
}

type Time = Pick<Win, 'milliseconds' | 'assisted'>;

export const boardOf = (game: string, deal: string): string => `${game} ${deal}`;

const rankOf = ({ milliseconds, assisted }: Time): number =>
  +assisted * HELPED + Math.min(milliseconds, HELPED - 2);

/** Stands for the reader of an entry that was imported without one. */
export const importedReader = (record: string, name: string): string =>
  `imported ${hash(record + name)}`;

/** A reader's first win stands, and a later one changes only the name. */
export async function addEntry(database: Database, sent: Sent, win: Win): Promise<Entry> {
  const board = boardOf(win.game, win.deal);
  const former = importedReader(sent.record, sent.formerName || sent.name);
  const imported = sql`SELECT reader FROM entries WHERE board = ${board} AND reader = ${former}`;
  const [entry] = await rowsOf<Entry>(
    database,
    sql`INSERT INTO entries (board, reader, name, milliseconds, assisted, rank, state, created, record)
      VALUES (${board}, coalesce((${imported}), ${sent.reader}), ${sent.name}, ${win.milliseconds},
        ${+win.assisted}, ${rankOf(win)}, ${win.isTooFast ? 'waiting' : 'shown'}, ${Date.now()}, ${sent.record})
      ON CONFLICT (board, reader) DO UPDATE SET name = excluded.name
      RETURNING id, board, name, milliseconds, assisted, rank, state, created`,
  );
  return entry;
}

/** `CROSS JOIN` has SQLite look up each shift's range, in place of reading all the board's tallies. */
const placeOf = (board: string, rank: Statement): Statement =>
  sql`(SELECT 1 + total(count) FROM ${SHIFTS} AS shifts CROSS JOIN tallies
    WHERE board = ${board} AND tallies.shift = shifts.shift
    AND prefix >= (${rank} >> (shifts.shift + ${SHIFT_STEP})) << ${SHIFT_STEP}
    AND prefix < ${rank} >> shifts.shift)`;

const standingOf = (board: string, rank: number): Statement =>
  sql`SELECT ${placeOf(board, sql`${rank}`)} AS place,
    (SELECT total(count) FROM tallies WHERE board = ${board} AND shift = ${TOP_SHIFT}) AS total`;

interface Standing {
  readonly place: number;
  readonly total: number;
}

/** An entry that is not shown has no place, and beats nobody. */
export async function readStanding(
  database: Database,
  { board, rank, state }: Entry,
): Promise<{ place: number | null; total: number; beaten: number }> {
  const [[{ place, total }], [next]] = (await database.run(
    standingOf(board, rank),
    sql`SELECT ${placeOf(board, sql`${rank + 1}`)} AS place`,
  )) as Standing[][];
  return state === 'shown'
    ? { place, total, beaten: total - next.place + 1 }
    : { place: null, total, beaten: 0 };
}

/** With the reader's `own` time, it also gives their place. */
export async function readPage(
  database: Database,
  board: string,
  offset: number,
  own?: Time,
): Promise<object> {
  const shown = sql`FROM entries WHERE board = ${board} AND state = 'shown' ORDER BY rank, id`;
  const [rows, [first], [{ place, total }]] = (await database.run(
    sql`SELECT name, milliseconds, assisted, rank ${shown} LIMIT ${PAGE_SIZE} OFFSET ${offset}`,
    // The first row of a later page may share its place with rows of the page before.
    sql`SELECT ${placeOf(board, sql`first.rank`)} AS place
      FROM (SELECT rank ${shown} LIMIT ${+(offset > 0)} OFFSET ${offset}) AS first`,
    standingOf(board, own ? rankOf(own) : 0),
  )) as [Entry[], Standing[], Standing[]];
  const entries = rows.map(({ name, milliseconds, assisted, rank }) => {
    const firstEqual = rows.findIndex((row) => row.rank === rank);
    return {
      name,
      seconds: milliseconds / 1000,
      assisted: assisted === 1,
      place: firstEqual === 0 && first ? first.place : offset + firstEqual + 1,
    };
  });
  return { entries, total, more: offset + entries.length < total, ...(own && { place }) };
}

export interface Filter {
  readonly name: string;
  /** Empty for all. */
  readonly state: string;
}

const matching = ({ name, state }: Filter): Statement =>
  sql`instr(lower(name), lower(${name})) AND ${state} IN ('', state)`;

/** Newest first, from below the id `before`. */
export const findEntries = (
  database: Database,
  filter: Filter,
  before: number,
  most: number,
): Promise<Entry[]> =>
  rowsOf(
    database,
    sql`SELECT id, board, name, milliseconds, assisted, state, created FROM entries
      WHERE id < ${before} AND ${matching(filter)} ORDER BY id DESC LIMIT ${most}`,
  );

export async function setState(
  database: Database,
  which: number[] | Filter,
  state: State,
): Promise<void> {
  const where = Array.isArray(which) ? sql`id IN ${listOf(which)}` : matching(which);
  await database.run(sql`UPDATE entries SET state = ${state} WHERE ${where}`);
}
