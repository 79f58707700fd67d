// The tables, and how long their rows are kept.

import { dateInUtc } from '../engine/day.js';
import { sql, type Database } from './database.js';

const DAY_MS = 86_400_000;
const ENTRY_DAYS = 365;
/** Counted from a contest's last day, or from its draw. */
const ADDRESS_DAYS = 90;

/**
 * An entry's `rank` is a number of 30 bits that sorts a board: the help first, and then the time.
 * `tallies` counts a board's shown entries by the first 5 bits of their rank, by the first 10, and so
 * on. The entries before any rank are then the sum of at most 31 tallies for each of these six lengths.
 */
export const SHIFTS = sql`(SELECT value AS shift FROM json_each('[0, 5, 10, 15, 20, 25]'))`;
/** The bits between one shift and the next, and the shift that leaves only the first of them. */
export const [SHIFT_STEP, TOP_SHIFT] = [sql`5`, sql`25`];

export const RATES_TABLE = `TABLE rates (
  period INTEGER, sender INTEGER, count INTEGER NOT NULL, PRIMARY KEY (period, sender)) WITHOUT ROWID`;

const tally = (row: 'new' | 'old'): string =>
  `INSERT INTO tallies SELECT ${row}.board, shift, ${row}.rank >> shift, ${row === 'new' ? 1 : -1}
    FROM ${SHIFTS.text} WHERE ${row}.state = 'shown'
    ON CONFLICT (board, shift, prefix) DO UPDATE SET count = count + excluded.count;`;

const DEFINITIONS = [
  `TABLE entries (
    id INTEGER PRIMARY KEY, board TEXT NOT NULL, reader TEXT NOT NULL, name TEXT NOT NULL,
    milliseconds INTEGER NOT NULL, assisted INTEGER NOT NULL, rank INTEGER NOT NULL,
    state TEXT NOT NULL, created INTEGER NOT NULL, record TEXT NOT NULL, UNIQUE (board, reader))`,
  `INDEX entries_by_rank ON entries (board, rank) WHERE state = 'shown'`,
  `INDEX entries_by_age ON entries (created)`,
  `TABLE tallies (
    board TEXT, shift INTEGER, prefix INTEGER, count INTEGER NOT NULL,
    PRIMARY KEY (board, shift, prefix)) WITHOUT ROWID`,
  `INDEX empty_tallies ON tallies (count) WHERE count = 0`,
  // `closes` is empty without a last day. `winners` lists ids of entrants, and outlasts their erasure.
  // `merged_into` is the contest that an editor has joined this one to.
  `TABLE contests (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, consent TEXT NOT NULL, closes TEXT NOT NULL,
    created INTEGER NOT NULL, drawn INTEGER, winners TEXT NOT NULL DEFAULT '[]', merged_into INTEGER)`,
  `INDEX contests_by_text ON contests (game, consent)`,
  // An id is never used again, so a list of winners cannot come to name someone else.
  `TABLE entrants (
    id INTEGER PRIMARY KEY AUTOINCREMENT, contest INTEGER NOT NULL,
    entry INTEGER NOT NULL REFERENCES entries ON DELETE CASCADE, email TEXT NOT NULL,
    consent TEXT NOT NULL, created INTEGER NOT NULL, UNIQUE (entry, contest))`,
  `INDEX entrants_by_contest ON entrants (contest)`,
  RATES_TABLE,
  `TRIGGER entry_added AFTER INSERT ON entries BEGIN ${tally('new')} END`,
  `TRIGGER entry_judged AFTER UPDATE OF state ON entries BEGIN ${tally('old')} ${tally('new')} END`,
  `TRIGGER entry_removed AFTER DELETE ON entries BEGIN ${tally('old')} END`,
];

export async function createTables(database: Database): Promise<void> {
  const texts = DEFINITIONS.map((each) => each.replace(/^\w+/, 'CREATE $& IF NOT EXISTS'));
  await database.run(...texts.map((text) => ({ text, values: [] })));
}

export async function prune(database: Database, now = Date.now()): Promise<void> {
  const ended = now - ADDRESS_DAYS * DAY_MS;
  const tooOld = now - ENTRY_DAYS * DAY_MS;
  await database.run(
    sql`DELETE FROM entrants WHERE created < ${tooOld} OR contest IN
      (SELECT id FROM contests WHERE drawn < ${ended} OR (closes <> '' AND closes < ${dateInUtc(ended)}))`,
    // An old win may have entered a new contest.
    sql`DELETE FROM entries WHERE created < ${tooOld}
      AND NOT EXISTS (SELECT 1 FROM entrants WHERE entry = entries.id)`,
    sql`DELETE FROM tallies WHERE count = 0`,
    sql`DELETE FROM rates`,
  );
}
