import type { Point } from '../../engine/bubbles/geometry.js';
import type { Aim } from './aim.js';
import type { BubbleScene, BubbleSurface } from './scene.js';

/** A finger that rests for this many milliseconds is aiming, not swiping. */
const HOLD_MS = 300;
/** How far, in pixels, a resting finger may stray, and how far a tap on the launcher. */
const HOLD_SLOP = 8;
const TAP_SLOP = 20;
/** The share of the field that may be above the window while the field still takes every press. */
const HIDDEN_SHARE = 1 / 3;
/** How much of the window's height, in pixels, the field must leave free to do so. */
const SCROLL_ROOM = 32;

const isOn = ({ target }: Event, selector: string): boolean =>
  !!(target as Element).closest(selector);

const distance = (from: PointerEvent, to: PointerEvent): number =>
  Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);

/**
 * Mouse, pen and touch. A drag aims, and shoots when it ends. It starts with a press on the
 * launcher, with a finger on the field of a game that is under way, or with a finger that rests.
 * Any other press is left to the page, and makes a move only by its `click`, which browsers do not
 * send for a swipe, nor for the tap that stops a scroll.
 */
export class Pointer {
  readonly #surface: BubbleSurface;
  readonly #scene: () => BubbleScene;
  readonly #aim: Aim;
  /** The last `pointerdown`. */
  #pressed?: PointerEvent;
  /** The drag that is under way: the launcher's box, and whether the pointer has been outside it. */
  #drag: { readonly launcher: DOMRect; hasAimed: boolean } | null = null;
  #holdTimer?: ReturnType<typeof setTimeout>;
  /** Whether the page was kept from hearing of the last `touchstart`. */
  #ownsTouch = false;
  /** Whether the last press has had its effect, so that its click is ignored. */
  #ignoresClick = false;
  /** Whether the last press ended on the field. A finger has left by the time of its click. */
  #endedOnField = false;
  /** Whether the last press was not a finger's, whose long press also asks for a context menu. */
  #mayAskMenu = false;
  /** Where the pointer last was, while it is over the field. */
  #last: PointerEvent | null = null;
  #watchingScroll?: AbortController;

  /** Keeps a drag from scrolling the page, and from a carousel or a smooth scroller round the game. */
  readonly touches = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (event.type === 'touchstart') {
        // A touch that lands while the page is still scrolling cannot be cancelled, and is the page's.
        if (!event.cancelable) this.#leave();
        this.#ownsTouch = !!this.#drag;
      }
      const isDragging = event.type === 'touchmove' && this.#drag;
      // With `touch-action` alone, Chrome starts an unseen fling, which swallows the next tap.
      if (isDragging && event.cancelable) event.preventDefault();
      if (isDragging || this.#ownsTouch) event.stopPropagation();
    },
  };

  constructor(surface: BubbleSurface, scene: () => BubbleScene, aim: Aim) {
    this.#surface = surface;
    this.#scene = scene;
    this.#aim = aim;
  }

  /** Whether a drag has come down to the launcher or below it, where letting go does not shoot. */
  get cancelling(): boolean {
    return !!this.#drag?.hasAimed && !this.#aim.pointer;
  }

  handleEvent(event: PointerEvent): void {
    const { type } = event;
    if (!this.#scene().playable) this.#wait(event);
    else if (type === 'click') this.#click(event);
    else if (type === 'contextmenu') this.#askMenu(event);
    // A second finger ends the drag without a shot, so that the two can zoom the page.
    else if (!event.isPrimary || type === 'pointerleave') this.#leave();
    else if (type === 'pointerdown') this.#press(event);
    else if (type === 'pointermove') this.#move(event);
    else this.#release(event);
  }

  /** Drops a press that is under way, and forgets where the pointer was. */
  stop(): void {
    clearTimeout(this.#holdTimer);
    this.#drag = this.#last = null;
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
    const { button, pointerType } = event;
    this.#pressed = event;
    this.#drag = null;
    this.#ignoresClick = false;
    this.#mayAskMenu = pointerType !== 'touch';
    if (!button && isOn(event, '.launcher')) {
      this.#startDrag(event);
    } else if (!button && pointerType !== 'mouse' && !isOn(event, '.deck')) {
      if (isOn(event, '.field') && this.#isBeingPlayed(event.view!)) this.#startDrag(event);
      else this.#holdTimer = setTimeout(() => this.#startDrag(event), HOLD_MS);
    }
    // Any other finger may be about to swipe, which is the page's.
    if (this.#drag || pointerType !== 'touch') event.stopPropagation();
  }

  /**
   * Whether the game is under way, and its field is in view and leaves some of the window to scroll
   * by. So a reader is never trapped, even on a zoomed page.
   */
  #isBeingPlayed({ visualViewport }: Window): boolean {
    const { offsetTop, height } = visualViewport!;
    const field = this.#box('.field');
    return (
      this.#scene().position.turns > 0 &&
      field.top + field.height * HIDDEN_SHARE > offsetTop &&
      field.bottom < offsetTop + height &&
      field.height + SCROLL_ROOM < height
    );
  }

  #startDrag(event: PointerEvent): void {
    if (!this.#scene().playable) return;
    this.#drag = { launcher: this.#box('.launcher'), hasAimed: false };
    this.#follow(event);
  }

  /** A right click swaps. The menu key, and a game without swaps, leave the menu to the browser. */
  #askMenu(event: Event): void {
    // The menu of a long press would end the drag.
    if (this.#drag) event.preventDefault();
    if (!this.#mayAskMenu || this.#scene().settings.swap !== 'on') return;
    event.preventDefault();
    this.#mayAskMenu = false;
    this.#ignoresClick = true;
    this.#swap();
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

  #move(event: PointerEvent): void {
    if (this.#pressed && distance(this.#pressed, event) > HOLD_SLOP) clearTimeout(this.#holdTimer);
    // A finger that moves without a drag is about to scroll.
    if (this.#drag || event.pointerType !== 'touch') this.#follow(event);
  }

  #follow(event: PointerEvent): void {
    this.#watchScroll(event);
    let isOnLauncher = false;
    if (this.#drag) {
      const { x, y, width } = this.#drag.launcher;
      const radius = width / 2;
      isOnLauncher = Math.hypot(event.clientX - x - radius, event.clientY - y - radius) < radius;
      this.#drag.hasAimed ||= !isOnLauncher;
    }
    this.#pointAt(isOnLauncher ? null : this.#pointOf(event));
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width } = this.#box('.field');
    const diameter = width / this.#scene().position.board.columns;
    return { x: (clientX - x) / diameter, y: (clientY - y) / diameter };
  }

  /** The aim is taken here even for a click, whose own position is rounded to whole pixels. */
  #release(event: PointerEvent): void {
    clearTimeout(this.#holdTimer);
    const drag = this.#drag;
    const isStill = this.#last && !distance(this.#last, event);
    // A mouse that has not moved shoots along the guide, even if a hint or a key has turned it.
    if (event.pointerType === 'touch' || drag || !isStill || !this.#aim.pointer)
      this.#follow(event);
    this.#endedOnField = !!this.#aim.pointer;
    this.#drag = null;
    if (!drag) return;
    this.#ignoresClick = true;
    if (this.#endedOnField) this.#fire();
    else if (!drag.hasAimed && distance(this.#pressed!, event) < TAP_SLOP) this.#swap();
  }

  #leave(): void {
    this.#pointAt(null);
    this.stop();
  }

  #click(event: PointerEvent): void {
    this.#mayAskMenu = false;
    if (this.#ignoresClick) return;
    if (isOn(event, '.launcher, .waiting')) this.#swap();
    else if (this.#endedOnField) this.#fire();
    this.#endedOnField = false;
    this.#ignoresClick = true;
  }

  #pointAt(point: Point | null): void {
    this.#aim.pointAt(this.#scene(), point);
    this.#surface.redraw();
  }

  #fire(): void {
    void this.#surface.play(this.#aim.move(this.#scene()));
  }

  #swap(): void {
    void this.#surface.play({ kind: 'swap' });
  }

  #box(selector: string): DOMRect {
    return this.#surface.find(selector)!.getBoundingClientRect();
  }
}
