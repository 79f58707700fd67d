// What a record proves, for one who holds only that game's rules.

import { GameError } from './errors.js';
import { startOf, stepFrom } from './history.js';
import { hash } from './random.js';
import { readRecordHead } from './record-reader.js';
import type { Origin, RecordFields } from './record.js';
import { fromOrigin, illegalMove } from './restore.js';
import { resultOf, type Result } from './result.js';
import type { Rules } from './rules.js';
import type { Search } from './search.js';

/** Plays every move, the undone ones too, and keeps only the position that the game stands at. */
export function* provenResult(
  rules: Rules,
  fields: RecordFields,
  maxMoves?: number,
): Search<Result> {
  const { progress, moves, cursor } = fields;
  const [origin, start] = fromOrigin(
    rules,
    fields.origin,
    (checked) => [checked, startOf(rules, checked)] as const,
  );
  const most = maxMoves ?? rules.mostVerified?.(origin.settings) ?? Infinity;
  if (moves.length > most) {
    throw new GameError('limit', `The record has ${moves.length} moves, and the limit is ${most}.`);
  }
  let [position, standing] = [start, start];
  for (const [index, { move }] of moves.entries()) {
    const step = stepFrom(rules, position, move);
    if (!step) throw illegalMove(index, move);
    position = step.position;
    if (index < cursor) standing = position;
    yield;
  }
  return resultOf(rules, origin, progress, standing, cursor);
}

/** Frozen. All that decides how a deal plays, as one text. */
function dealText({ settings, layout, random, authored, level }: Origin): string {
  const rules = Object.entries(settings).filter(([, value]) => value !== null);
  return [rules.map((pair) => pair.join('=')).sort(), authored || level, random, layout].join(' ');
}

/** Frozen. The short name under which a deal's scores are filed. */
export function keyOf(origin: Origin): string {
  const text = dealText(origin);
  return hash(text).toString(36) + hash(`${text}.`).toString(36);
}

/** The `deal` under which the scores of a record's game are filed. It needs no rules, so it takes `games` only to be called as the others are. */
export const dealKey: (record: string, options?: { games?: readonly object[] }) => string = (
  record,
) => keyOf(readRecordHead(record).origin);
