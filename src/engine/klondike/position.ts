// A position as a layout: named piles that hold every card once, as play could have left them.

import { layoutError, quote } from '../errors.js';
import { buildsOn, cardName, DECK, freshCards, rankOf, suitOf, type Card } from './cards.js';
import { writeLayout } from './layout.js';
import { pileError, pileTitle, type WrittenPile, type WrittenPiles } from './pile-text.js';
import type { KlondikeSettings } from './settings.js';
import {
  columnNames,
  dealPiles,
  foundationNames,
  isColumn,
  isFoundation,
  startTable,
  type Pile,
  type PileName,
  type Table,
} from './table.js';

/** A foundation's top card stands for its suit from the ace up. */
function faceUpCards(name: PileName, { up }: WrittenPile): Card[] {
  if (!isFoundation(name) || !up.length) return up;
  return Array.from({ length: rankOf(up[0]) }, (_, rank) => 4 * rank + suitOf(up[0]));
}

export function countCards(written: WrittenPiles): number {
  let count = 0;
  for (const [name, pile] of written) count += pile.down.length + faceUpCards(name, pile).length;
  return count;
}

function checkPile(name: PileName, { down, up }: WrittenPile, { flip }: KlondikeSettings): void {
  if (down.includes(null)) {
    throw pileError(name, 'a game needs its face-down cards by name, as in (KS 4D), not a count.');
  }
  if (!isColumn(name)) return;
  if (down.length && !up.length && flip === 'auto') {
    throw pileError(name, 'its top card is face down, which needs flip="manual".');
  }
  const place = up.findIndex((card, place) => place > 0 && !buildsOn(card, up[place - 1]));
  if (place < 0) return;
  throw pileError(
    name,
    `${cardName(up[place])} cannot lie on ${cardName(up[place - 1])}. Face-up cards go down ` +
      'in alternating colours; face-down ones go in round brackets.',
  );
}

/** Throws unless the piles, between them, hold each face once for every deck. */
function checkCards(written: WrittenPiles, decks: number): void {
  const holders = freshCards(1).map((): string[] => []);
  for (const [name, pile] of written) {
    const holder = isFoundation(name) ? 'the foundations' : pileTitle(name);
    for (const face of [...pile.down, ...faceUpCards(name, pile)]) holders[face!].push(holder);
  }
  const problems = [];
  const extra = holders.findLastIndex(({ length }) => length > decks);
  if (extra >= 0) {
    const { length } = holders[extra];
    const times = length === 2 ? 'twice' : `${length} times`;
    const places = [...new Set(holders[extra])].join(' and ');
    problems.push(`${cardName(extra)} appears ${times}, in ${places}.`);
  }
  const missing = freshCards(decks).filter(
    (card) => holders[card % DECK].length <= Math.floor(card / DECK),
  );
  if (missing.length) problems.push(`Missing: ${quote(writeLayout(missing))}.`);
  if (problems.length) throw layoutError(problems.join(' '));
}

/** The table that the piles make. Those left out are empty. */
export function setTable(written: WrittenPiles, settings: KlondikeSettings): Table {
  const piles = dealPiles([], settings.decks);
  for (const [name, pile] of written) {
    if (!piles[name]) throw pileError(name, 'one deck has seven columns and four foundations.');
    checkPile(name, pile, settings);
  }
  checkCards(written, settings.decks);

  const unseen = new Set(freshCards(settings.decks));
  const take = (face: Card | null): Card => (unseen.delete(face!) ? face! : face! + DECK);
  for (const name of Object.keys(piles) as PileName[]) {
    const pile = written.get(name);
    if (!pile) continue;
    const down = pile.down.map(take);
    // The stock is written in drawing order, and so from the top.
    if (name === 'stock') down.reverse();
    piles[name] = { down, up: faceUpCards(name, pile).map(take) };
  }
  return startTable(piles, settings);
}

const writeColumn = ({ down, up }: Pile): string =>
  `${down.length ? `(${writeLayout(down)}) ` : ''}${writeLayout(up)}`.trim();

/** A position in its one plain form. */
export function writePosition(table: Table): string {
  const { piles } = table;
  const tops = foundationNames(table).map((name) => writeLayout(piles[name].up.slice(-1)) || '-');
  return [
    ...columnNames(table).map((name) => [name, writeColumn(piles[name])]),
    ['waste', writeLayout(piles.w.up)],
    ['stock', writeLayout([...piles.stock.down].reverse())],
    ['foundations', tops.join(' ').replace(/[ -]+$/, '')],
  ]
    .flatMap(([name, cards]) => (cards ? `${name}: ${cards}` : []))
    .join('; ');
}
