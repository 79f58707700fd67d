// Finds where one level of a text ends and the next begins.

import { DATED_TITLE } from './day.js';
import { GameError, layoutError, quote } from './errors.js';
import { doubtComments, doubtTitles, findNumberings } from './level-doubts.js';
import { isRow, readBlocks, type Block, type Line } from './level-lines.js';
import { MAX_TEXT } from './limits.js';
import type { RowSyntax } from './rules.js';
import type { Search } from './search.js';
import { isBinary } from './text.js';

export interface Level {
  /** The titles and comments above it, a line each. */
  readonly title: string;
  /** Its rows or, if there is a doubt, its lines as they are written. */
  readonly text: string;
  readonly line: number;
  /** A message that names a line which could be read in two ways. */
  readonly doubt?: string;
}

/** Whether the game would start from a layout. */
type Judge = (layout: string) => boolean;

const TITLE_AMONG_ROWS =
  'stands between rows. Put a blank line before a title, or "# " before a comment.';
const HEADING_OR_NOTE =
  'may or may not start a level. If it does, put a blank line before it. ' +
  'If not, move it to the end of a row.';

const layoutOf = (lines: Block): string =>
  lines
    .filter(isRow)
    .map(({ text }) => text)
    .join('\n');

const headingOf = (lines: Block): Block => lines.slice(0, Math.max(0, lines.findIndex(isRow)));

/** Cuts a block into parts that each have rows. The lines above a row go with that row. */
function cutBefore(block: Block, startsPart: (row: Line, above: Line) => boolean): Block[] {
  const parts: Line[][] = [[]];
  let waiting: Line[] = [];
  block.forEach((line, place) => {
    waiting.push(line);
    if (!isRow(line)) return;
    if (parts[0].length && startsPart(line, block[place - 1])) parts.push([]);
    for (const each of waiting) parts.at(-1)!.push(each);
    waiting = [];
  });
  return [...parts.slice(0, -1), parts.at(-1)!.concat(waiting)];
}

const atHeadings = (block: Block): Block[] => cutBefore(block, (_, above) => !isRow(above));
const atRows = (block: Block): Block[] => cutBefore(block, () => true);

/** `x../...`, but not `x../`, which goes on in the next line. */
const holdsRows = ({ text }: Line): boolean =>
  text.includes('/') && !text.startsWith('/') && !text.endsWith('/');

const hasSeveralRows = (part: Block): boolean => /[\n/]/.test(layoutOf(part));

/** A heading's first number, and the words before it. */
function countIn(part: Block): { stem: string; count: number } | undefined {
  for (const { text } of headingOf(part)) {
    const [, stem, count] = /^(\D*(?:\d+[.-](?=\d))?)(\d+)/.exec(text.toLowerCase()) ?? [];
    if (count) return { stem: stem.replace(/\d/g, ''), count: +count };
  }
  return undefined;
}

/** Whether two parts are headed as `Level 1` and `Level 2` are, or both with dates, or the second with one such as `2027-01-04`. Single rows may be numbered too. */
function countsOn(before: Block, part: Block): boolean {
  const isHeaded = (lines: Block, pattern: RegExp): boolean =>
    headingOf(lines).some(({ text }) => pattern.test(text));
  if ([before, part].every((each) => isHeaded(each, DATED_TITLE))) return true;
  if (isHeaded(part, /^\d{4}-\d\d?-\d\d?\b/)) return true;
  const [one, other] = [before, part].map(countIn);
  if (!one || !other || one.stem !== other.stem) return false;
  if (/level|stage|puzzle/.test(one.stem)) return one.count !== other.count;
  return [1, one.count + 1].includes(other.count) && [before, part].every(hasSeveralRows);
}

/** Joins each part to those before it, unless it starts something new. */
function joinParts(parts: Block[], isNew: (part: Block, first: Block) => boolean): Block[] {
  const groups: Block[][] = [];
  for (const part of parts) {
    const last = groups.at(-1);
    if (last && !isNew(part, last[0])) last.push(part);
    else groups.push([part]);
  }
  return groups.map((group) => group.flat());
}

function splitAtCounts(block: Block): Block[] {
  const counted = joinParts(atHeadings(block), (part) => countIn(part) !== undefined);
  return joinParts(counted, (part, first) => countsOn(first, part));
}

/** Comments that count nothing part levels only if the rows make no sense as one. */
function splitAtComments(block: Block, isPlayable: Judge): Block[] {
  const parts = atHeadings(block);
  const couldBeLevel = (part: Block): boolean =>
    hasSeveralRows(part) &&
    (part === parts[0] || part[0].kind === 'comment') &&
    isPlayable(layoutOf(part));
  if (parts.length < 2 || !parts.every(couldBeLevel)) return [block];
  if (!isPlayable(layoutOf(block))) return parts;
  // A note among the rows is ordinary. One that is written like a name, under another, is not.
  const [comment] = parts[1];
  const isName = !isRow(block[0]) && /^[\p{Lu}\p{Lo}]/u.test(comment.text);
  if (isName || countIn(parts[1])?.count === 2) comment.doubt ??= HEADING_OR_NOTE;
  return [block];
}

/** Any few rows of a grid make a board, so only the way they are written can part them. */
function splitGrids(block: Block, isPlayable: Judge): Block[] {
  return splitAtCounts(block).flatMap((part) =>
    part.filter(isRow).every(holdsRows) ? atRows(part) : splitAtComments(part, isPlayable),
  );
}

/** Other layouts are whole or they are not. Two parts are asked, as the first may have a slip. */
function splitWholes(block: Block, isPlayable: Judge): Block[] {
  const split = (whole: Block, cut: (block: Block) => Block[]): Block[] => {
    const parts = cut(whole);
    if (parts.length < 2) return parts;
    const good = parts.slice(0, 2).filter((part) => isPlayable(layoutOf(part))).length;
    return good > 1 || (good && !isPlayable(layoutOf(whole))) ? parts : [whole];
  };
  return split(block, atHeadings).flatMap((part) => split(part, atRows));
}

/** `above` are the titles and comments that blank lines part from the level. */
function levelOf(lines: Block, above: Block): Level {
  const [first, last] = [lines.findIndex(isRow), lines.findLastIndex(isRow)];
  const stray = lines.slice(first + 1, Math.max(0, last)).find(({ kind }) => kind === 'title');
  if (stray) stray.doubt = TITLE_AMONG_ROWS;
  const doubted = lines.find(({ doubt }) => doubt);
  const start = lines.findIndex((line) => isRow(line) || line.doubt);
  const title = [...above, ...lines.slice(0, start)].map(({ text }) => text).join('\n');
  const line = lines[start].number;
  if (!doubted) return { title, line, text: layoutOf(lines) };
  const text = lines.slice(start).map(({ written }) => written);
  const doubt = `Line ${doubted.number}, ${quote(doubted.written)}, ${doubted.doubt}`;
  return { title, line, text: text.join('\n'), doubt };
}

/** The levels of a text. Blank lines and `|` part them. They are not checked. */
export function* splitLevels(text: string, syntax: RowSyntax, isPlayable: Judge): Search<Level[]> {
  if (text.length > MAX_TEXT) throw new GameError('limit', 'The layouts are over 1 MB.', 'layout');
  if (isBinary(text)) {
    throw layoutError(
      'This is a binary file, not layout text. The builder can import an AVF replay.',
    );
  }
  const { grid } = syntax;
  const blocks = yield* readBlocks(text, syntax);
  if (grid) {
    for (const block of blocks) {
      doubtTitles(block, grid);
      doubtComments(block, grid);
      yield;
    }
    yield* findNumberings(blocks, grid, isPlayable);
  }

  const levels = [];
  let above: Block[] = [];
  for (const block of blocks) {
    if (!block.some((line) => isRow(line) || line.doubt)) {
      above.push(block);
      continue;
    }
    for (const lines of (grid ? splitGrids : splitWholes)(block, isPlayable)) {
      levels.push(levelOf(lines, above.flat()));
      above = [];
      yield;
    }
  }
  return levels;
}
