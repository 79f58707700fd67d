// Reads what a reader sends, and judges it. The game, the deal, the time and the help all come from the record.

import { isDate } from '../engine/day.js';
import { GameError } from '../engine/errors.js';
import { MAX_NAME } from '../engine/limits.js';
import { dealKey } from '../engine/proof.js';
import { verify, type Options } from '../engine/verify.js';

const MAX_EMAIL = 100;
const MAX_CONSENT = 4000;
/** A win with less time than this for each move after its second waits for an editor. */
const FASTEST_MOVE_MS = 40;

/** `canRetry` says whether the same win may yet be taken: later, or with another name or address. */
export class Refusal extends Error {
  constructor(
    readonly status: 400 | 403 | 413 | 422 | 429,
    message: string,
    readonly canRetry = false,
  ) {
    super(message);
  }
}

export interface Entrant {
  readonly email: string;
  /** The text that the reader agreed to. */
  readonly consent: string;
  /** The contest's last day, or empty. */
  readonly closes: string;
}

export interface Sent {
  readonly name: string;
  readonly reader: string;
  readonly record: string;
  /** The name under which release 3 sent this record, if it did. */
  readonly formerName?: string;
  readonly entrant?: Entrant;
}

export interface Win {
  readonly game: string;
  readonly deal: string;
  readonly milliseconds: number;
  readonly assisted: boolean;
  readonly isTooFast: boolean;
}

/** Controls, spaces, the fillers that draw nothing, and the signs that turn the text around. */
const BLANKS =
  /[\p{Cc}\p{Z}\u115f\u1160\u200b\u202a-\u202e\u2066-\u2069\u2800\u3164\ufeff\uffa0]+/gu;

/** Empty if nothing of it can be seen. No script stacks more than a few marks on one letter. */
export function cleanName(given: string): string {
  const name = given
    .replace(BLANKS, ' ')
    .replace(/((?:\p{M}\p{Cf}*){2}\p{M})[\p{M}\p{Cf}]+/gu, '$1');
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(name) ? name.trim() : '';
}

function readEntrant(fields: Record<string, unknown>): Entrant | undefined {
  const { consent, closes } = fields;
  const email = String(fields.email ?? '').trim();
  if (!email) return undefined;
  if (email.length > MAX_EMAIL || !/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email))
    throw new Refusal(400, 'This is not an e-mail address.', true);
  if (typeof consent !== 'string' || !consent.trim() || consent.length > MAX_CONSENT)
    throw new Refusal(400, `An address needs “consent”, of up to ${MAX_CONSENT} characters.`);
  if (closes != null && !(typeof closes === 'string' && isDate(closes)))
    throw new Refusal(400, '“closes” must be a date such as 2027-01-31.');
  return {
    email: email.toLowerCase(),
    consent: consent.trim().replace(/\s+/g, ' '),
    closes: closes ?? '',
  };
}

export function readSent(body: unknown): Sent {
  if (!body || typeof body !== 'object') throw new Refusal(400, 'An entry must be a JSON object.');
  const fields = body as Record<string, unknown>;
  const { reader, record } = fields;
  const name = typeof fields.name === 'string' ? cleanName(fields.name) : '';
  if (!name || [...name].length > MAX_NAME)
    throw new Refusal(400, `Give a name of up to ${MAX_NAME} characters.`, true);
  if (typeof reader !== 'string' || !/^[\da-f]{32}$/i.test(reader))
    throw new Refusal(400, '“reader” must be 32 hexadecimal digits.');
  if (typeof record !== 'string') throw new Refusal(400, '“record” must be text.');
  const formerName = cleanName(String(fields.formerName ?? ''));
  return { name, reader: reader.toLowerCase(), record, formerName, entrant: readEntrant(fields) };
}

export async function judge(record: string, games: Options['games']): Promise<Win> {
  const result = await verify(record, null, { games }).catch((error) => {
    throw error instanceof GameError ? new Refusal(422, error.message) : error;
  });
  if (result.status !== 'won') throw new Refusal(422, 'This game is not won.');
  const milliseconds = Math.round(result.seconds * 1000);
  return {
    game: result.game,
    deal: dealKey(record),
    milliseconds,
    assisted: result.assisted,
    isTooFast: milliseconds < (result.moves - 2) * FASTEST_MOVE_MS,
  };
}
