import { GameError, layoutError } from '../errors.js';
import { layoutRows } from '../layout-text.js';
import { runAtOnce } from '../search.js';
import { readSetting, settingError } from '../settings.js';
import { countOdds, type Odds } from './chances.js';
import { gridOf } from './layout.js';
import { readEvidence } from './evidence.js';

/**
 * The exact chance of a mine on each cell of a view, with `null` for open cells. Flags and question
 * marks count as covered, and so do the mines that a lost game shows. Throws a `GameError` for a
 * position that is contradictory, or too tangled to count.
 */
export function mineProbabilities(view: string | readonly string[], mines: number): Odds {
  if (typeof view !== 'string' && !Array.isArray(view)) {
    throw layoutError('A view is a list of rows, each a string.');
  }
  const rows = layoutRows([view].flat().join('/')).map((row) => row.toUpperCase());
  const grid = gridOf(rows, /[^#F?*0-8]/u, '#, F, ?, * or a digit from 0 to 8');
  const count = readSetting<number>(
    'mines',
    { default: null, range: [0, grid.cells.length] },
    mines,
  );
  if (count === undefined) throw settingError('mines', mines, 'the number of mines on the board');

  const odds = runAtOnce(countOdds(readEvidence(grid, rows), count));
  if (!odds) throw new GameError('limit', 'This position is too tangled to count.');
  return odds;
}
