// A record is `1v`, the fields below in order, and a checksum. See docs/engine.md.

import { GameError } from './errors.js';
import type { TimedMove } from './history.js';
import { MAX_LEVEL, MAX_MOVES, MAX_SEED, MAX_TEXT } from './limits.js';
import { hash } from './random.js';
import { CodeReader, CodeWriter, damaged } from './record-code.js';
import type { Settings } from './settings.js';
import { unwrap } from './text.js';

/** Where a game came from. */
export interface Origin<Values extends Settings = Settings> {
  readonly settings: Values;
  readonly seed: string | null;
  readonly round: number | null;
  readonly level: number | null;
  readonly levels: number | null;
  readonly authored: boolean;
  /** `null` while the deal waits for the first move. */
  readonly layout: string | null;
  readonly random: number;
}

/** What undo does not take back. */
export const NO_PROGRESS = {
  /** In milliseconds. */
  elapsed: 0,
  hints: 0,
  undos: 0,
  restarts: 0,
  losses: 0,
  /** Whether a move was made since the deal or the last restart. */
  isUnderWay: false,
  /** Whether this deal has ever had a move, and ever been won. */
  hasStarted: false,
  hasWon: false,
};

export type Progress = typeof NO_PROGRESS;

/** What a record says. Only its form is checked; loading checks it against the rules. */
export interface RecordFields {
  readonly game: string;
  readonly origin: Origin;
  readonly progress: Progress;
  readonly moves: readonly TimedMove[];
  /** How many of the moves are made; the rest can be redone. */
  readonly cursor: number;
}

const VERSION = 1;
const CHECKSUM_LENGTH = 7;
const COUNTS = ['elapsed', 'hints', 'undos', 'restarts', 'losses'] as const;
const FLAGS = ['isUnderWay', 'hasStarted', 'hasWon'] as const;
const LONGEST_MOVE = 24;

const checksum = (text: string): string => hash(text).toString(36).padStart(CHECKSUM_LENGTH, '0');

/** A move is its shape, as `open #,#`, then its numbers. A shape is spelled out on first use. */
function writeMoves(out: CodeWriter, moves: readonly TimedMove[]): void {
  const shapes: string[] = [];
  let time = 0;
  out.number(moves.length);
  for (const { move, at } of moves) {
    const shape = move.replace(/\d+/g, '#');
    const isNew = !shapes.includes(shape);
    if (isNew) shapes.push(shape);
    out.number(shapes.indexOf(shape));
    if (isNew) out.text(shape);
    for (const digits of move.match(/\d+/g) ?? []) out.number(+digits);
    out.number(at - time);
    time = at;
  }
}

function readMoves(code: CodeReader): TimedMove[] {
  const length = code.number();
  if (length > MAX_MOVES) throw new GameError('limit', 'The record has over 50,000 moves.');
  const shapes: string[] = [];
  let at = 0;
  return Array.from({ length }, () => {
    const shape = (shapes[code.number(shapes.length)] ??= code.text(LONGEST_MOVE) ?? '');
    const move = shape.replaceAll('#', () => String(code.number()));
    at += code.number(Number.MAX_SAFE_INTEGER - at);
    return { move, at };
  });
}

export function writeRecord({ game, origin, progress, moves, cursor }: RecordFields): string {
  const out = new CodeWriter();
  const settings = Object.entries(origin.settings).filter(([, value]) => value !== null);
  out.text(game);
  out.text(settings.map((entry) => entry.join('=')).join(' '));
  out.text(origin.seed);
  for (const count of [origin.round, origin.level, origin.levels]) out.number(count ?? 0);
  out.number(+origin.authored);
  out.text(origin.layout);
  out.number(origin.random);
  for (const name of [...COUNTS, ...FLAGS]) out.number(+progress[name]);
  writeMoves(out, moves);
  out.number(cursor);
  const body = `${VERSION}v${out.code}`;
  return body + checksum(body);
}

/** Checks the size, the version and the checksum, and gives what lies between the last two. */
function openEnvelope(text: unknown): CodeReader {
  if (typeof text !== 'string') throw new GameError('record', 'A record must be text.');
  if (text.length > MAX_TEXT) throw new GameError('limit', 'The record is over 1 MB.');
  const record = unwrap(text).replace(/[\s\u00ad\u200b]/g, '');
  const [prefix, version] = /^([1-9]\d{0,2})v/.exec(record) ?? [];
  if (!prefix) throw new GameError('record', 'This is not a record: one starts with "1v".');
  if (+version > VERSION) {
    throw new GameError('record', `The record has format ${version}, from a later version.`);
  }
  const body = record.slice(0, -CHECKSUM_LENGTH);
  if (record !== body + checksum(body)) throw damaged();
  return new CodeReader(body.slice(prefix.length));
}

export function readRecord(text: unknown): RecordFields {
  const code = openEnvelope(text);
  const game = code.text() ?? '';
  const pairs = (code.text() ?? '').split(' ').map((pair) => pair.split('='));
  const origin: Origin = {
    settings: Object.fromEntries(pairs),
    seed: code.text(MAX_SEED),
    round: code.number(MAX_LEVEL) || null,
    level: code.number(MAX_LEVEL) || null,
    levels: code.number(MAX_LEVEL) || null,
    authored: code.number(1) === 1,
    layout: code.text(),
    random: code.number(0xffffffff),
  };
  const progress = { ...NO_PROGRESS };
  for (const name of COUNTS) progress[name] = code.number();
  for (const name of FLAGS) progress[name] = code.number(1) === 1;
  const moves = readMoves(code);
  const cursor = code.number(moves.length);
  if (!code.done || progress.elapsed < (moves.at(-1)?.at ?? 0)) throw damaged();
  return { game, origin, progress, moves, cursor };
}
