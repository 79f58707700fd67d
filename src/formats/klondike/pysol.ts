// PySol's board text: `Talon:` and the stock, then a line for each column. Some programs put `: `
// before each column, and `head` and `tail` put `==> name <==` above each file that they join.

import { quote } from '../../engine/errors.js';
import { readLayout, writeLayout } from '../../engine/klondike/layout.js';
import { writeLevelFile } from '../level-writer.js';
import { importError, linesOf, type Reader } from '../reader.js';

const COLUMNS = 7;
const TALON = /^talon\s*:/i;

interface Written {
  readonly title: string;
  /** The talon's line, then those of the columns. */
  readonly lines: string[];
}

const wordsOf = (line: string): string[] => line.toUpperCase().match(/<[^<>]*>|[^\s,<]+/g) ?? [];

function readColumn(line: string, above: number): string[] {
  const cards = wordsOf(line.replace(/^:/, ''));
  const isDown = (card: string): boolean => card.startsWith('<');
  const down = cards.filter(isDown).length;
  // Some programs leave the brackets out.
  if (cards.length !== above + 1 || (down && (down !== above || isDown(cards[above])))) {
    throw importError(
      `Column ${above + 1} has ${cards.length} cards, ${down} of them face down. ` +
        `In a Klondike deal it has ${above + 1}, and only the last is face up.`,
    );
  }
  return cards.map((card) => card.replace(/[<>]/g, ''));
}

function readDeal([talon, ...columns]: string[]): string {
  if (columns.length !== COLUMNS) {
    throw importError(
      `The PySol deal has ${columns.length} lines after "Talon:", and Klondike has ${COLUMNS} ` +
        'columns. It is cut off, or of another game.',
    );
  }
  const cards = [...columns.flatMap(readColumn), ...wordsOf(talon.replace(TALON, ''))];
  return writeLayout(readLayout(cards.join(' '), 1));
}

/** A deal runs from its `Talon:` to the next deal or heading. Other lines before a deal are skipped. */
function findDeals(text: string): Written[] {
  const deals: Written[] = [];
  let deal: Written | undefined;
  for (const line of linesOf(text)) {
    const isHeading = line.startsWith('==>') && line.endsWith('<==');
    const isTalon = TALON.test(line);
    if (isHeading || (isTalon && deal?.lines.length !== 0)) {
      deals.push((deal = { title: isHeading ? line.slice(3, -3).trim() : '', lines: [] }));
    }
    if (isTalon || (deal?.lines.length && line && !line.startsWith('#'))) deal!.lines.push(line);
  }
  return deals;
}

/** Several deals become levels, each with its heading for a title. */
export const readPySol: Reader = (text) => {
  const deals = findDeals(text);
  if (!deals.some(({ lines }) => lines.length)) return null;
  const levels = deals.map(({ title, lines }, before) => {
    try {
      if (!lines.length) throw importError('It has no line that starts with "Talon:".');
      return { title, layout: readDeal(lines) };
    } catch (error) {
      if (deals.length === 1) throw error;
      throw importError(`Deal ${title ? quote(title) : before + 1}: ${(error as Error).message}`);
    }
  });
  const layout = levels.length > 1 ? writeLevelFile(levels) : levels[0].layout;
  return { game: 'klondike-table', attributes: { layout } };
};
