// Lines of a grid's level file that could be rows and could be something else. To skip a row, or to
// play a title, would start another puzzle than the author drew, so such a line gets a message.

import { couldAdjoin, isRow, NUMBERING, widthOf, type Block, type Line } from './level-lines.js';
import type { GridSyntax } from './rules.js';
import type { Search } from './search.js';

const TITLE_OR_ROW =
  'could be a title or a row. Put "# " before a title, and use only the game\'s symbols in a row.';
const NUMBER_OR_ROW = 'could be a title or a row. Put "# " before a title, or "/" after a row.';
const COMMENT_OR_CELL = 'has a "#" where a cell could be. "#" starts a comment, and is no cell.';

/** A row with a cell or two too few is a slip, and not a title. */
const SLIP = 2;

const isSpacedOut = (text: string): boolean => /^\S(\s+\S)+$/.test(text);

/** Rows in made-up symbols, such as `rr11` or `RROOGGB`, lack vowels or keep repeating a letter. */
function isWord(text: string): boolean {
  if (/\p{Lu}\p{Ll}|[^\P{L}a-zA-Z]/u.test(text) || /^lvl?\d/i.test(text)) return true;
  const [, letters = ''] = /^[^a-z]*([a-z]{3,})[^a-z]*$/i.exec(text) ?? [];
  return /[aeiou]/i.test(letters) && !/(.)\1\1|(.)\2.*(.)\3/.test(letters);
}

function hasWord(text: string): boolean {
  const start = text.slice(0, 200);
  if (isSpacedOut(start)) return isWord(start.replace(/\s/g, ''));
  const words = start.split(/\s+/);
  return words.some(isWord) || (words.length > 1 && /[aeiouy]/i.test(start));
}

/** Marks the titles that are as wide as the row next to them, and read as no word. */
export function doubtTitles(block: Block, grid: GridSyntax): void {
  const lines = block.filter(({ kind }) => kind !== 'comment');
  lines.forEach((line, place) => {
    if (isRow(line) || (!line.numbering && hasWord(line.text))) return;
    const fits = (other?: Line): boolean =>
      other !== undefined &&
      (isRow(other) || !hasWord(other.text)) &&
      Math.abs(widthOf(line.numbering ?? line.text) - widthOf(other.text)) <= grid.stagger;
    if (fits(lines[place - 1]) || fits(lines[place + 1])) line.doubt = TITLE_OR_ROW;
  });
}

/** Marks the lines such as `# x .` and `x . #`, in which `#` has the place of a cell. */
export function doubtComments(block: Block, grid: GridSyntax): void {
  // A single digit is the number of the level.
  const couldBeRow = ({ written, text }: Line): boolean =>
    isSpacedOut(written) && !/^\d$/.test(text);
  const lines = block.filter((line) => isRow(line) || couldBeRow(line));
  if (!lines.some(isRow)) return;
  lines.forEach((line, place) => {
    const { written, text } = line;
    if (written === text || !isSpacedOut(written)) return;
    const isRowNumber = written.endsWith(`# ${place + 1}`);
    if (isRowNumber) return;
    const fits = (other?: Line): boolean =>
      !other || (isSpacedOut(other.written) && couldAdjoin(written, other.written, grid));
    if (fits(lines[place - 1]) && fits(lines[place + 1])) line.doubt = COMMENT_OR_CELL;
  });
}

/** The last number in a line such as `01` or `1-2`; `null` if it holds more than a numbering. */
function numberIn({ text }: Line): number | null {
  return NUMBERING.exec(text)?.[0] === text ? +text.match(/\d+/g)!.at(-1)! : null;
}

/**
 * Digits are cells, so a bare number first passes for a row. It is a title where it cannot be one,
 * and in doubt where it can but counts up from 1 as titles do.
 */
export function* findNumberings(
  blocks: readonly Block[],
  grid: GridSyntax,
  isPlayable: (layout: string) => boolean,
): Search<void> {
  let counted: Line | undefined;
  for (const [place, block] of blocks.entries()) {
    const rows = block.filter(isRow);
    const later = blocks[place + 1]?.find(isRow);
    rows.forEach((line, above) => {
      const number = numberIn(line);
      const next = rows[above + 1] ?? later;
      if (number === null || !next || next.number === line.number) return;
      const follows = counted !== undefined && number === numberIn(counted)! + 1;
      if (above && !(follows && !isRow(counted!))) return;

      const isAlone = rows.length === 1;
      const isNarrow = widthOf(next.text) > widthOf(line.text) + SLIP;
      if (isAlone ? !isPlayable(line.text) : !couldAdjoin(line.text, next.text, grid)) {
        if (number === 1 || follows || isNarrow || isAlone) line.kind = 'title';
      } else if (follows) {
        for (const each of [counted!, line].filter(isRow)) each.doubt = NUMBER_OR_ROW;
      } else if (number === 1 && isAlone && isNarrow) {
        line.doubt = NUMBER_OR_ROW;
      }
      if (number === 1 || follows) counted = line;
    });
    yield;
  }
}
