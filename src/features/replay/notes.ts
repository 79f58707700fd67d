import { GameError, quote } from '../../engine/errors.js';
import { checkUncut, givenText } from '../../engine/text.js';

/** A replay's commentary, by the number of moves made. */
export type Notes = ReadonlyMap<number, string>;

const MAX_NOTES_TEXT = 100_000;
/** A bar or a line end parts two notes only where a number and a colon follow, so a note may hold either. */
const NUMBER = /(?:^|[|｜\n]|<br ?\/?>)[^\S\n]*(\d+)[^\S\n]*[:：]/;

/** Reads `0: The start | 3: Now the 1-2-1`, for a replay of so many moves. */
export function readNotes(value: unknown, length: number): Notes {
  checkUncut('notes', value);
  const fault = (problem: string): GameError => new GameError('setting', problem, 'notes');
  // Quotation marks at either end may be the note's own, so only white space is trimmed.
  const text = givenText(value) ? String(value).trim() : '';
  if (text.length > MAX_NOTES_TEXT) throw fault('notes is over 100,000 characters.');

  const halfWidth = text.replace(/[０-９]+(?=\s*[:：])/g, (digits) => digits.normalize('NFKC'));
  const [before, ...parts] = halfWidth.split(NUMBER);
  if (before.trim()) {
    throw fault(
      `notes starts with ${quote(before)}. Start each note with its move, as in "3: Now".`,
    );
  }
  const notes = new Map<number, string>();
  for (let place = 0; place < parts.length; place += 2) {
    const move = +parts[place];
    if (move > length) throw fault(`notes names move ${move}, but the replay has ${length}.`);
    const note = `${notes.get(move) ?? ''} ${parts[place + 1]}`.replace(/[\s|]+$/, '').trim();
    if (note) notes.set(move, note);
  }
  return notes;
}
