import { MEASURES } from '../frame/measures.js';

/** Knows whether anyone can see the game, on what kind of screen, and whether they want it to move. */
export class Visibility {
  isOnScreen = false;
  #document?: Document;
  #reducedMotion?: MediaQueryList;
  #phone?: MediaQueryList;

  get animated(): boolean {
    return this.isOnScreen && !this.#document!.hidden && !this.#reducedMotion?.matches;
  }

  get hasButtonsBelow(): boolean {
    return Boolean(this.#phone?.matches);
  }

  /** Follows an element until the signal aborts. */
  watch(element: Element, signal: AbortSignal, onChange: () => void): void {
    this.#document = element.ownerDocument;
    const view = this.#document.defaultView ?? window;
    this.#reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
    this.#phone = view.matchMedia(MEASURES.split.media);
    this.#phone.addEventListener('change', onChange, { signal });
    const observer = new view.IntersectionObserver((entries) => {
      this.isOnScreen = entries.at(-1)!.isIntersecting;
      onChange();
    });
    observer.observe(element);
    signal.addEventListener('abort', () => {
      observer.disconnect();
      this.isOnScreen = false;
    });
  }
}
