/** Knows whether anyone can see the game, and whether they want it to move. */
export class Visibility {
  #isOnScreen = false;
  #document?: Document;
  #reducedMotion?: MediaQueryList;

  get animated(): boolean {
    return this.#isOnScreen && !this.#document!.hidden && !this.#reducedMotion?.matches;
  }

  /** Follows an element until the signal aborts. */
  watch(element: Element, signal: AbortSignal, onChange: () => void): void {
    this.#reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
    this.#document = element.ownerDocument;
    const observer = new (this.#document.defaultView ?? window).IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)!.isIntersecting;
      onChange();
    });
    observer.observe(element);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.#isOnScreen = false;
    });
  }
}
