// A Klondike position as the editor holds it, and its layout text. A card is its name, as `QH`.

export const RANKS = [...'A23456789TJQK'];
export const SUITS = [...'CDSH'];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));
/** A face-down card that a diagram only counts. */
export const UNNAMED = '?';
/** A foundation that is empty, before one that is not. */
export const GAP = '-';

export interface Pile {
  /** Deepest first, and the stock in drawing order. The foundations have only their top cards. */
  readonly cards: readonly string[];
  /** How many of a column's cards lie face down. */
  readonly down: number;
}

/** By name: `t1` to `t9`, `waste`, `stock` and `foundations`. A diagram shows only those named. */
export type Table = Readonly<Record<string, Pile | undefined>>;

export const NO_CARDS: Pile = { cards: [], down: 0 };

export const rankOf = (card: string): number => RANKS.indexOf(card[0]);
export const isRed = (card: string): boolean => 'DH'.includes(card[1]);
export const isColumn = (name: string): boolean => /^t\d$/.test(name);

export const columnNames = (decks: number): string[] =>
  Array.from({ length: decks > 1 ? 9 : 7 }, (_, place) => `t${place + 1}`);

const PILE_NAMES = [...columnNames(2), 'waste', 'stock', 'foundations'];

/** Every card on the table, with those that lie under the foundations' tops. */
export const cardsOn = (table: Table): string[] =>
  Object.entries(table).flatMap(([name, { cards } = NO_CARDS]) =>
    name === 'foundations'
      ? cards.flatMap((top) => RANKS.slice(0, rankOf(top) + 1).map((rank) => rank + top[1]))
      : cards.filter((card) => card !== UNNAMED),
  );

/** Two if the rules say so, or if the table is too large for one. */
export function decksFor(table: Table, setting?: string): number {
  const isLarge = table.t8 || table.t9 || cardsOn(table).length > DECK.length;
  return isLarge || setting === '2' ? 2 : 1;
}

/** Column by column with only the top card up, and the rest to the stock. */
export function dealTable(cards: readonly string[]): Table {
  const stock = [...cards];
  const columns = columnNames(cards.length / DECK.length).map((name, down) => [
    name,
    { cards: stock.splice(0, down + 1), down },
  ]);
  return { ...Object.fromEntries(columns), stock: { cards: stock, down: 0 } };
}

function readCards(text = ''): string[] | null {
  const words = text.split(/[\s,]+/).filter(Boolean);
  return words.every((word) => DECK.includes(word) || word === GAP) ? words : null;
}

function readPile(name: string, text: string): Pile | null {
  const [, covered, shown] = /^\s*(?:\(([^()]*)\))?([^]*)$/.exec(text)!;
  const down = /^\d\d?$/.test(covered) ? Array<string>(+covered).fill(UNNAMED) : readCards(covered);
  const up = readCards(shown);
  if (!down || !up) return null;
  const cards = [...down, ...up];
  if (name !== 'foundations' && cards.includes(GAP)) return null;
  if (down.length && !isColumn(name) && name !== 'stock') return null;
  return { cards, down: isColumn(name) ? down.length : 0 };
}

/** Reads the plain form that the engine writes. `null` for any other, which editing must leave alone. */
export function readTable(layout: string): Table | null {
  if (layout.length > 2000) return null;
  const text = layout.toUpperCase().replace(/10(?=[CDSH])/g, 'T');
  if (text.trim() && !text.includes(':')) {
    const cards = readCards(text);
    const isDeal = cards && !cards.includes(GAP) && [52, 104].includes(cards.length);
    return isDeal ? dealTable(cards) : null;
  }
  const table: Record<string, Pile> = {};
  for (const part of text.split(/[;\n]/).filter((each) => each.trim())) {
    const [, heading = '', cards = ''] = /^\s*(\w+):(.*)$/.exec(part) ?? [];
    const name = heading.toLowerCase();
    const pile = PILE_NAMES.includes(name) && !table[name] && readPile(name, cards);
    if (!pile) return null;
    table[name] = pile;
  }
  return table;
}

function writePile(name: string, { cards, down }: Pile): string {
  const covered = cards.slice(0, name === 'stock' && cards.includes(UNNAMED) ? undefined : down);
  const inBrackets = covered.includes(UNNAMED) ? covered.length : covered.join(' ');
  const words = [...(covered.length ? [`(${inBrackets})`] : []), ...cards.slice(covered.length)];
  return [`${name}:`, ...words].join(' ');
}

export const writeTable = (table: Table): string =>
  PILE_NAMES.flatMap((name) => (table[name] ? writePile(name, table[name]) : [])).join('; ');
