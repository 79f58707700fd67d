import type { Random } from '../../random.js';
import {
  FIRST_ACE,
  FIRST_KING,
  FLOOR,
  kindOf,
  parentOf,
  PAST_KINGS,
  RANK,
  type Face,
} from './faces.js';
import type { Sketch } from './sketch.js';
import {
  HOME,
  LOOSE,
  REDEAL,
  STEP_BITS,
  stepDraws,
  stepFace,
  stepOf,
  stepSource,
  STOCK,
  UP,
  type Step,
} from './step.js';

/**
 * Lists the steps worth trying from a position. What it leaves out is never needed for a win, with
 * either number of decks and any limit on redeals:
 *
 * - A card of rank r is *safe* when every foundation of its suit has reached r - 1, those of the
 *   other colour r - 2, and those of the other suit of its colour r - 3. Any card that could be built
 *   on it can go up instead, and so can any card that could be built on that one. So a safe card in
 *   a column goes up at once, and it never comes down.
 * - A safe card in the stock is never built on a column, since taking it to the foundation changes
 *   the stock in the same way.
 * - It is forced up only if redeals cannot run out, and with draw 3 only if it is the last card and
 *   the waste is in step with a fresh pass. Then no other card moves out of reach.
 * - A column is emptied only when a king could use the space and there is no other. Until then the
 *   move gains nothing, and the place that the card would take stays free.
 * - A redeal is spent only on a card that cannot be reached without one.
 */
export class Choices {
  /** A stack of lists, one for each position on the way down, each with its best step last. */
  readonly steps: Step[] = [];
  /** How far chance may lift a step over its merit. */
  protected noise = 0;

  readonly #random: Random;
  #first = 0;
  /** A step that cannot harm, so that no other needs trying. */
  #forced: Step = 0;
  #kingWaits = false;

  constructor(
    readonly sketch: Sketch,
    random: Random,
  ) {
    this.#random = random;
  }

  /** Adds the list for the present position to `steps`. */
  list(): void {
    const { steps } = this;
    this.#first = steps.length;
    this.#forced = 0;
    this.#kingWaits = false;
    this.#listFoundations();
    if (!this.#forced) this.#listBases();
    if (!this.#forced) this.#listStock();
    if (this.#forced) {
      while (steps.length > this.#first) steps.pop();
      steps.push(this.#forced);
    } else if (this.wantsSpace()) this.#listSpaces();
  }

  /** From now on, lets chance have a say in the order. */
  stir(): void {
    this.noise = this.sketch.isEndless ? 250 : this.#random.below(150);
  }

  /** A last check on a listed step, once it is made. */
  admits?(step: Step): boolean;

  /** Higher is tried sooner. It stays between 0 and 511, noise included. */
  protected merit(step: Step): number {
    const { heights, isEndless } = this.sketch;
    const source = stepSource(step);
    if (source === HOME) return 140;
    if (source === LOOSE) return 230;
    if (source < STOCK) return 240 + Math.min(heights[source], 20);
    // Late cards come first, since taking one leaves the draws before it as they are.
    if (isEndless) return 190 + (source >> 2) + (step & UP ? 20 : 0);
    // But where redeals are few, so are the cards that can be passed over.
    return Math.max(0, 255 - 10 * stepDraws(step) - (step & REDEAL ? 120 : 0));
  }

  /** Whether a card in a column can be freed of its child, if it has one, and go up. */
  protected canLift(face: Face): boolean {
    return this.sketch.isNext(face) && this.sketch.room[kindOf(face)] > 0;
  }

  protected canBuild(face: Face): boolean {
    return this.sketch.room[parentOf(face)] > 0;
  }

  /** Emptying a column can wait until a king needs it. */
  protected wantsSpace(): boolean {
    return this.#kingWaits && !this.sketch.room[FLOOR];
  }

  /** Whether taking this card from the stock leaves every other one within reach as before. */
  protected isHarmless(top: number): boolean {
    const { isEndless, isAligned, draw, stockSize } = this.sketch;
    return isEndless && (draw === 1 || (top === stockSize && isAligned));
  }

  #listFoundations(): void {
    const { home, loose } = this.sketch;
    for (let ace = FIRST_ACE; ace < FIRST_ACE + RANK; ace++) {
      for (let face = ace; face < PAST_KINGS && home[face - RANK]; face += RANK) {
        if (loose[face]) this.#offerLift(face, LOOSE);
        const isTop = home[face] > home[face + RANK];
        if (isTop && !this.sketch.isSafe(face)) this.#offerBuild(stepOf(face, HOME));
      }
    }
  }

  #listBases(): void {
    const { columns, heights } = this.sketch;
    for (let column = 0; column < heights.length; column++) {
      const height = heights[column];
      if (!height) continue;
      const face = columns[column][height];
      this.#offerLift(face, column);
      if (height > 1) this.#offerBuild(stepOf(face, column));
      else if (face >= FIRST_KING) this.#forced = stepOf(face, column);
    }
  }

  #listSpaces(): void {
    const { columns, heights } = this.sketch;
    for (let column = 0; column < heights.length; column++) {
      if (heights[column] === 1) this.#offerBuild(stepOf(columns[column][1], column));
    }
  }

  /** Drawing is no step: each card that draws can bring to the top is played from where it is. */
  #listStock(): void {
    const { draw, stockSize, wasteSize, redeals, isAligned } = this.sketch;
    let draws = 0;
    for (let top = wasteSize; top < stockSize; top += draw) this.#offerStock(top, draws++, 0);
    this.#offerStock(stockSize, draws++, 0);
    if (!redeals) return;
    const end = isAligned ? wasteSize : stockSize;
    for (let top = draw; top < end; top += draw) this.#offerStock(top, ++draws, REDEAL);
  }

  /** `top` is the size of the waste when the card lies on it. */
  #offerStock(top: number, draws: number, redeal: number): void {
    if (!top) return;
    const { sketch } = this;
    const face = sketch.stockFace(top - 1);
    const step = stepOf(face, STOCK + top - 1, draws) | redeal;
    if (sketch.isNext(face)) {
      this.#offer(step | UP);
      if (sketch.isSafe(face)) {
        if (this.isHarmless(top)) this.#forced = step | UP;
        return;
      }
    }
    this.#offerBuild(step);
  }

  #offerLift(face: Face, source: number): void {
    if (!this.canLift(face)) return;
    const step = stepOf(face, source) | UP;
    if (this.sketch.isSafe(face)) this.#forced = step;
    else this.#offer(step);
  }

  #offerBuild(step: Step): void {
    const face = stepFace(step);
    this.#kingWaits ||= face >= FIRST_KING;
    if (this.canBuild(face)) this.#offer(step);
  }

  #offer(step: Step): void {
    const { steps } = this;
    const ranked = step | ((this.merit(step) + this.#random.below(this.noise)) << STEP_BITS);
    let place = steps.push(ranked) - 1;
    for (; place > this.#first && steps[place - 1] > ranked; place--)
      steps[place] = steps[place - 1];
    steps[place] = ranked;
  }
}
