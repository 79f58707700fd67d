// Finds and measures the elements that stand for the table, its piles and its cards.

import type { PileName } from '../../engine/klondike/table.js';
import type { Context } from './scene.js';
import type { Spot } from './spots.js';

/** The spot under an event. Beside the cards of a pile, its `count` is 0. */
export function spotOf(event: Event): Spot | null {
  const target = event.target as Element;
  const element = target.closest<HTMLElement>('.pile');
  if (!element) return null;
  const count = [...element.children].reverse().indexOf(target.closest('.spot')!) + 1;
  return { pile: element.dataset.pile as PileName, count };
}

/** `null` before the first drawing, and while an error stands in its place. */
export const tableElement = ({ surface }: Context): HTMLElement | null => surface.find('.table');

/** The element may have been moved to another window, whose timers and frames are then the ones to use. */
export const windowOf = (context: Context): Window & typeof globalThis =>
  tableElement(context)?.ownerDocument.defaultView ?? window;

export const pileElement = ({ surface }: Context, pile: PileName): HTMLElement =>
  surface.find(`[data-pile=${pile}]`)!;

/** The cards of a pile, the top one last. */
export const cardElements = (context: Context, pile: PileName): HTMLElement[] => [
  ...pileElement(context, pile).querySelectorAll<HTMLElement>('.card'),
];

export const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

/** How many pixels on the screen one of ours takes, which is not 1 in a scaled or zoomed page. */
export function pageScale(context: Context): number {
  const table = tableElement(context)!;
  return boxOf(table).width / table.offsetWidth || 1;
}
