// Makes a puzzle of a position whose mines are not known.

import { GameError } from '../../engine/errors.js';
import { countChances } from '../../engine/mines/chances.js';
import { readEvidence, type Evidence } from '../../engine/mines/evidence.js';
import { Grid } from '../../engine/mines/grid.js';
import { writeLayout } from '../../engine/mines/layout.js';
import { FLAG, shownAt } from '../../engine/mines/symbols.js';
import { hash, Random } from '../../engine/random.js';
import type { Search } from '../../engine/search.js';
import { importError } from '../reader.js';
import { fitMines } from './fit.js';

const COUNT_ADVICE =
  ' The number of mines may prove one. Give width, height and mines on a first line, as in 9x9x10.';

function* chancesOf(evidence: Evidence, count?: number): Search<Float64Array> {
  let chances;
  try {
    chances = yield* countChances(evidence, count);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw importError(
      count === undefined
        ? 'No mines fit these numbers. One of them may be mistyped.'
        : `No way to lay ${count} mines fits these numbers. One of them may be mistyped.`,
    );
  }
  if (!chances) throw new GameError('limit', 'This position is too tangled to work out.');
  return chances;
}

/** A game opens all that touches a 0, and would show numbers there that we had made up. */
function checkZeros({ grid, clues, counts }: Evidence): void {
  const zero = clues.find(
    (clue) => !counts[clue] && grid.neighbours(clue).some((next) => counts[next] < 0),
  );
  if (zero === undefined) return;
  const { row, column } = grid.cell(zero);
  throw importError(
    `Row ${row}, column ${column} is a 0 beside a covered cell. A game would have opened that, ` +
      'so write its number.',
  );
}

/**
 * The layout of a puzzle that looks like the view. Its targets are the cells that the numbers prove
 * safe. A layout's flags are facts, so only those that the numbers prove are kept.
 */
export function* makePuzzle(view: readonly string[], count?: number): Search<string> {
  const grid = new Grid(view.length, view[0].length);
  const evidence = readEvidence(grid, view);
  const chances = yield* chancesOf(evidence, count);
  checkZeros(evidence);
  const targets = new Set(evidence.covered.filter((index) => chances[index] === 0));
  if (!targets.size) {
    const advice = count === undefined ? COUNT_ADVICE : '';
    throw importError(`No cell is provably safe in this position, so it makes no puzzle.${advice}`);
  }

  const isFlagged = (index: number): boolean => shownAt(view, grid.cell(index)) === FLAG;
  const flags = new Set(
    evidence.covered.filter((index) => isFlagged(index) && chances[index] === 1),
  );
  const mines = new Uint8Array(grid.length);
  for (const index of yield* fitMines(evidence, count, new Random(hash(view.join('/')))))
    mines[index] = 1;
  return writeLayout({ grid, mines, targets, flags, open: new Set(evidence.clues) });
}
