import type { Search } from '../../search.js';
import { DRAW, type LegalMove } from '../moves.js';
import { findTransfer, flips, play } from '../play.js';
import { columnNames, foundationNames, isColumn, type PileName, type Table } from '../table.js';
import { faceOf, FIRST_KING } from './faces.js';
import { HOME, LOOSE, REDEAL, stepFace, stepSource, STOCK, UP, type Step } from './step.js';

/** A move, and the table that it is made on. */
export type Turn = readonly [table: Table, move: LegalMove];

/** The pile that holds the step's card, and how many cards lie on it. */
function locate(table: Table, step: Step): [from: PileName, covering: number] {
  const source = stepSource(step);
  if (source >= STOCK) return ['w', 0];
  if (source < LOOSE) return [`t${source + 1}`, table.piles[`t${source + 1}`].up.length - 1];
  const places = (source === HOME ? foundationNames : columnNames)(table).flatMap((name) => {
    const { down, up } = table.piles[name];
    const place = up.findIndex((card) => faceOf(card) === stepFace(step));
    const isLoose = place > 0 || (place === 0 && !down.length && stepFace(step) >= FIRST_KING);
    return isLoose ? [[name, up.length - 1 - place] as [PileName, number]] : [];
  });
  return places.sort((a, b) => a[1] - b[1])[0];
}

/** Turns steps into moves, with the draws, flips and shifts of runs that they leave out. */
export function* spellOut(table: Table, line: readonly Step[]): Search<Turn[]> {
  const turns: Turn[] = [];
  const make = (move: LegalMove): void => {
    turns.push([table, move]);
    table = play(table, move)!.position;
  };
  const build = (from: PileName, count: number): void => {
    const transfers = columnNames(table).map((to) => findTransfer(table, from, to));
    make(transfers.find((transfer) => transfer?.count === count)!);
  };
  const drawTo = (step: Step): void => {
    const redealt = table.redealt + (step & REDEAL ? 1 : 0);
    const wasteSize = stepSource(step) - STOCK + 1;
    while (table.redealt < redealt || table.piles.w.up.length < wasteSize) make(DRAW);
  };

  flips(table).forEach(make);
  for (const step of line) {
    if (stepSource(step) >= STOCK) drawTo(step);
    const [from, covering] = locate(table, step);
    // A king on the floor turns from a base into a loose card without moving.
    const stays = isColumn(from) && !table.piles[from].down.length && stepFace(step) >= FIRST_KING;
    if (step & UP) {
      if (covering) build(from, covering);
      make(findTransfer(table, from, 'f')!);
    } else if (!stays) build(from, covering + 1);
    flips(table).forEach(make);
    yield;
  }
  return turns;
}
