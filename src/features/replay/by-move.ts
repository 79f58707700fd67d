// Attributes that go by move, as in `0: The start | 3: Now the 1-2-1`.

import { GameError, quote } from '../../engine/errors.js';
import { checkUncut, givenText } from '../../engine/text.js';

const MAX_TEXT = 100_000;
/** A bar or a line end parts two entries only where a number and a colon follow, so an entry may hold either. */
const AFTER_BAR = /(?:^|[|｜\n]|<br ?\/?>)[^\S\n]*(\d+)[^\S\n]*[:：]/;
/** Where there is no bar, a comma or a semicolon does the same. A time such as 1:30 has no space. */
const AFTER_COMMA = /(?:^|[,;，；]\s+|[;，；])(\d+)[^\S\n]*(?::(?!\d\d\b)|：)/;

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

  const halfWidth = text.replace(/[０-９]{1,5}(?= ?[:：])/g, (digits) => digits.normalize('NFKC'));
  const byBars = halfWidth.split(AFTER_BAR);
  const [before, ...parts] =
    byBars.length === 3 && !byBars[0] ? halfWidth.split(AFTER_COMMA) : byBars;
  if (before.trim())
    throw fault(`starts with ${quote(before)}. Start each part with its move, as in "${example}".`);
  return parts.flatMap((number, place) => {
    if (place % 2) return [];
    if (+number > length) throw fault(`names move ${+number}, but the replay has ${length}.`);
    return [[+number, parts[place + 1].trim().replace(/ ?\|+$/, '')] as [number, string]];
  });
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
