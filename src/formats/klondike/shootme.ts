// The deals of ShootMe's Klondike solvers: 52 groups of three digits, a rank and a suit.

import { quote } from '../../engine/errors.js';
import { DECK, RANKS } from '../../engine/klondike/cards.js';
import { writeLevelFile } from '../level-writer.js';
import { importError, linesOf, type Reader } from '../reader.js';

const COLUMNS = 7;
const SUITS = 'CDHS';
const CARD = /^(0[1-9]|1[0-3])([1-4])$/;
const LENGTH = 3 * DECK;
/** So many different cards in a row are no accident of a bubble layout. */
const SURE_SIGN = 10;

interface Written {
  digits: string;
  readonly line: number;
  /** What follows the digits on their line. */
  note: string;
}

/** A deal may be wrapped over lines, and its groups may be spaced. */
function findDeals(text: string): Written[] {
  const deals: Written[] = [];
  linesOf(text).forEach((whole, above) => {
    const [start] = /^\d[\d\s,]*/.exec(whole) ?? [];
    if (!start) return;
    const digits = start.replace(/\D/g, '');
    const last = deals.at(-1);
    const note = whole.slice(start.length);
    if (last && last.digits.length + digits.length <= LENGTH) {
      Object.assign(last, { digits: last.digits + digits, note });
    } else {
      deals.push({ digits, line: above + 1, note });
    }
  });
  return deals;
}

const groupsOf = (digits: string): string[] => digits.match(/.../g) ?? [];

function readDeal({ digits, line }: Written): string {
  if (digits.length !== LENGTH) {
    throw importError(
      `The deal on line ${line} is cut off or damaged: it has ${digits.length} digits, not ${LENGTH}.`,
    );
  }
  const cards = groupsOf(digits).map((group, before) => {
    const [, rank, suit] = CARD.exec(group) ?? [];
    if (rank) return RANKS[+rank - 1] + SUITS[+suit - 1];
    throw importError(
      `Card ${before + 1} of the deal on line ${line} is ${quote(group)}. ` +
        'A card is a rank from 01 to 13 and a suit from 1 to 4.',
    );
  });
  // They are dealt row by row, and a layout lists them column by column.
  const columns = Array.from({ length: COLUMNS }, (): string[] => []);
  for (let row = 0; row < COLUMNS; row++) {
    for (const column of columns.slice(row)) column.push(cards.shift()!);
  }
  return [...columns.flat(), ...cards].join(' ');
}

/** Several deals become levels. A draw that is noted after every one of them is kept. */
export const readShootMe: Reader = (text) => {
  const deals = findDeals(text);
  const start = groupsOf(deals[0]?.digits.slice(0, 3 * SURE_SIGN) ?? '');
  if (new Set(start.filter((group) => CARD.test(group))).size < SURE_SIGN) return null;

  const levels = deals.map((deal) => ({ title: deal.note, layout: readDeal(deal) }));
  const layout = levels.length > 1 ? writeLevelFile(levels) : levels[0].layout;
  const [draw, ...others] = new Set(deals.map(({ note }) => /draw\W*([13])\b/i.exec(note)?.[1]));
  return {
    game: 'klondike-table',
    attributes: { layout, ...(draw && !others.length && { draw }) },
  };
};
