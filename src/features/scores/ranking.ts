// Turns what a server claims into what its records prove.

import { GameError } from '../../engine/errors.js';
import { dealText, fingerprintOf, provenResult } from '../../engine/proof.js';
import { readRecord } from '../../engine/record-reader.js';
import type { Origin, RecordFields } from '../../engine/record.js';
import type { Rules } from '../../engine/rules.js';
import { runSliced, type Search } from '../../engine/search.js';
import { MAX_NAME, type Entry, type Page } from './protocol.js';

const TOP = 10;
/** However much a server has to give, no more than this is read. */
const MOST_PAGES = 40;
const MOST_ENTRIES = 2000;

export interface Row {
  readonly place: number;
  readonly name: string;
  readonly seconds: number;
  readonly assisted: boolean;
  readonly isOwn: boolean;
}

/** The deal that a board is for. */
export interface Subject {
  readonly rules: Rules;
  readonly origin: Origin;
  /** In milliseconds. */
  readonly timeLimit?: number;
  /** The reader's entry, once it is sent. */
  readonly own?: Entry;
}

interface Candidate extends Omit<Row, 'place'> {
  readonly fields: RecordFields;
  isProven?: boolean;
}

const byRank = (one: Candidate, other: Candidate): number =>
  +one.assisted - +other.assisted || one.seconds - other.seconds;

/** Reads a record without playing it, and drops one that is damaged or of another deal. */
function candidateOf(subject: Subject, entry: Page['entries'][number]): Candidate | null {
  const { rules, origin, timeLimit, own } = subject;
  try {
    const fields = readRecord(entry.record);
    const { elapsed, hints, losses } = fields.progress;
    const isSameDeal = fields.game === rules.name && dealText(fields.origin) === dealText(origin);
    if (!isSameDeal || elapsed > (timeLimit || Infinity)) return null;
    const name = String(entry.name).slice(0, 2 * MAX_NAME);
    const isOwn =
      entry.record === own?.record &&
      fingerprintOf(fields, name) === fingerprintOf(fields, own!.name);
    return { fields, name, seconds: elapsed / 1000, assisted: hints + losses > 0, isOwn };
  } catch {
    return null;
  }
}

function* isWon(rules: Rules, fields: RecordFields): Search<boolean> {
  try {
    return (yield* provenResult(rules, fields)).status === 'won';
  } catch (error) {
    if (error instanceof GameError) return false;
    throw error;
  }
}

/** Plays the best records, until it has the top ten and has passed the reader's own. */
function* rank(rules: Rules, candidates: Candidate[]): Search<Row[]> {
  const rows: Row[] = [];
  const seen = new Set<string>();
  const ownAt = candidates.sort(byRank).findIndex(({ isOwn }) => isOwn);
  for (const [index, candidate] of candidates.entries()) {
    if (rows.length >= TOP && index > ownAt) break;
    const { fields, name, seconds, assisted, isOwn } = candidate;
    const fingerprint = fingerprintOf(fields, name);
    if (seen.has(fingerprint) || !(candidate.isProven ??= yield* isWon(rules, fields))) continue;
    seen.add(fingerprint);
    rows.push({ place: rows.length + 1, name, seconds, assisted, isOwn });
  }
  return rows.filter(({ place, isOwn }) => place <= TOP || isOwn);
}

/** Reads pages until the top ten and the reader's place are known, and shows the rows after each. */
export async function readBoard(
  subject: Subject,
  pageAt: (offset: number) => Promise<Page>,
  show: (rows: Row[]) => void,
  signal?: AbortSignal,
): Promise<void> {
  const { rules, own } = subject;
  const candidates: Candidate[] = [];
  for (let pages = 0, offset = 0; pages < MOST_PAGES && offset < MOST_ENTRIES; pages++) {
    const { entries, more, place } = await pageAt(offset);
    offset += entries.length;
    const added = entries
      .slice(0, MOST_ENTRIES)
      .flatMap((each) => candidateOf(subject, each) ?? []);
    // The server sorts by what entries claim. After a false claim, better records may yet follow.
    const isInOrder = added.every((each, index) => !index || byRank(added[index - 1], each) <= 0);
    candidates.push(...added);
    const rows = await runSliced(rank(rules, candidates), signal);
    const isFull = rows.length >= TOP;
    if (own && more && Number.isInteger(place) && !rows.some(({ isOwn }) => isOwn))
      rows.push({ ...own, place: Math.max(place!, rows.length + 1), isOwn: true });
    show(rows);
    const isPlaced = !own || rows.some(({ isOwn }) => isOwn);
    if (!more || !entries.length || (isFull && isInOrder && isPlaced)) return;
  }
}
