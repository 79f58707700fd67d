import { DECK } from './cards.js';
import { isFoundation, type PileName, type Table } from './table.js';

export const FLIP_POINTS = 5;

export function transferPoints(from: PileName, to: PileName): number {
  if (isFoundation(to)) return 10;
  if (isFoundation(from)) return -15;
  return from === 'w' ? 5 : 0;
}

/** With draw 3 the first three passes through the stock are free. */
export function redealPoints({ settings, redealt }: Table): number {
  if (settings.draw === 1) return -100;
  return redealt < 2 ? 0 : -20;
}

export function score({ settings, points, home }: Table): number | null {
  if (settings.scoring === 'vegas') return 5 * home - DECK * settings.decks;
  return settings.scoring === 'standard' ? Math.max(0, points) : null;
}
