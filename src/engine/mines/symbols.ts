import type { Cell } from './grid.js';

/** What a view holds besides the digits of open cells. */
export const COVERED = '#';
export const FLAG = 'F';
export const MARK = '?';
export const MINE = '*';

/** What a view shows for a cell; `undefined` off the board. */
export function shownAt(view: readonly string[], { row, column }: Cell): string | undefined {
  return view[row - 1]?.[column - 1];
}

/** Whether a click opens a cell that shows this. */
export const canOpen = (shown?: string): boolean => shown === COVERED || shown === MARK;

export const isCovered = (shown?: string): boolean => canOpen(shown) || shown === FLAG;
