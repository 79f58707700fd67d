import { GameError, layoutError } from '../errors.js';
import type { Deal } from '../rules.js';
import { colorsIn, looseCells } from './board.js';
import { bubbleAt } from './geometry.js';
import { readLayout, writeLayout } from './layout.js';
import { firstPosition, isFull } from './play.js';
import { firstDifference, hasLevels, resolveSettings, type BubbleSettings } from './settings.js';
import type { BubblePosition } from './position.js';

/** The layout sets the width and, where shots take their colours from it, the number of those. */
export function author(
  text: string,
  given: Partial<BubbleSettings>,
): { layout: string; settings: BubbleSettings } {
  const settings = resolveSettings(given, 1);
  const board = readLayout(text, settings.rows);
  const colors = hasLevels(settings) ? Math.max(2, colorsIn(board.rows).length) : settings.colors;
  return { layout: writeLayout(board), settings: { ...settings, columns: board.columns, colors } };
}

export function start({ layout, random }: Deal, settings: BubbleSettings): BubblePosition {
  const board = readLayout(layout, settings.rows);
  const misfit = firstDifference(settings, { ...settings, columns: board.columns }, 1);
  if (misfit) throw new GameError('setting', `${misfit} does not fit this game.`, misfit);

  if (settings.mode === 'place') {
    if (isFull(board)) throw layoutError('The layout leaves no free cell.');
  } else {
    // Letting it fall would quietly start another puzzle than the author drew.
    const [loose] = looseCells(board);
    if (loose !== undefined) {
      const { row, column } = bubbleAt(board, loose);
      throw layoutError(`Row ${row}, column ${column}: this bubble is not joined to the ceiling.`);
    }
  }
  return firstPosition(board, settings, random);
}
