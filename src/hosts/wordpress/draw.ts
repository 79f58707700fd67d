// Who has finished a contest's game, who wins the draw, and the list as a spreadsheet.

import { isDaily } from '../../engine/day.js';
import { GameError } from '../../engine/errors.js';
import { fingerprintOf } from '../../engine/proof.js';
import { peekClaim, readRecord } from '../../engine/record-reader.js';
import type { Result } from '../../engine/result.js';
import type { Attributes } from '../../engine/settings.js';
import { verify } from '../../engine/verify.js';
import { addDays } from '../../features/daily/days.js';

/** A row as the database gives it. */
export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly email: string;
  readonly record: string;
  /** In UTC, as `2027-01-04 12:30:00`. */
  readonly created: string;
  readonly drawn: '0' | '1';
}

export interface Judged extends Entry {
  /** `repeat` is a copy of an earlier record, and `again` a further win from one address. */
  readonly verdict: 'finisher' | 'again' | 'repeat' | 'unproven';
  readonly result?: Result;
}

/** A daily game must be that of the day of the entry, in any time zone, or of the day before. Of levels, the last counts. */
function expectedOf(game: Attributes, { record, created }: Entry): Attributes {
  const claim = peekClaim(record);
  const days = [0, 1, -1, -2].map((offset) => addDays(created.slice(0, 10), offset));
  const day = days.find((each) => each === claim?.seed) ?? days[0];
  return { ...game, ...(isDaily(game.seed) && { seed: day }), level: claim?.levels ?? game.level };
}

async function winOf(games: readonly Attributes[], entry: Entry): Promise<Result | undefined> {
  for (const game of games) {
    try {
      const result = await verify(entry.record, expectedOf(game, entry));
      if (result.status === 'won') return result;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
    }
  }
  return undefined;
}

/** Takes the entries oldest first. `games` are the attributes of the games that count, each with its `game`. */
export async function* judge(
  games: readonly Attributes[],
  entries: readonly Entry[],
): AsyncGenerator<Judged> {
  const [records, addresses] = [new Set<string>(), new Set<string>()];
  const isNew = (seen: Set<string>, item: string): boolean =>
    !seen.has(item) && Boolean(seen.add(item));
  for (const entry of entries) {
    const result = await winOf(games, entry);
    if (!result) yield { ...entry, verdict: 'unproven' };
    else if (!isNew(records, fingerprintOf(readRecord(entry.record), entry.email)))
      yield { ...entry, result, verdict: 'repeat' };
    else yield { ...entry, result, verdict: isNew(addresses, entry.email) ? 'finisher' : 'again' };
  }
}

/** The finishers whose address has not been drawn yet. */
export function stillInDraw(entries: readonly Judged[]): Judged[] {
  const drawn = new Set(entries.filter((each) => each.drawn === '1').map(({ email }) => email));
  return entries.filter(({ verdict, email }) => verdict === 'finisher' && !drawn.has(email));
}

export function pickOne<Item>(items: readonly Item[]): Item {
  const [number] = crypto.getRandomValues(new BigUint64Array(1));
  return items[Number(number % BigInt(items.length))];
}

/** A spreadsheet would take a name with any other start for a formula, a number or a date. An apostrophe keeps it text. */
export const nameAsText = (name: string): string => (/^\p{L}/u.test(name) ? name : `'${name}`);

const asText = (text: string): string => (/^[=+@-]/.test(text) ? `'${text}` : text);

/** The mark at the start tells Excel that the file is UTF-8. */
export function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  const cell = (value: string | number): string | number =>
    typeof value === 'number' || !value ? value : `"${asText(value).replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(cell).join()}\r\n`).join('')}`;
}
