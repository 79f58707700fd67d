import { dataBeside } from '../../support/data.js';
import { cardName, freshCards, RANKS } from '../../../src/engine/klondike/cards.ts';
import { klondike } from '../../../src/engine/klondike/index.ts';

export const DEALS = dataBeside(import.meta)('deals');

export function startOf({ layout, draw }, given = {}) {
  const { settings } = klondike.author(layout, { draw, ...given });
  return klondike.start({ layout }, settings);
}

/**
 * A table from text. A column is written as `'2C 9D | 8S 7H'`, face down before the bar; a foundation
 * as its top card; the stock in drawing order. Cards that are not named are not in the game.
 */
export function tableOf({ columns = [], foundations = [], stock = '', waste = '', ...given }) {
  const settings = klondike.resolve({ guarantee: 'none', ...given }, 1);
  const unused = new Set(freshCards(settings.decks));
  const take = (name) => [...unused].find((card) => cardName(card) === name && unused.delete(card));
  const cards = (text) => text.split(' ').filter(Boolean).map(take);
  const piles = {
    stock: { down: cards(stock).reverse(), up: [] },
    w: { down: [], up: cards(waste) },
  };
  let home = 0;
  for (let place = 0; place < 4 * settings.decks; place++) {
    const [rank, suit] = foundations[place] ?? '';
    const ranks = [...RANKS.slice(0, RANKS.indexOf(rank) + 1)];
    piles[`f${place + 1}`] = { down: [], up: ranks.map((each) => take(each + suit)) };
    home += ranks.length;
  }
  columns.forEach((text, place) => {
    const [up, down = ''] = text.split('|').reverse();
    piles[`t${place + 1}`] = { down: cards(down), up: cards(up) };
  });
  const fanned = Math.min(1, piles.w.up.length);
  return { settings, piles, fanned, redealt: 0, points: 0, home, moves: 0, ended: false };
}

/** The table after some moves, given as text or as data, each of which must be legal. */
export function after(table, ...moves) {
  return moves.reduce((before, move) => {
    const step = klondike.apply(before, typeof move === 'string' ? klondike.readMove(move) : move);
    if (!step) throw new Error(`${JSON.stringify(move)} is not legal.`);
    return step.position;
  }, table);
}

/**
 * A game small enough to try every move in, on so few columns that it is often lost, with a few
 * random moves made. Half are near their end; in the others the suits stop short of the king.
 */
export function smallTable(random, given) {
  const { decks } = given;
  const last = random.pick([13, decks > 1 ? 4 : 6]);
  const suits = [...'CDSH'.repeat(decks)].map((suit) => {
    const cards = [...RANKS.slice(0, last)].map((rank) => rank + suit);
    const rest = cards.splice(-1 - random.below(decks > 1 ? 4 : 6));
    return { top: cards.at(-1), rest };
  });
  const rest = random.shuffle(suits.flatMap((suit) => suit.rest));
  const inPlay = rest.length;
  const columns = Array.from({ length: 2 + random.below(4 - decks) }, () => {
    const [up = '', ...down] = rest.splice(0, 1 + random.below(5 * decks));
    return `${down.join(' ')} | ${up}`;
  });
  const foundations = suits.map(({ top }) => top);
  let table = tableOf({ ...given, columns, foundations, stock: rest.join(' ') });
  table.home = 52 * decks - inPlay;
  for (let moves = random.below(8); moves > 0 && !klondike.outcome(table); moves--) {
    const legal = klondike.legalMoves(table);
    if (legal.length) table = after(table, random.pick(legal));
  }
  return table;
}
