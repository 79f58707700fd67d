import type { Cell } from '../../engine/mines/grid.js';
import { claim, plainKey } from '../keys.js';
import type { Actions } from './actions.js';
import type { Cursor } from './cursor.js';
import type { Tile } from './tile.js';
import type { Tiles } from './tiles.js';

/** How many rows Page Up and Page Down go. */
const PAGE = 5;

/** Where a key leads, if it is one that moves. Keys go by the screen, and stop at the edges. */
function destination({ key, ctrlKey }: KeyboardEvent, from: Cell, tiles: Tiles): Tile | null {
  /** With Ctrl, Home and End go to the corners. */
  const far = ctrlKey ? Infinity : 0;
  const steps: Record<string, [down: number, across: number] | undefined> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
    PageUp: [-PAGE, 0],
    PageDown: [PAGE, 0],
    Home: [-far, -Infinity],
    End: [far, Infinity],
  };
  const nearest = <Item>(items: Item[], place: number): Item =>
    items[Math.min(Math.max(place, 1), items.length) - 1];
  const step = steps[key];
  if (!step) return null;
  const [rows, columns] = tiles.isTurned ? step.reverse() : step;
  return nearest(nearest(tiles.rows, from.row + rows), from.column + columns);
}

/** The next number that has a cell left to open, which a sighted player finds at a glance. */
function nextNumber(from: Tile, tiles: Tiles): Tile {
  const all = tiles.rows.flat();
  const onward = all.splice(all.indexOf(from) + 1).concat(all);
  return onward.find((tile) => +tile.symbol > 0 && tiles.openableAround(tile).length) ?? from;
}

/** Handles the board's keys. They work on a finished board too, so that it can be read. */
export function handleKey(
  event: KeyboardEvent,
  tiles: Tiles,
  cursor: Cursor,
  actions: Actions,
): void {
  if (event.altKey || event.metaKey) return;
  const { tile } = cursor;
  const tap = (): void => actions.tap(tile);
  const byKey: Record<string, (() => void) | undefined> = {
    enter: tap,
    ' ': tap,
    f: () => actions.flag(tile),
    a: () => actions.survey(tile),
  };
  const key = plainKey(event) ?? '';
  const act = byKey[key];
  const next = key === 'j' ? nextNumber(tile, tiles) : destination(event, tile, tiles);
  if (!act && !next) return;
  claim(event);

  if (next) {
    cursor.moveTo(next, true);
    next.element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  } else if (!event.repeat) {
    act!();
  }
}
