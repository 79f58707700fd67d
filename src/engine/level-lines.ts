// Sorts the lines of a level file into rows, titles and comments. The game says what a row is.

import { GameError } from './errors.js';
import { plainLines } from './layout-text.js';
import { readSheets } from './level-sheet.js';
import type { GridSyntax, RowSyntax } from './rules.js';
import type { Search } from './search.js';
import { unwrap } from './text.js';

export interface Line {
  /** From 1. Layouts that `|` parts share one. */
  readonly number: number;
  kind: 'row' | 'title' | 'comment';
  /** A row or a title without the comment after it, or a comment without its sign. */
  readonly text: string;
  readonly written: string;
  /** The number before a title, as in `001 Easy`, if that looks like the start of a row. */
  readonly numbering?: string;
  /** Why the line cannot be told for a row or for none. */
  doubt?: string;
}

/** The lines between two blank ones, or two `|`. */
export type Block = readonly Line[];

/** A comment is `#`, a space and text, on a line of its own or after a row. `#1` counts as one. */
const COMMENT = /^#(?=\d+(?:\s|$))|(?:^|\s)#(?:\s|$)/;
/** `1.`, `01`, `1-1`. */
export const NUMBERING = /^\d{1,3}(?:[.-]\d{1,2})?[.):]?(?=\s|$)/;
/** Bubbles are written with digits and hyphens too, so only a whole date of our time is a title. */
const DATE = /^20[2-9]\d-+(0\d|1[0-2])-+[0-3]\d(?![\d-])/;
/** A line's start tells what it is, and a game's pattern may be slow on a very long one. */
const TELLING_LENGTH = 200;
/** It comes along when text is copied from a chat or a Markdown file. */
const CODE_FENCE = '```';
const MOST_LINES = 200_000;
const LINES_PER_YIELD = 100;

export const isRow = ({ kind }: Line): boolean => kind === 'row';

/** How many cells the first row in some text has, if it is a row. */
export const widthOf = (text: string): number => text.split('/', 1)[0].replace(/\s/g, '').length;

/** Whether two texts are as wide as neighbouring rows would be. */
export const couldAdjoin = (one: string, other: string, { stagger }: GridSyntax): boolean =>
  Math.abs(widthOf(one) - widthOf(other)) === stagger;

function sortLine(written: string, number: number, { rowSign, grid }: RowSyntax): Line {
  const looksLikeRow = (text: string): boolean => rowSign.test(text.slice(0, TELLING_LENGTH));
  const sign = COMMENT.exec(written);
  if (sign?.index === 0) return { number, written, kind: 'comment', text: written.slice(1).trim() };
  const [, afterSlashes] = /^\/\/+(.*)/s.exec(written) ?? [];
  if (afterSlashes && (/^\s/.test(afterSlashes) || !looksLikeRow(afterSlashes))) {
    return { number, written, kind: 'comment', text: afterSlashes.trim() };
  }

  const text = written.slice(0, sign?.index).trim();
  if (!looksLikeRow(text) || DATE.test(text)) return { number, written, kind: 'title', text };
  const [numbering] = (grid && NUMBERING.exec(text)) || [''];
  const name = text.slice(numbering.length).trim();
  return numbering && !looksLikeRow(name) && /^[-:\s]*\p{L}/u.test(name)
    ? { number, written, kind: 'title', text, numbering }
    : { number, written, kind: 'row', text };
}

export function* readBlocks(text: string, syntax: RowSyntax): Search<Block[]> {
  const lines = plainLines(text);
  if (lines.length > MOST_LINES)
    throw new GameError('limit', 'The layouts are over 200,000 lines.', 'layout');
  const blocks: Line[][] = [[]];
  const startBlock = (): unknown => blocks.at(-1)!.length && blocks.push([]);
  let number = 0;
  for (const written of syntax.grid ? readSheets(lines, syntax.grid) : lines) {
    if (++number % LINES_PER_YIELD === 0) yield;
    const line = sortLine(unwrap(written), number, syntax);
    if (!line.written || line.written.startsWith(CODE_FENCE)) startBlock();
    else if (!isRow(line) || !line.text.includes('|')) blocks.at(-1)!.push(line);
    else {
      line.text.split('|').forEach((part, place) => {
        if (place) startBlock();
        const text = part.trim();
        if (text) blocks.at(-1)!.push({ ...line, text, written: text });
      });
    }
  }
  return blocks;
}
