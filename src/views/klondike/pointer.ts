import type { Hand } from './hand.js';
import { boxOf, cardElements, pageScale, pileElement, spotOf, tableElement } from './lookup.js';
import { runAt, type Context } from './scene.js';
import type { Point, Spot } from './spots.js';

/** In pixels: cards follow the pointer from the first distance, but short of the second it is a tap. */
const LIFT_DISTANCE = 4;
const TAP_DISTANCE = 10;
/** A press that slides no further than this, and drops its cards nowhere, was still meant as a tap. */
const SLIP_DISTANCE = 20;
const DOUBLE_TAP_MS = 400;

interface Grip {
  readonly start: PointerEvent;
  readonly spot: Spot;
  readonly cards: HTMLElement[];
  /** Where the first card was taken hold of, from its top left corner. */
  readonly x: number;
  readonly y: number;
  /** How far the cards are from home, once they are lifted. */
  away?: Point;
  /** The furthest that the pointer has been from its start. */
  farthest: number;
}

const distance = (a: MouseEvent, b: MouseEvent): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Turns a mouse, a finger or a pen into drags and taps. */
export class Pointer {
  readonly #context: Context;
  readonly #hand: Hand;
  #grip: Grip | null = null;
  /** Whether the click that ends this press is to be ignored. */
  #isSpent = false;
  /** The last tap and its pile, if it played a card. */
  #playingTap: { readonly event: MouseEvent; readonly pile: Spot['pile'] } | null = null;
  /** Whether a finger, a pen or a mouse has pressed since the last click. */
  #wasPressed = false;

  /** Whether the last press was the table's own. A finger beside the open cards is the page's, to scroll with. */
  #isOurs = false;

  /** Keeps the table's own gestures from the page, where a carousel would take them for a swipe. */
  readonly keep = {
    passive: true,
    handleEvent: (event: Event): void => {
      const isHover = event.type.endsWith('move') && !this.#grip;
      if (this.#isOurs && !isHover) event.stopPropagation();
    },
  };

  /**
   * Despite `touch-action`, Chrome takes a quick drag for a fling of the page, and swallows the next
   * tap as the one that stops it. There is no fling if the moves of the touch are cancelled.
   */
  readonly preventFling = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (this.#grip && this.#isSpent && event.cancelable) event.preventDefault();
    },
  };

  constructor(context: Context, hand: Hand) {
    this.#context = context;
    this.#hand = hand;
  }

  press(event: PointerEvent): void {
    const context = this.#context;
    this.#isOurs = Boolean(this.#grip);
    if (!event.isPrimary || event.button) return;
    this.cancel();
    this.#isSpent = false;
    // The press that a screen reader makes up has no size, or no kind of pointer.
    this.#wasPressed = Boolean(event.width && event.pointerType);
    const spot = spotOf(event);
    const run = spot && runAt(context.scene, spot);
    this.#isOurs =
      context.scene.playable && Boolean(run ?? (spot && event.pointerType !== 'touch'));
    if (!this.#isOurs || !spot || !run) return;
    const cards = cardElements(context, spot.pile).slice(-spot.count);
    const home = cards[0].parentElement!;
    const { x, y } = boxOf(home);
    this.#grip = {
      start: event,
      spot,
      cards,
      x: event.clientX - x,
      y: event.clientY - y,
      farthest: 0,
    };
    // Only a real pointer can be captured.
    if (event.isTrusted) home.setPointerCapture(event.pointerId);
  }

  move(event: PointerEvent): void {
    const grip = this.#grip;
    if (grip?.start.pointerId !== event.pointerId) return;
    const travelled = distance(event, grip.start);
    grip.farthest = Math.max(grip.farthest, travelled);
    this.#isSpent ||= travelled > TAP_DISTANCE;
    if (!grip.away) {
      if (travelled < LIFT_DISTANCE) return;
      for (const card of grip.cards) card.getAnimations().forEach((each) => each.finish());
    }
    // Until then, cards that were picked up by an earlier tap stay in hand.
    if (travelled > SLIP_DISTANCE || (this.#isSpent && !this.#hand.held))
      this.#hand.hold(grip.spot);

    // The page may scroll or shift under a drag, so the cards' home is measured each time.
    const home = boxOf(grip.cards[0].parentElement!);
    const scale = pageScale(this.#context);
    const x = (event.clientX - grip.x - home.x) / scale;
    const y = (event.clientY - grip.y - home.y) / scale;
    grip.away = { x, y };
    // A change of `transform` alone is the one that browsers apply without painting again.
    for (const { style } of grip.cards) style.transform = `translate(${x}px,${y}px) scale(1.05)`;
  }

  release(event: PointerEvent): void {
    const context = this.#context;
    const grip = this.#grip;
    if (grip?.start.pointerId !== event.pointerId) return;
    this.move(event);
    const { width, height } = boxOf(pileElement(context, 'stock'));
    const box = new DOMRect(event.clientX - grip.x, event.clientY - grip.y, width, height);
    const cover = (pile: Spot['pile']): number => overlap(box, boxOf(pileElement(context, pile)));
    // Cards that still lie mostly on their own pile were put back.
    const [move] = (runAt(context.scene, grip.spot)?.transfers ?? [])
      .filter(({ to }) => this.#isSpent && cover(to) > cover(grip.spot.pile))
      .sort((a, b) => cover(b.to) - cover(a.to));
    this.#letGo();
    if (event.pointerType === 'touch') this.#keepTouchEnd();
    if (move) void context.surface.play(move);
    // After such a slide of a finger, a browser may send no click.
    else if (this.#isSpent && grip.farthest <= SLIP_DISTANCE) this.#tap(event, grip.spot, true);
  }

  /** The browser has taken a pointer away, as it does for a call or a context menu. */
  lose(event: PointerEvent): void {
    if (this.#grip?.start.pointerId === event.pointerId) this.cancel();
  }

  /** Returns the cards of a drag, and ignores the rest of its press. */
  cancel(): void {
    this.#isSpent ||= !!this.#grip;
    this.#letGo();
  }

  /** Taps are clicks, since a browser sends none for a scroll and a screen reader sends nothing else. */
  click(event: MouseEvent): void {
    // A screen reader's click has no press or no count, or has a button that is still down.
    const isByHand = this.#wasPressed && event.detail > 0 && !event.buttons;
    this.#wasPressed = false;
    if (!this.#isSpent || !event.detail) this.#tap(event, spotOf(event), isByHand);
  }

  #tap(event: MouseEvent, spot: Spot | null, isByHand: boolean): void {
    const context = this.#context;
    const { position, playable } = context.scene;
    const last = this.#playingTap;
    this.#playingTap = null;
    if (!playable) return;
    // The second half of a double click would play the card that the first has uncovered.
    if (last && (last.pile === spot?.pile || distance(event, last.event) < SLIP_DISTANCE)) {
      if (event.detail === 2 || event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS) return;
    }
    if (!spot) return this.#hand.hold(null);
    if (isByHand) this.#hand.tap(spot, event.timeStamp);
    else this.#hand.choose(spot);
    const { pile } = spot;
    if (context.scene.position !== position && pile !== 'stock') this.#playingTap = { event, pile };
  }

  /** Once a move has taken the touched card away, the end of the touch is sent to the element itself. */
  #keepTouchEnd(): void {
    const { host } = tableElement(this.#context)!.getRootNode() as Partial<ShadowRoot>;
    const keep = (event: Event): unknown =>
      event.composedPath()[0] === host && event.stopPropagation();
    host?.addEventListener('touchend', keep, { once: true, passive: true });
  }

  #letGo(): void {
    const grip = this.#grip;
    this.#grip = null;
    if (!grip?.away) return;
    if (this.#hand.held === grip.spot) this.#hand.hold(null);
    for (const card of grip.cards) {
      card.style.removeProperty('transform');
      // If the cards are now played, they glide on from the same point.
      if (this.#context.scene.animated) this.#context.flights?.glide(card, grip.away);
    }
  }
}
