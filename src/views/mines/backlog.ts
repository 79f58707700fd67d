import type { Tiles } from './tiles.js';

const ROWS_A_STEP = 6;
const STEP_MS = 20;

/**
 * Styling ten thousand tiles at once would stall the page. The browser is told to skip the rows
 * that are scrolled out of sight, which are up to date all the same, and gets them a few at a time.
 */
export class Backlog {
  #rows: Element[] = [];
  #timer?: number;

  /** Call this before the tiles change, while measuring is free. */
  postpone({ element: grid, isTurned }: Tiles): void {
    // Each row of a turned board runs its whole height, so few are out of sight.
    if (!grid.isConnected || isTurned) return;
    const { scrollTop, clientHeight } = grid.parentElement!;
    const height = grid.offsetHeight / grid.children.length;
    this.release();
    this.#rows = [...grid.children].filter(
      (_, above) => (above + 1) * height < scrollTop || above * height > scrollTop + clientHeight,
    );
    for (const row of this.#rows) row.className = 'postponed';
    this.release(0);
  }

  /** Without a count, every row: the player is about to see them, or to move there. */
  release(count = Infinity): void {
    clearTimeout(this.#timer);
    for (const row of this.#rows.splice(0, count)) row.className = '';
    if (this.#rows.length) this.#timer = setTimeout(() => this.release(ROWS_A_STEP), STEP_MS);
  }
}
