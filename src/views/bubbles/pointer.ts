import type { Point } from '../../engine/bubbles/geometry.js';
import type { Aim } from './aim.js';
import type { BubbleScene, BubbleSurface } from './scene.js';

const isOn = ({ target }: Event, selector: string): boolean =>
  !!(target as Element).closest(selector);

/**
 * Mouse, pen and touch. Only the launcher holds on to a finger. Elsewhere a move takes a `click`,
 * which browsers do not send for a swipe, nor for the tap that stops a scroll.
 */
export class Pointer {
  readonly #surface: BubbleSurface;
  readonly #scene: () => BubbleScene;
  readonly #aim: Aim;
  /** The launcher's box, while a press that began on it lasts. */
  #grip: DOMRect | null = null;
  /** Whether the last press has had its effect, and so any click that ends it means nothing. */
  #spent = false;
  /** Whether it ended on the field. A finger has left by the time of its click, so this is kept. */
  #aimed = false;
  /** Where in the viewport the field was, if the last press was a finger's drag. */
  #flickedAt: number | null = null;
  /** Whether the last press was not a finger's, whose long press also asks for a context menu. */
  #mayAskMenu = false;
  /** Where the pointer last was, while it is over the field. */
  #last: PointerEvent | null = null;
  #watchingScroll?: AbortController;

  /** A carousel or a smooth scroller round the game must not take the drag from the launcher. */
  readonly touches = {
    passive: true,
    handleEvent: (event: TouchEvent): void => {
      // The grip is let go before `touchend`, so it is the touch's target that tells.
      if (isOn(event, '.launcher')) event.stopPropagation();
    },
  };

  constructor(surface: BubbleSurface, scene: () => BubbleScene, aim: Aim) {
    this.#surface = surface;
    this.#scene = scene;
    this.#aim = aim;
  }

  /** Whether a drag has come back to the launcher or below it, where letting go does not shoot. */
  get cancelling(): boolean {
    return !!this.#grip && this.#spent && !this.#aim.point;
  }

  handleEvent(event: PointerEvent): void {
    const { type } = event;
    if (!this.#scene().playable) this.#wait(event);
    else if (type === 'click') this.#click(event);
    else if (type === 'contextmenu') this.#askMenu(event);
    else if (!event.isPrimary) return;
    else if (type === 'pointerdown') this.#press(event);
    else if (type === 'pointermove') this.#follow(event);
    else if (type === 'pointerup') this.#release(event);
    else this.#leave();
  }

  /** Drops a press that is under way, and forgets where the pointer was. */
  stop(): void {
    this.#grip = this.#last = null;
    this.#watchingScroll?.abort();
    this.#watchingScroll = undefined;
  }

  /** While no move can be made, it only notes where a mouse is, for the next game to aim there. */
  #wait(event: PointerEvent): void {
    this.stop();
    const isOver = event.type !== 'pointerleave' && event.pointerType !== 'touch';
    this.#last = isOver ? event : null;
    this.#aim.pointAt(this.#scene(), isOver ? this.#pointOf(event) : null);
  }

  #press(event: PointerEvent): void {
    this.#spent = false;
    this.#grip = !event.button && isOn(event, '.launcher') ? this.#box('.launcher') : null;
    this.#mayAskMenu = event.pointerType !== 'touch';
    // A finger on the field may be about to swipe, which is the page's. All other presses are ours.
    if (this.#grip || event.pointerType !== 'touch') event.stopPropagation();
  }

  /** A right click swaps. The menu key, and a game without swaps, leave the menu to the browser. */
  #askMenu(event: Event): void {
    if (!this.#mayAskMenu || this.#scene().settings.swap !== 'on') return;
    event.preventDefault();
    this.#mayAskMenu = false;
    this.#spent = true;
    void this.#surface.play({ kind: 'swap' });
  }

  /** The page can scroll under a mouse that lies still, and no pointer event tells of that. */
  #watchScroll(event: PointerEvent): void {
    this.#last = event;
    if (this.#watchingScroll || event.pointerType === 'touch') return;
    const { signal } = (this.#watchingScroll = new AbortController());
    const follow = (): void => {
      if (this.#scene().playable && this.#aim.point) this.#follow(this.#last!);
    };
    event.view?.addEventListener('scroll', follow, { signal, capture: true, passive: true });
  }

  #follow(event: PointerEvent): void {
    const { clientX, clientY, pointerType, type } = event;
    this.#watchScroll(event);
    const grip = this.#grip;
    // A finger that moves anywhere else is about to scroll.
    if (!grip && pointerType === 'touch' && type === 'pointermove') return;
    const isHome =
      grip &&
      Math.hypot(clientX - grip.x - grip.width / 2, clientY - grip.y - grip.height / 2) <
        grip.width / 2;
    if (grip && !isHome) this.#spent = true;
    this.#pointAt(isHome ? null : this.#pointOf(event));
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width } = this.#box('.field');
    const diameter = width / this.#scene().position.board.columns;
    return { x: (clientX - x) / diameter, y: (clientY - y) / diameter };
  }

  /** The aim is taken here even for a click, whose own position is rounded to whole pixels. */
  #release(event: PointerEvent): void {
    const isFinger = event.pointerType === 'touch';
    const isStill = event.clientX === this.#last?.clientX && event.clientY === this.#last.clientY;
    // A mouse that has not moved shoots along the guide, even if a hint or a key has turned it.
    // On the launcher it swaps, though it may have aimed from there before the press.
    if (isFinger || this.#grip || !isStill || !this.#aim.pointer) this.#follow(event);
    this.#aimed = !!this.#aim.pointer;
    if (this.#grip && this.#aimed) this.#fire();
    const isFlick = isFinger && this.#spent;
    const { y } = this.#box('.field');
    // Despite `touch-action`, Chrome takes a quick drag for a scroll, and sends no click for the
    // tap that "stops" it. If the page has not moved since, that tap is surely meant.
    if (isFinger && y === this.#flickedAt) this.#click(event);
    this.#flickedAt = isFlick ? y : null;
    this.#grip = null;
  }

  #leave(): void {
    this.#pointAt(null);
    this.stop();
  }

  #click(event: PointerEvent): void {
    this.#mayAskMenu = false;
    if (this.#spent) return;
    if (isOn(event, '.launcher, .waiting')) void this.#surface.play({ kind: 'swap' });
    else if (this.#aimed) this.#fire();
    this.#aimed = false;
    this.#spent = true;
  }

  #pointAt(point: Point | null): void {
    this.#aim.pointAt(this.#scene(), point);
    this.#surface.redraw();
  }

  #fire(): void {
    void this.#surface.play(this.#aim.move(this.#scene()));
  }

  #box(selector: string): DOMRect {
    return this.#surface.find(selector)!.getBoundingClientRect();
  }
}
