// The places on the table that a player can point at, and the elements that stand for them.

import type { KlondikeTypes } from '../../engine/klondike/index.js';
import { isColumn, type PileName, type Table } from '../../engine/klondike/table.js';
import type { Stage } from '../../shell/board.js';

export type KlondikeStage = Stage<KlondikeTypes>;

/** A card and all that lie on it. A `count` of 1 is the top card, or the slot of an empty pile. */
export interface Spot {
  readonly pile: PileName;
  readonly count: number;
}

export function pileKind(pile: PileName): 'stock' | 'waste' | 'foundation' | 'column' {
  if (pile === 'stock') return pile;
  return pile === 'w' ? 'waste' : isColumn(pile) ? 'column' : 'foundation';
}

/** How many cards of a pile lie open to be picked up. */
export function reach({ piles }: Table, pile: PileName): number {
  return Math.min(piles[pile].up.length, isColumn(pile) ? Infinity : 1);
}

/** The spot under an event. Beside the cards of a pile, its `count` is 0. */
export function spotOf(event: Event): Spot | null {
  const target = event.target as Element;
  const element = target.closest<HTMLElement>('.pile');
  if (!element) return null;
  const count = [...element.children].reverse().indexOf(target.closest('.spot')!) + 1;
  return { pile: element.dataset.pile as PileName, count };
}

/** An element that has never been on a page has no shadow root yet. */
export const tableElement = ({ host }: KlondikeStage): HTMLElement | null =>
  host.shadowRoot?.querySelector('.table') ?? null;

export const pileElement = ({ host }: KlondikeStage, pile: PileName): HTMLElement =>
  host.renderRoot.querySelector(`[data-pile=${pile}]`)!;

/** The cards of a pile, the top one last. */
export const cardElements = (stage: KlondikeStage, pile: PileName): HTMLElement[] => [
  ...pileElement(stage, pile).querySelectorAll<HTMLElement>('.card'),
];

export const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();

/** How many pixels on the screen one of ours takes, which is not 1 in a scaled or zoomed page. */
export function pageScale(stage: KlondikeStage): number {
  const table = tableElement(stage)!;
  return boxOf(table).width / table.offsetWidth || 1;
}
