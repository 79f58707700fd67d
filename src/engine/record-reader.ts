// Reads what record.ts writes. It stands apart because play needs only the writing.

import { GameError } from './errors.js';
import type { TimedMove } from './history.js';
import { LONGEST_MOVE, MAX_LEVEL, MAX_MOVES, MAX_SEED, MAX_TEXT } from './limits.js';
import { COMMON, LETTERS } from './record-code.js';
import {
  checksum,
  CHECKSUM_LENGTH,
  COUNTS,
  FLAGS,
  NO_PROGRESS,
  VERSION,
  type Origin,
  type RecordFields,
} from './record.js';
import { unwrap } from './text.js';

/** Room for the longest settings and the longest seed. */
const CLAIM_LENGTH = 4000;

/** Which game a record says that it is of. */
export type Claim = Omit<Origin, 'layout' | 'random'> & { readonly game: string };

const withoutSpaces = (text: string): string => unwrap(text).replace(/[\s\u00ad\u200b]/g, '');

function damaged(): GameError {
  return new GameError('record', 'The record is damaged or incomplete.');
}

class CodeReader {
  readonly #code: string;
  readonly #token = /(\d{0,15})([a-z])/iy;

  constructor(code: string) {
    this.#code = code;
  }

  get done(): boolean {
    return this.#token.lastIndex === this.#code.length;
  }

  number(greatest = Number.MAX_SAFE_INTEGER): number {
    const match = this.#token.exec(this.#code);
    const value = match ? Number(match[1]) * 52 + LETTERS.indexOf(match[2]) : Infinity;
    if (value > greatest) throw damaged();
    return value;
  }

  text(longest?: number): string | null {
    let text = '';
    for (let left = this.number(longest); left > 0; left--) {
      const value = this.number(COMMON.length + 0xffff);
      text += COMMON[value] ?? String.fromCharCode(value - COMMON.length);
    }
    return text || null;
  }
}

function readMoves(code: CodeReader): TimedMove[] {
  const length = code.number();
  // A game that is full can still be ended.
  if (length > MAX_MOVES + 1) throw new GameError('limit', 'The record has over 50,000 moves.');
  const shapes: string[] = [];
  let at = 0;
  return Array.from({ length }, () => {
    const shape = (shapes[code.number(shapes.length)] ??= code.text(LONGEST_MOVE) ?? '');
    const move = shape.replaceAll('#', () => String(code.number()));
    at += code.number(Number.MAX_SAFE_INTEGER - at);
    return { move, at };
  });
}

/** Checks the size, the version and the checksum, and gives what lies between the last two. */
function openEnvelope(text: unknown): CodeReader {
  if (typeof text !== 'string') throw new GameError('record', 'A record must be text.');
  if (text.length > MAX_TEXT) throw new GameError('limit', 'The record is over 1 MB.');
  const record = withoutSpaces(text);
  const [prefix, version] = /^([1-9]\d{0,2})v/.exec(record) ?? [];
  if (!prefix) throw new GameError('record', 'This is not a record: one starts with "1v".');
  if (+version > VERSION) {
    throw new GameError('record', `The record has format ${version}, from a later version.`);
  }
  const body = record.slice(0, -CHECKSUM_LENGTH);
  if (record !== body + checksum(body)) throw damaged();
  return new CodeReader(body.slice(prefix.length));
}

function readClaim(code: CodeReader): Claim {
  const game = code.text() ?? '';
  const pairs = (code.text() ?? '').split(' ').map((pair) => pair.split('='));
  return {
    game,
    settings: Object.fromEntries(pairs),
    seed: code.text(MAX_SEED),
    round: code.number(MAX_LEVEL) || null,
    level: code.number(MAX_LEVEL) || null,
    levels: code.number(MAX_LEVEL) || null,
    authored: code.number(1) === 1,
  };
}

/** Reads a record's first fields alone, unchecked and at once; `null` if they cannot be read. */
export function peekClaim(text: unknown): Claim | null {
  try {
    const start = withoutSpaces((text as string).slice(0, CLAIM_LENGTH));
    return start.startsWith(`${VERSION}v`) ? readClaim(new CodeReader(start.slice(2))) : null;
  } catch {
    return null;
  }
}

function readHead(code: CodeReader): Omit<RecordFields, 'moves' | 'cursor'> {
  const { game, ...claim } = readClaim(code);
  const origin: Origin = { ...claim, layout: code.text(), random: code.number(0xffffffff) };
  const progress = { ...NO_PROGRESS };
  for (const name of COUNTS) progress[name] = code.number();
  for (const name of FLAGS) progress[name] = code.number(1) === 1;
  return { game, origin, progress };
}

/** All that a record says before its moves, which are not read. */
export function readRecordHead(text: unknown): Omit<RecordFields, 'moves' | 'cursor'> {
  return readHead(openEnvelope(text));
}

export function readRecord(text: unknown): RecordFields {
  const code = openEnvelope(text);
  const { game, origin, progress } = readHead(code);
  const moves = readMoves(code);
  const cursor = code.number(moves.length);
  if (!code.done || progress.elapsed < (moves.at(-1)?.at ?? 0)) throw damaged();
  return { game, origin, progress, moves, cursor };
}
