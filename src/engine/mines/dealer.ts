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

/** Lays mines at random on any cells but those that are `kept` free. */
export function scatter(grid: Grid, count: number, kept: number[], random: Random): Field {
  const mines = new Uint8Array(grid.length);
  for (const index of kept) mines[index] = 1;
  for (let laid = 0; laid < count;) {
    const index = random.pick(grid.cells);
    if (!mines[index]) laid++;
    mines[index] = 1;
  }
  for (const index of kept) mines[index] = 0;
  return { grid, mines };
}

/** The layout of a new game. Without a `click`, the first cell is drawn at random. */
export function* dealLayout(settings: MinesSettings, random: Random, click?: Cell): Search<string> {
  const { rows, columns, mines, guarantee } = settings;
  const grid = new Grid(rows, columns);
  const none = new Set<number>();
  const layoutOf = (field: Field, open: number[]): string =>
    writeLayout({ ...field, open: new Set(open), flags: none, targets: none });
  if (guarantee === 'none') return layoutOf(scatter(grid, mines, [], random), []);

  for (let dealt = 0, instantWins = 0; ; dealt += grid.cells.length) {
    yield;
    const first = click ? grid.index(click) : random.pick(grid.cells);
    const kept = guarantee === 'safe' ? [first] : [first, ...grid.neighbours(first)];
    const field = scatter(grid, mines, kept, random);
    if (guarantee === 'no-guess') {
      const repair = dealt > CELLS_BEFORE_REPAIR;
      if (!(yield* makeSolvable(field, mines, first, repair ? random : null))) continue;
    }

    const open = clicker(field)(first);
    if (open.length + mines === grid.cells.length) {
      const hasChoice =
        open.some((index) => !kept.includes(index)) || (!click && guarantee !== 'safe');
      if (hasChoice && ++instantWins < MAX_INSTANT_WINS) continue;
      if (!click) throw settingError('mines', mines, 'fewer with a seed, or the game starts won');
    }
    yield;
    return layoutOf(field, open);
  }
}
