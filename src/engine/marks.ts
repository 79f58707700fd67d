// An author's `highlight` and `labels`, as in `1,2 1,4` and `1,2=A 1,4=B`.

import { attributeError, quote, type GameError } from './errors.js';
import { checkUncut, givenText } from './text.js';

/** What an author has put on one cell or card. */
export interface Mark {
  /** In its plain form, as `1,2` or `QH`. */
  readonly target: string;
  readonly isRinged: boolean;
  readonly label?: string;
}

/** What can be marked in one position. */
export interface Targets {
  /** Matches one target as people write it. It has no capturing group. */
  readonly pattern: RegExp;
  /** Two of them, for a message. */
  readonly examples: readonly [string, string];
  /** Added to the message about one that is not there. */
  readonly advice?: string;
  /** Gives the plain form of a match, or `null` if the position does not show it. */
  find(written: string): string | null;
}

export interface MarksText {
  readonly highlight: unknown;
  readonly labels: unknown;
}

const MAX_MARKS_TEXT = 100_000;
const MAX_LABEL = 4;
const SEPARATORS = /^[\s,;|]+|[\s,;|]+$/g;

/** Cells of a grid, as `row,column` from 1, for which `has` holds. */
export const cellTargets = (has: (row: number, column: number) => boolean): Targets => ({
  pattern: /\(?\d+ ?, ?\d+\)?/,
  examples: ['1,2', '1,4'],
  advice: ' The row comes first, and both count from 1.',
  find(written) {
    const [row, column] = written.match(/\d+/g)!.map(Number);
    return has(row, column) ? `${row},${column}` : null;
  },
});

const fault = (name: string, value: unknown, problem: string): GameError =>
  attributeError('setting', name, value, problem);

/** Gives each target with the text that follows it. `suffix` is a pattern that ends a target. */
function readList(name: string, value: unknown, targets: Targets, suffix = ''): string[][] {
  checkUncut(name, value);
  const given = givenText(value) ?? '';
  if (given.length > MAX_MARKS_TEXT) throw fault(name, given, 'it is over 100,000 characters.');
  const start = new RegExp(`(?:^|[\\s,;|])(${targets.pattern.source})${suffix}`, 'i');
  const [before, ...parts] = given.normalize('NFKC').replace(/\s+/g, ' ').split(start);
  const tidy = (text: string): string => text.replace(SEPARATORS, '');
  const strays = [before, ...(suffix ? [] : parts.filter((_, place) => place % 2))].map(tidy);
  const stray = strays.find(Boolean);
  if (stray) {
    const [one, other] = targets.examples;
    const form = suffix ? `${one}=A ${other}=B` : `${one} ${other}`;
    throw fault(name, given, `${quote(stray)} cannot be read. Write it as in "${form}".`);
  }
  return parts.flatMap((written, place) => {
    if (place % 2) return [];
    const target = targets.find(written);
    if (!target)
      throw fault(name, given, `${written} is not in this position.${targets.advice ?? ''}`);
    return [[target, tidy(parts[place + 1])]];
  });
}

/** Throws a `GameError` that names the attribute and what is wrong in it. */
export function readMarks({ highlight, labels }: MarksText, targets: Targets): Mark[] {
  const ringed = new Set(readList('highlight', highlight, targets).map(([target]) => target));
  const labelled = new Map<string, string>();
  for (const [target, label] of readList('labels', labels, targets, ' ?= ?')) {
    if (!label || [...label].length > MAX_LABEL) {
      const problem = `the label of ${target}, ${quote(label)}, must have 1 to ${MAX_LABEL} characters.`;
      throw fault('labels', labels, problem);
    }
    labelled.set(target, label);
  }
  return [...new Set([...ringed, ...labelled.keys()])].map((target) => ({
    target,
    isRinged: ringed.has(target),
    label: labelled.get(target),
  }));
}
