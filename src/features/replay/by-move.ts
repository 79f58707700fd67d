// Checks the attributes that go by move against their replay.

import { splitByMove } from '../../engine/by-move.js';
import { GameError, quote } from '../../engine/errors.js';
import { checkUncut, givenText } from '../../engine/text.js';

const MAX_TEXT = 100_000;

export const isByMove = (value: unknown): boolean =>
  /^\p{Nd}+\s*[:：]/u.test(givenText(value) ?? '');

/** Gives each entry with the number of moves made, for a replay of so many moves. */
export function readByMove(
  name: string,
  value: unknown,
  length: number,
  example: string,
): [move: number, text: string][] {
  checkUncut(name, value);
  const fault = (problem: string): GameError =>
    new GameError('setting', `${name} ${problem}`, name);
  // Quotation marks at either end may be the entry's own, so only white space is trimmed.
  const text = givenText(value) ? String(value).trim() : '';
  if (text.length > MAX_TEXT) throw fault('is over 100,000 characters.');

  const { before, entries } = splitByMove(text);
  if (before)
    throw fault(`starts with ${quote(before)}. Start each part with its move, as in "${example}".`);
  const [late] = entries.find(([move]) => move > length) ?? [];
  if (late) throw fault(`names move ${late}, but the replay has ${length}.`);
  return entries;
}

/** A replay's commentary, by the number of moves made. */
export function readNotes(value: unknown, length: number): ReadonlyMap<number, string> {
  const notes = new Map<number, string>();
  for (const [move, text] of readByMove('notes', value, length, '3: Now')) {
    const note = `${notes.get(move) ?? ''} ${text}`.trim();
    if (note) notes.set(move, note);
  }
  return notes;
}
