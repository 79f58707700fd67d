import type { HintSpot } from './scene.js';
import type { Tiles } from './tiles.js';

/** In pixels. It keeps a cell clear of the arrows at the edges of a board that pans. */
const MARGIN = 28;

/** The marks that the page has already been scrolled for. */
const revealed = new WeakSet<readonly HintSpot[]>();

/** The least scrolling that brings a span, with its margin, between two edges. */
const shortfall = (start: number, end: number, from: number, to: number): number =>
  Math.min(start - MARGIN - from, 0) || Math.max(end + MARGIN - to, 0);

/** Whether the player has just pressed something in this game, and not only a script has acted. */
const isAskedFor = (root: ShadowRoot): boolean =>
  navigator.userActivation?.isActive && root.host.matches(':focus-within, :hover');

/**
 * Pans the board to show as many marks as fit. The one that matters most comes last, so it always
 * shows: the move under review, or else the hint's cell. If the player asked for the marks, the page
 * also scrolls as little as it takes to show their text and that cell.
 */
export function revealMarks(tiles: Tiles, marks: readonly HintSpot[]): void {
  const scroller = tiles.element.parentElement!;
  const played = marks.filter(({ tokens }) => tokens.includes('played'));
  const cells = [...marks, ...played].map(({ cell }) => tiles.at(cell)!.element);
  const edges = scroller.getBoundingClientRect();
  for (const cell of cells) {
    const { left, right, top, bottom } = cell.getBoundingClientRect();
    scroller.scrollBy(
      shortfall(left, right, edges.left, edges.right),
      shortfall(top, bottom, edges.top, edges.bottom),
    );
  }

  // A replay marks each move as it runs by itself. Only hints and reviews add to that one mark.
  const isAdvice = marks.some(({ tokens, name }) => name || tokens !== 'played');
  if (!isAdvice || revealed.has(marks)) return;
  revealed.add(marks);
  const root = scroller.getRootNode() as ShadowRoot;
  if (!isAskedFor(root)) return;
  for (const element of [root.querySelector('[part~=note]'), cells.at(-1)]) {
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }
}
