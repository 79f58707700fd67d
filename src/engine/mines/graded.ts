// Deals boards by what they ask of the player. Frozen: these steps decide every graded seed's game.

import type { Random } from '../random.js';
import type { Rules } from '../rules.js';
import type { Search } from '../search.js';
import { dealLayout, scatter } from './dealer.js';
import { clicker, minesAround, type Field } from './field.js';
import { Grid, type Cell } from './grid.js';
import { writeLayout } from './layout.js';
import { CLUE, Logic, MINED, SAFE, UNKNOWN } from './logic.js';
import type { MinesTypes } from './position.js';
import { minesRules, rulesDealtBy } from './rulebook.js';
import type { Grade, MinesSettings } from './settings.js';

/** Whether supposing a mine on a cell, or none, leads from clue to clue to one that cannot be met. */
function isImpossible(
  { grid: { around }, known, need, room }: Logic,
  first: number,
  mine: number,
): boolean {
  const supposed = new Map([[first, mine]]);
  for (const [cell] of supposed) {
    for (const side of around) {
      const clue = cell + side;
      if (known[clue] !== CLUE) continue;
      let [needed, free] = [need[clue], room[clue]];
      for (const step of around) {
        const value = supposed.get(clue + step);
        if (value !== undefined) [needed, free] = [needed - value, free - 1];
      }
      if (needed < 0 || needed > free) return true;
      if (needed && needed < free) continue;
      for (const step of around) {
        const other = clue + step;
        if (known[other] === UNKNOWN && !supposed.has(other)) supposed.set(other, +(needed > 0));
      }
    }
  }
  return false;
}

/**
 * Plays a board with ever stronger reasoning. A board that the count of mines alone would finish has
 * no grade, since players differ on whether that is a step of its own.
 */
function* hasGrade(field: Field, mines: number, first: number, grade: Grade): Search<boolean> {
  const { grid } = field;
  let left = grid.cells.length - mines;
  const open = (index: number): void => {
    left--;
    logic.read(index, minesAround(field, index));
  };
  const logic: Logic = new Logic(
    grid,
    (index) => logic.known[index] === SAFE && open(index),
    false,
  );
  const isOver = (): boolean => !left || logic.found === mines;
  for (const index of grid.cells) logic.known[index] = UNKNOWN;
  open(first);

  yield* logic.deduce();
  if (isOver() || grade === 'easy') return !left && grade === 'easy';
  logic.usesPairs = true;
  yield* logic.deduce();
  if (isOver() || grade === 'medium') return !left && grade === 'medium';

  while (!isOver()) {
    // Only the supposition that is false can fail, so only that one is tried.
    const cell = grid.cells.find(
      (index) =>
        logic.known[index] === UNKNOWN &&
        grid.around.some((side) => logic.known[index + side] === CLUE) &&
        isImpossible(logic, index, 1 - field.mines[index]),
    );
    if (!cell) return false;
    const mine = field.mines[cell];
    logic.known[cell] = mine ? MINED : SAFE;
    logic.found += mine;
    logic.adjust(cell, -mine, -1);
    if (!mine) open(cell);
    yield;
    yield* logic.deduce();
  }
  return true;
}

/** Boards are thrown away whole until one fits, which favours none. The settings allow only grades that come soon. */
function* dealGraded(settings: MinesSettings, random: Random, click?: Cell): Search<string> {
  const { rows, columns, mines, logic } = settings;
  const grid = new Grid(rows, columns);
  const none = new Set<number>();
  for (;;) {
    yield;
    const first = click ? grid.index(click) : random.pick(grid.cells);
    const field = scatter(grid, mines, [first, ...grid.neighbours(first)], random);
    if (!(yield* hasGrade(field, mines, first, logic as Grade))) continue;
    const open = new Set(clicker(field)(first));
    if (open.size + mines < grid.cells.length)
      return writeLayout({ ...field, open, flags: none, targets: none });
  }
}

/** The rules that deal every board, graded or not. */
export const rulesWithGrades: Rules<MinesTypes> = {
  ...minesRules,
  ...rulesDealtBy((settings, ...rest) =>
    (settings.logic === 'any' ? dealLayout : dealGraded)(settings, ...rest),
  ),
};
