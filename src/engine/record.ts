// A record is `1v`, the fields below in order, and a checksum. See docs/engine.md.

import type { TimedMove } from './history.js';
import { hash } from './random.js';
import { CodeWriter } from './record-code.js';
import type { Settings } from './settings.js';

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

export const VERSION = 1;
export const CHECKSUM_LENGTH = 7;
export const COUNTS = ['elapsed', 'hints', 'undos', 'restarts', 'losses'] as const;
export const FLAGS = ['isUnderWay', 'hasStarted', 'hasWon'] as const;

export const checksum = (text: string): string =>
  hash(text).toString(36).padStart(CHECKSUM_LENGTH, '0');

/** A leading zero, or a long run of digits, makes several numbers, so that any move reads back as it was. */
const NUMBERS = /0|[1-9]\d{0,8}/g;

/** A move is its shape, as `open #,#`, then its numbers. A shape is spelled out on first use. */
function writeMoves(out: CodeWriter, moves: readonly TimedMove[]): void {
  const shapes: string[] = [];
  let time = 0;
  out.number(moves.length);
  for (const { move, at } of moves) {
    const shape = move.replace(NUMBERS, '#');
    const isNew = !shapes.includes(shape);
    if (isNew) shapes.push(shape);
    out.number(shapes.indexOf(shape));
    if (isNew) out.text(shape);
    for (const digits of move.match(NUMBERS) ?? []) out.number(+digits);
    out.number(at - time);
    time = at;
  }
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
