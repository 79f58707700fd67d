// PySol's board text: `Talon:` and the stock, then a line for each column.

import { importError, linesOf, type Reader } from '../reader.js';

const COLUMNS = 7;
const TALON = /^talon\s*:/i;

const wordsOf = (line: string): string[] => line.toUpperCase().match(/<[^<>]*>|[^\s,<]+/g) ?? [];

function readColumn(line: string, above: number): string[] {
  const cards = wordsOf(line);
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

export const readPySol: Reader = (text) => {
  const lines = linesOf(text).filter((line) => line && !line.startsWith('#'));
  const talon = lines.findIndex((line) => TALON.test(line));
  if (talon < 0) return null;
  const columns = lines.slice(talon + 1);
  if (columns.length !== COLUMNS) {
    throw importError(
      `The PySol deal has ${columns.length} lines after "Talon:", and Klondike has ${COLUMNS} ` +
        'columns. It is cut off, or of another game.',
    );
  }
  const cards = [...columns.flatMap(readColumn), ...wordsOf(lines[talon].replace(TALON, ''))];
  return { game: 'klondike-table', attributes: { layout: cards.join(' ') } };
};
