import { cardName, DECK, type Card } from './cards.js';
import type { KlondikeSettings } from './settings.js';

/** As in moves: the stock, the waste, a foundation or a column. */
export type PileName = 'stock' | 'w' | `f${number}` | `t${number}`;

/** The face-down cards, and the face-up ones that lie on them. The top card of each is last. */
export interface Pile {
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

export interface Table {
  readonly settings: KlondikeSettings;
  /** The stock, the waste, the foundations and the columns, in that order. */
  readonly piles: Readonly<Record<PileName, Pile>>;
  /** How many cards at the top of the waste lie spread out: what is left of the last draw. */
  readonly fanned: number;
  /** How often the waste has been turned over. */
  readonly redealt: number;
  /** The standard score. It may go below 0, so that no cycle of moves gains. */
  readonly points: number;
  /** How many cards have reached the foundations. */
  readonly home: number;
  /** How many moves have led here. */
  readonly moves: number;
  readonly ended: boolean;
}

export interface KlondikeSnapshot {
  stock: number;
  waste: string[];
  foundations: string[][];
  columns: { down: number; up: string[] }[];
}

const EMPTY: Pile = { down: [], up: [] };

export const isFoundation = (name: string): boolean => name[0] === 'f';
export const isColumn = (name: string): boolean => name[0] === 't';
export const isEmpty = ({ down, up }: Pile): boolean => !down.length && !up.length;
export const pileNames = (table: Table): PileName[] => Object.keys(table.piles) as PileName[];
export const foundationNames = (table: Table): PileName[] => pileNames(table).filter(isFoundation);
export const columnNames = (table: Table): PileName[] => pileNames(table).filter(isColumn);
export const isWon = ({ home, settings }: Table): boolean => home === settings.decks * DECK;

/** `Infinity` where there is no limit. */
export function redealsLeft({ settings: { redeals }, redealt }: Table): number {
  return redeals === 'unlimited' ? Infinity : redeals - redealt;
}

/** Lays cards out: column 1, column 2 and so on, each deepest first, then the stock as it is drawn. */
export function dealPiles(cards: readonly Card[], decks: number): Record<PileName, Pile> {
  const rest = [...cards];
  const piles: Record<PileName, Pile> = { stock: EMPTY, w: EMPTY };
  for (let place = 1; place <= 4 * decks; place++) piles[`f${place}`] = EMPTY;
  for (let place = 1; place <= 5 + 2 * decks; place++) {
    piles[`t${place}`] = { down: rest.splice(0, place - 1), up: rest.splice(0, 1) };
  }
  piles.stock = { down: rest.reverse(), up: [] };
  return piles;
}

/** The table before any move. A waste lies as if its top cards had just been drawn. */
export function startTable(piles: Table['piles'], settings: KlondikeSettings): Table {
  const fanned = Math.min(settings.draw, piles.w.up.length);
  const table = { settings, piles, fanned, redealt: 0, points: 0, home: 0, moves: 0, ended: false };
  for (const name of foundationNames(table)) table.home += piles[name].up.length;
  return table;
}

export const dealTable = (cards: readonly Card[], settings: KlondikeSettings): Table =>
  startTable(dealPiles(cards, settings.decks), settings);

/** The cards of a pile whose faces can be seen. */
export function shownCards({ piles, fanned }: Table, name: PileName): readonly Card[] {
  const { up } = piles[name];
  return isColumn(name) ? up : up.slice(name === 'w' ? -fanned : -1);
}

/** Takes every card off the table. The score stays as it stood. */
export function clearTable(table: Table): Table {
  const piles = { ...table.piles };
  for (const name of pileNames(table)) piles[name] = EMPTY;
  return { ...table, piles, fanned: 0, ended: true };
}

export function snapshot(table: Table): KlondikeSnapshot {
  const { piles } = table;
  const faces = (name: PileName): string[] => piles[name].up.map(cardName);
  return {
    stock: piles.stock.down.length,
    waste: faces('w'),
    foundations: foundationNames(table).map(faces),
    columns: columnNames(table).map((name) => ({ down: piles[name].down.length, up: faces(name) })),
  };
}
