/** Whether a box can scroll further the way that a wheel turns. */
function takesWheel(box: Element, { deltaX, deltaY, shiftKey }: WheelEvent): boolean {
  const [delta, scrolled, most] =
    shiftKey || Math.abs(deltaX) > Math.abs(deltaY)
      ? [deltaX || deltaY, box.scrollLeft, box.scrollWidth - box.clientWidth]
      : [deltaY, box.scrollTop, box.scrollHeight - box.clientHeight];
  return delta < 0 ? scrolled > 0 : scrolled < most - 1;
}

export const scrolls = (box: Element): boolean =>
  box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;

/**
 * Keeps the gestures that the board takes from the page. A carousel would take a press for the start
 * of a swipe, and a smooth scroller would move the page in place of a large board.
 */
export function keepGestures(grid: HTMLElement, isPlayable: () => boolean): void {
  const keep = (type: string, isOurs: (scroller: Element, event: WheelEvent) => boolean): void =>
    grid.addEventListener(
      type,
      (event) => isOurs(grid.parentElement!, event as WheelEvent) && event.stopPropagation(),
      { passive: true },
    );
  for (const type of ['pointerdown', 'mousedown', 'touchstart', 'touchmove']) {
    keep(type, (scroller) => isPlayable() || scrolls(scroller));
  }
  keep('wheel', takesWheel);
}
