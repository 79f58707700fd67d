// What a diagram shows: some piles of a table, which need not make a game.

import { attributeError, GameError, layoutError } from '../errors.js';
import { plainLines } from '../layout-text.js';
import { MAX_TEXT } from '../limits.js';
import { plainWords, unwrap } from '../text.js';
import { cardName, DECK, suitOf, type Card } from './cards.js';
import { decksFor, readLayout } from './layout.js';
import { readMove, type LegalMove } from './moves.js';
import { namesPiles, pileTitle, readPiles } from './pile-text.js';
import { findTransfer } from './play.js';
import { resolveSettings } from './settings.js';
import { dealPiles, foundationNames, type Pile, type PileName, type Table } from './table.js';

/** Stands for any face-down card, since nothing in a picture tells them apart. */
const UNSEEN: Card = 0;

function namedPiles(text: string): Table['piles'] {
  const written = readPiles(text);
  const cards = [...written.values()].flatMap(({ down, up }) => [...down, ...up]);
  for (const card of new Set(cards)) {
    if (card === null || cards.filter((other) => other === card).length <= 2) continue;
    throw layoutError(`${cardName(card)} appears more often than two decks allow.`);
  }
  const piles = {} as Record<PileName, Pile>;
  for (const name of Object.keys(dealPiles([], 2)) as PileName[]) {
    const pile = written.get(name);
    if (pile) piles[name] = { down: pile.down.map(() => UNSEEN), up: pile.up };
  }
  return piles;
}

function dealtPiles(text: string): Table['piles'] {
  // So short a text cannot be meant as a whole deal.
  if (text.length < DECK) throw layoutError('Name the pile of each card, as in "t1: KS QH".');
  const cards = readLayout(text);
  return dealPiles(cards, decksFor(cards.length));
}

/** A table with only the piles that the text names, or with all those of a whole deal. */
export function readFragment(layout: string): Table {
  if (layout.length > MAX_TEXT) throw new GameError('limit', 'The layout is over 1 MB.', 'layout');
  const text = plainLines(layout).map(unwrap).join('\n').trim();
  if (/\n\n|\|/.test(text))
    throw layoutError('A diagram shows one position: no blank line or "|" may part it.');
  const piles = namesPiles(text) ? namedPiles(text) : dealtPiles(text);
  const settings = resolveSettings({});
  const fanned = Math.min(settings.draw, piles.w?.up.length ?? 0);
  return { settings, piles, fanned, redealt: 0, points: 0, home: 0, moves: 0, ended: false };
}

/** The foundation of the card's suit, or else an empty one, or else any. */
function foundationFor(table: Table, card: Card): PileName | undefined {
  const names = foundationNames(table);
  const cardsOn = (name: PileName): readonly Card[] => table.piles[name].up;
  return (
    names.find((name) => cardsOn(name).some((other) => suitOf(other) === suitOf(card))) ??
    names.find((name) => !cardsOn(name).length) ??
    names[0]
  );
}

/** A move between piles that are shown. One that the rules forbid is taken as the top card's. */
export function readShownMove(table: Table, text: string): LegalMove {
  const fault = (problem: string): GameError => attributeError('move', 'move', text, problem);
  const pileOf = (name: PileName): Pile => {
    if (table.piles[name]) return table.piles[name];
    throw fault(`the layout does not name ${pileTitle(name)}. Add "${pileTitle(name)}:" to it.`);
  };

  const move = readMove(plainWords(text));
  if (!move) throw fault('write it as in t5-t2, w-f, draw or flip t3.');
  if (move.kind === 'draw') {
    pileOf('stock');
    pileOf('w');
    return move;
  }
  if (move.kind === 'flip') {
    const { down, up } = pileOf(move.pile);
    if (up.length || !down.length) throw fault(`${move.pile} has no face-down card on top.`);
    return move;
  }
  const { from } = move;
  const top = pileOf(from).up.at(-1);
  if (top === undefined) throw fault(`${pileTitle(from)} has no face-up card.`);
  const to = move.to === 'f' ? (foundationFor(table, top) ?? 'f1') : move.to;
  pileOf(to);
  if (to === from) throw fault('it needs two different piles.');
  return findTransfer(table, from, move.to) ?? { kind: 'transfer', from, to, count: 1 };
}
