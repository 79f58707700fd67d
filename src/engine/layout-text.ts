import { GameError, layoutError, quote } from './errors.js';
import { MAX_TEXT } from './limits.js';
import { unwrap } from './text.js';

/** One layout of a file, and the line that it starts on. */
export interface Level {
  readonly text: string;
  readonly line: number;
}

/** Undoes what editors and blogging software do to text, and splits it into trimmed lines. */
function plainLines(text: string): string[] {
  return text
    .replace(/<br ?\/?>(\r?\n)?/gi, '\n')
    .replaceAll('…', '...')
    .replaceAll('–', '--')
    .replaceAll('—', '---')
    .replaceAll('×', 'x')
    .split(/\r{0,2}\n|\r/)
    .map(unwrap);
}

/** The rows of a grid layout, in lower case and without spaces. */
export function layoutRows(text: string): string[] {
  return plainLines(text)
    .flatMap((line) => line.split('/'))
    .map((row) => row.replace(/\s/g, '').toLowerCase())
    .filter(Boolean);
}

/** A comment is `#`, a space and text, on a line of its own or after a row. `#1` counts as one. */
const COMMENT = /^#\d+(\s|$)|(^|\s)#(\s|$)/;
/** What gives a row away, whatever else its line holds. */
const ROW_SIGNS = [
  // Cells: three at the start, two dots or slashes together, or one in a line without spaces.
  /^([\dxo.][\s/]?){3}|[./]{2}|^\S*[./]\S*$/i,
  // Cards: two side by side, three run together, or one in a line without words.
  /(\b(10|[2-9atjqk]) ?[cdhs♠-♧](\W+|$)){2}|((10|[2-9atjqk])[cdhs♠-♧]){3}/i,
  /^(?!.*[a-z]{3}).*\b(10|[2-9atjqk]) ?[cdhs♠-♧](?![a-z])/i,
  // A pile of Klondike, unless a word follows its name, as in "Stock: a short one".
  /(^|; ?)(stock|waste|foundations?|(column|foundation|[tf]) ?\d+)\s*[:：](?!\s*(?!empty|([atjqk][cdhs]){2})(a )?\p{L}{3})/iu,
];

/**
 * A title has two letters that no grid uses, and no sign of a row. One stray letter is not enough:
 * that is a slip in a row, and must be reported, not skipped.
 */
const isTitle = (line: string): boolean =>
  line.replace(/[\P{L}xoft]/giu, '').length > 1 &&
  !ROW_SIGNS.some((sign) => sign.test(line.slice(0, 200)));

/** Finds the layouts in text. Blank lines and `|` part them; comments and titles are skipped. */
export function readLevels(text: string): Level[] {
  if (text.length > MAX_TEXT) throw new GameError('limit', 'The layouts are over 1 MB.', 'layout');
  const levels: { rows: string[]; line: number }[] = [];
  let rows: string[] = [];
  let titleAfterRows: GameError | null = null;

  plainLines(text).forEach((whole, index) => {
    const line = index + 1;
    const [content] = whole.split(COMMENT, 1);
    if (whole && !content) return;
    if (isTitle(content)) {
      if (rows.length) {
        titleAfterRows = layoutError(
          `Line ${line}, ${quote(content)}, stands between rows. ` +
            'Put a blank line before a title, or "# " before a comment.',
        );
      }
      return;
    }
    content.split('|').forEach((part, place) => {
      const row = part.trim();
      if (place > 0 || !content) [rows, titleAfterRows] = [[], null];
      if (!row) return;
      if (titleAfterRows) throw titleAfterRows;
      if (rows.push(row) === 1) levels.push({ rows, line });
    });
  });

  if (!levels.length) throw layoutError(`There is no layout in ${quote(unwrap(text))}.`);
  return levels.map(({ rows, line }) => ({ text: rows.join('\n'), line }));
}

/** A level file as a list of layouts. */
export function splitLayouts(text: string): string[] {
  return readLevels(String(text)).map((level) => level.text);
}
