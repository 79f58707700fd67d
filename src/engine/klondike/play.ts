import { ACE, buildsOn, KING, rankOf, suitOf, type Card } from './cards.js';
import { DRAW, type LegalMove, type Move, type Transfer } from './moves.js';
import { FLIP_POINTS, redealPoints, transferPoints } from './scoring.js';
import {
  columnNames,
  foundationNames,
  isColumn,
  isEmpty,
  isFoundation,
  pileNames,
  redealsLeft,
  type PileName,
  type Table,
} from './table.js';

/** What a move did. `cards` are in the order in which they now lie, the top one last. */
export type Effect =
  | { kind: 'moved'; cards: readonly Card[]; from: PileName; to: PileName }
  | { kind: 'drawn' | 'redealt'; cards: readonly Card[] }
  | { kind: 'flipped'; card: Card; pile: PileName };

interface Played {
  readonly position: Table;
  readonly effects: readonly Effect[];
}

function accepts(table: Table, name: PileName, card: Card): boolean {
  const pile = table.piles[name];
  const top = pile.up.at(-1);
  if (isFoundation(name)) {
    if (top === undefined) return rankOf(card) === ACE;
    return suitOf(card) === suitOf(top) && rankOf(card) === rankOf(top) + 1;
  }
  if (!isColumn(name)) return false;
  if (top === undefined) return isEmpty(pile) && rankOf(card) === KING;
  return buildsOn(card, top);
}

/** The one card or run that can go from a pile to another; `f` is the first foundation to take it. */
export function findTransfer(table: Table, from: PileName, to: PileName | 'f'): Transfer | null {
  const { piles } = table;
  if (to === 'f') {
    for (const name of foundationNames(table)) {
      const transfer = findTransfer(table, from, name);
      if (transfer) return transfer;
    }
    return null;
  }
  if (!piles[from] || !piles[to] || (isFoundation(from) && isFoundation(to))) return null;
  const { up } = piles[from];
  const movable = isColumn(from) && isColumn(to) ? up.length : Math.min(up.length, 1);
  for (let count = movable; count > 0; count--) {
    if (accepts(table, to, up[up.length - count])) return { kind: 'transfer', from, to, count };
  }
  return null;
}

/** How many cards of a pile lie open to be picked up. */
export function reach({ piles }: Table, name: PileName): number {
  return Math.min(piles[name].up.length, isColumn(name) ? Infinity : 1);
}

/** Every legal way to carry cards off a pile, foundations first. */
export function transfersFrom(table: Table, from: PileName): Transfer[] {
  return pileNames(table)
    .map((to) => findTransfer(table, from, to))
    .filter((transfer) => transfer !== null);
}

function carry(table: Table, { from, to, count }: Transfer): Played {
  const { [from]: source, [to]: target } = table.piles;
  const cards = source.up.slice(-count);
  const left = source.up.slice(0, -count);
  const position: Table = {
    ...table,
    piles: {
      ...table.piles,
      [from]: { down: source.down, up: left },
      [to]: { down: target.down, up: target.up.concat(cards) },
    },
    fanned: from === 'w' ? Math.min(table.fanned - 1 || 1, left.length) : table.fanned,
    points: table.points + transferPoints(from, to),
    home: table.home + +isFoundation(to) - +isFoundation(from),
  };
  const moved: Effect = { kind: 'moved', cards, from, to };
  const flipped = table.settings.flip === 'auto' ? flip(position, from) : null;
  return { position: flipped?.position ?? position, effects: [moved, ...(flipped?.effects ?? [])] };
}

function flip(table: Table, name: PileName): Played | null {
  const pile = table.piles[name];
  if (!isColumn(name) || !pile?.down.length || pile.up.length) return null;
  const up = pile.down.slice(-1);
  const piles = { ...table.piles, [name]: { down: pile.down.slice(0, -1), up } };
  return {
    position: { ...table, piles, points: table.points + FLIP_POINTS },
    effects: [{ kind: 'flipped', card: up[0], pile: name }],
  };
}

function draw(table: Table): Played | null {
  const { stock, w: waste } = table.piles;
  if (!stock.down.length) return redeal(table);
  const count = table.settings.draw;
  const cards = stock.down.slice(-count).reverse();
  const piles = {
    ...table.piles,
    stock: { down: stock.down.slice(0, -count), up: stock.up },
    w: { down: waste.down, up: waste.up.concat(cards) },
  };
  return {
    position: { ...table, piles, fanned: cards.length },
    effects: [{ kind: 'drawn', cards }],
  };
}

function redeal(table: Table): Played | null {
  const { stock, w: waste } = table.piles;
  if (!waste.up.length || !redealsLeft(table)) return null;
  const cards = [...waste.up].reverse();
  return {
    position: {
      ...table,
      piles: { ...table.piles, stock: { down: cards, up: stock.up }, w: stock },
      fanned: 0,
      redealt: table.redealt + 1,
      points: table.points + redealPoints(table),
    },
    effects: [{ kind: 'redealt', cards }],
  };
}

/** The table after a move, and what happened on the way; `null` if the move is not legal. */
export function play(before: Table, move: Move): Played | null {
  const table = { ...before, moves: before.moves + 1 };
  if (move.kind === 'draw') return draw(table);
  if (move.kind === 'flip') return flip(table, move.pile);
  const transfer = findTransfer(table, move.from, move.to);
  return transfer && carry(table, transfer);
}

/** The flips that are waiting for the player. */
export function flips(table: Table): LegalMove[] {
  return columnNames(table).flatMap((pile) => (flip(table, pile) ? { kind: 'flip', pile } : []));
}

export function legalMoves(table: Table): LegalMove[] {
  return [
    ...flips(table),
    ...pileNames(table).flatMap((from) => transfersFrom(table, from)),
    ...(draw(table) ? [DRAW] : []),
  ];
}
