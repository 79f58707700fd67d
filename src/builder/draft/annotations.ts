// What an author adds to a replay, move by move: notes, rings, labels and side lines.

import { splitByMove, type Review } from 'pastimes/engine';
import type { Marks } from '../boards/marks.js';
import type { Values } from '../games.js';
import { changeSheet, withEntry, without, type Change, type Sheet } from './draft.js';

export type Entry = readonly [move: number, text: string];

/** A replay's sheet holds these as the attributes are written. */
export const BY_MOVE = ['highlight', 'labels', 'variations'] as const;

/** Reads `0: The start | 3: Now`. Words before the first number belong to the start. */
export function readEntries(text = ''): Entry[] {
  const { before, entries } = splitByMove(text);
  return [[0, before] as Entry, ...entries].filter(([, words]) => words);
}

/** A bar before a number and a colon would start another entry, so it becomes a broken bar. */
export function writeEntries(entries: readonly Entry[]): string {
  const written = entries
    .filter(([, text]) => text.trim())
    .sort(([one], [other]) => one - other)
    .map(([move, text]) => {
      const whole = text.trim().replace(/([|｜\n]|<br ?\/?>)(?=\s*\p{Nd}+\s*[:：])/gu, '¦');
      return `${move}: ${whole}`;
    });
  const text = written.join(' | ');
  // A lone entry could be parted at a comma of its own, which a closing bar prevents.
  return splitByMove(text).entries.length > written.length ? `${text} |` : text;
}

const textAt = (entries: readonly Entry[], move: number): string =>
  entries.flatMap(([each, text]) => (each === move ? text : [])).join(' ');

export function readNotes(text?: string): Values {
  const entries = readEntries(text);
  return Object.fromEntries(entries.map(([move]) => [move, textAt(entries, move)]));
}

function rewrite(values: Values, name: string, change: (entries: Entry[]) => Entry[]): Values {
  return withEntry(values, name, writeEntries(change(readEntries(values[name]))) || null);
}

export const marksAt = ({ values }: Sheet, move: number): Marks => ({
  highlight: textAt(readEntries(values.highlight), move),
  labels: textAt(readEntries(values.labels), move),
});

export const setMarks = (move: number, marks: Marks): Change =>
  changeSheet(({ values }) => {
    const put = (all: Values, name: keyof Marks): Values =>
      rewrite(all, name, (entries) => [
        ...entries.filter(([each]) => each !== move),
        [move, marks[name]],
      ]);
    return { values: put(put(values, 'highlight'), 'labels') };
  });

export const changeSideLines = (change: (entries: Entry[]) => Entry[]): Change =>
  changeSheet(({ values }) => ({ values: rewrite(values, 'variations', change) }));

/** The moves at which the author has added anything. */
export function annotatedMoves({ notes, values }: Sheet): number[] {
  const others = BY_MOVE.flatMap((name) => readEntries(values[name]).map(([move]) => move));
  return [...new Set([...Object.keys(notes).map(Number), ...others])];
}

export function withoutMoves(
  sheet: Sheet,
  moves: readonly number[],
): Pick<Sheet, 'notes' | 'values'> {
  const keep = (entries: Entry[]): Entry[] => entries.filter(([move]) => !moves.includes(move));
  return {
    notes: without(sheet.notes, ...moves.map(String)),
    values: BY_MOVE.reduce((all, name) => rewrite(all, name, keep), sheet.values),
  };
}

/** Each better move becomes a side line. Where the author has a note or a side line, theirs stays. */
export const addReview = ({ moves }: Review, notes: string): Change =>
  changeSheet((sheet) => ({
    notes: { ...readNotes(notes), ...sheet.notes },
    values: rewrite(sheet.values, 'variations', (own) => [
      ...own,
      ...moves.flatMap(({ better }, move): Entry[] =>
        better && !textAt(own, move) ? [[move, `${better} (A better move)`]] : [],
      ),
    ]),
  }));
