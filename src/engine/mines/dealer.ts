// Frozen: the order of these steps and their caps decide every seed's game.

import type { Random } from '../random.js';
import type { Search } from '../search.js';
import { settingError } from '../settings.js';
import { clicker, type Field } from './field.js';
import { Grid, type Cell } from './grid.js';
import { writeLayout } from './layout.js';
import { makeSolvable } from './no-guess.js';
import type { MinesSettings } from './settings.js';

/**
 * Boards are thrown away whole, which favours none, until this many cells have been dealt. Only
 * after that are they repaired. An expert board gets about a hundred tries.
 */
const CELLS_BEFORE_REPAIR = 50_000;
/** How many boards may be won by their first click before that is taken to be unavoidable. */
const MAX_INSTANT_WINS = 1000;

/** Lays mines at random on some of the cells, whose order it changes. */
function scatter(grid: Grid, cells: number[], count: number, random: Random): Field {
  const mines = new Uint8Array(grid.length);
  for (let laid = 0; laid < count; laid++) {
    const place = laid + random.below(cells.length - laid);
    mines[cells[place]] = 1;
    cells[place] = cells[laid];
  }
  return { grid, mines };
}

/** The layout of a new game. Without a `click`, the first cell is drawn at random. */
export function* dealLayout(settings: MinesSettings, random: Random, click?: Cell): Search<string> {
  const { rows, columns, mines, guarantee } = settings;
  const grid = new Grid(rows, columns);
  const none = new Set<number>();
  const layoutOf = (field: Field, open: number[]): string =>
    writeLayout({ ...field, open: new Set(open), flags: none, targets: none });
  if (guarantee === 'none') return layoutOf(scatter(grid, [...grid.cells], mines, random), []);

  for (let dealt = 0, instantWins = 0; ; dealt += grid.cells.length) {
    yield;
    const first = click ? grid.index(click) : random.pick(grid.cells);
    const kept = guarantee === 'safe' ? [first] : [first, ...grid.neighbours(first)];
    const field = scatter(
      grid,
      grid.cells.filter((index) => !kept.includes(index)),
      mines,
      random,
    );
    if (guarantee === 'no-guess') {
      const repair = dealt > CELLS_BEFORE_REPAIR;
      if (!(yield* makeSolvable(field, mines, first, repair ? random : null))) continue;
    }

    const open = clicker(field)(first);
    if (open.length + mines === grid.cells.length) {
      if (++instantWins < MAX_INSTANT_WINS) continue;
      if (!click) {
        throw settingError('guarantee', guarantee, 'none, as the first cell wins this board');
      }
    }
    yield;
    return layoutOf(field, open);
  }
}
