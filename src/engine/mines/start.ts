import { layoutError } from '../errors.js';
import type { Deal } from '../rules.js';
import { Grid } from './grid.js';
import { readLayout, writeLayout } from './layout.js';
import { coveredPosition, openCells } from './play.js';
import { agree, resolve, type BoardSize, type MinesSettings } from './settings.js';
import type { Board, MinesPosition } from './position.js';

function sizeOf({ grid: { rows, columns }, mineCount }: Board): BoardSize {
  return { rows, columns, mines: mineCount };
}

/** Settings from a record may be incomplete, impossible, or those of another board. */
function checkSettings(settings: MinesSettings, size?: BoardSize): void {
  if (!agree(resolve({ ...settings, ...size }), settings)) {
    throw layoutError('The settings do not fit the board.');
  }
}

/** A layout decides the size and the mines, and no guarantee applies to it. */
export function author(text: string): { layout: string; settings: MinesSettings } {
  const layout = readLayout(text);
  return {
    layout: writeLayout(layout),
    settings: resolve({ ...sizeOf(layout), guarantee: 'none' }),
  };
}

export function start(deal: Deal, settings: MinesSettings): MinesPosition {
  const { open, ...board } = readLayout(deal.layout);
  checkSettings(settings, sizeOf(board));
  return openCells(coveredPosition(board), [...open])[0];
}

/** The position before the mines are laid. */
export function blank(settings: MinesSettings): MinesPosition {
  checkSettings(settings);
  const grid = new Grid(settings.rows, settings.columns);
  const mines = new Uint8Array(grid.length);
  const none = new Set<number>();
  return coveredPosition({
    grid,
    mines,
    isLaid: false,
    targets: none,
    flags: none,
    mineCount: settings.mines,
  });
}
