import type { Random } from '../../random.js';
import { Choices } from './choices.js';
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
import { HOME, stepFace, stepSource, STOCK, UP, type Step } from './step.js';

/**
 * The choices in an easier game with far fewer positions: where that is lost, so is the real one.
 *
 * Only the first few cards stay in the stock. The others are *spare*: each may be used or put away
 * again at will. And the cards that are free have no fixed place: another may be unlocked whenever
 * there is some way to share them all out between the foundations and the columns. So a card that
 * is loose here is merely free, and only the safe ones go up for good. The last card that stays in
 * the stock is always within reach.
 *
 * Most lost deals fail on a few cards, while the rest of the stock can be played in millions of ways.
 */
export class RelaxedChoices extends Choices {
  /** By face. These are counted as loose too. */
  readonly #spare = new Int8Array(FLOOR + 1);
  /** In the sharing that is being tried: the cards up, by face, and those that stay, by kind. */
  readonly #up: Int8Array;
  readonly #staying = new Int8Array(FLOOR + 1);

  /** Takes all but `kept` cards out of the sketch's stock. */
  constructor(sketch: Sketch, random: Random, kept: number) {
    super(sketch, random);
    for (; sketch.stockSize > kept; sketch.locked--) {
      const face = sketch.stockFace(--sketch.stockSize);
      sketch.loose[face]++;
      this.#spare[face]++;
    }
    sketch.wasteSize = Math.min(sketch.wasteSize, sketch.stockSize);
    this.#up = sketch.home.slice();
  }

  override admits(step: Step): boolean {
    const { sketch } = this;
    const { bases, columns, heights } = sketch;
    const source = stepSource(step);
    if (step & UP) return sketch.isSafe(stepFace(step));
    if (source >= STOCK) return this.#fits(FIRST_ACE);
    if (source === HOME) return false;

    // The card must find its place without the one that it uncovers, unless it stays on the floor.
    const uncovered = kindOf(columns[source][heights[source]]);
    if (uncovered === FLOOR && stepFace(step) >= FIRST_KING) return true;
    bases[uncovered]--;
    const fits = this.#fits(FIRST_ACE);
    bases[uncovered]++;
    return fits;
  }

  protected override canLift(face: Face): boolean {
    return this.sketch.isSafe(face);
  }

  /** Only a first sieve, before `admits`: the card has a parent, or a way to its foundation. */
  protected override canBuild(face: Face): boolean {
    const parent = parentOf(face);
    if (this.sketch.bases[parent] || this.#free(parent) || this.#free(parent ^ 2)) return true;
    do face -= RANK;
    while (face >= FIRST_ACE && this.#free(face));
    return face < FIRST_ACE;
  }

  protected override wantsSpace(): boolean {
    return true;
  }

  #free(face: Face): number {
    return this.sketch.loose[face] + this.sketch.home[face];
  }

  /**
   * Whether the free cards can be shared out, from this kind on. Rank by rank, all go up that can,
   * unless the rank below needs them as parents; only then is there a choice, of the suit to stop.
   */
  #fits(first: Face): boolean {
    const { bases } = this.sketch;
    const spare = this.#spare;
    const up = this.#up;
    const staying = this.#staying;
    // `a` and `b` are the two suits of a colour: black, then red, then on to the next rank.
    for (let a = first; a < PAST_KINGS; a += a & 1 ? 3 : 1) {
      const b = kindOf(a);
      const freeA = this.#free(a);
      const freeB = this.#free(b);
      const upA = (up[a] = Math.min(up[a - RANK], freeA));
      const upB = (up[b] = Math.min(up[b - RANK], freeB));
      const wanted = staying[(b - RANK) ^ 1] - bases[b];
      if (wanted > freeA + freeB) return false;
      if (wanted > freeA + freeB - upA - upB) return this.#fitsWithout(a) || this.#fitsWithout(b);
      const stranded = Math.max(0, freeA - spare[a] - upA) + Math.max(0, freeB - spare[b] - upB);
      staying[b] = Math.max(stranded, wanted);
    }
    return staying[FIRST_KING + 2] + staying[FIRST_KING + 3] <= bases[FLOOR];
  }

  /** Tries again with one card less of this face going up. */
  #fitsWithout(face: Face): boolean {
    const up = this.#up;
    const allowed = up[face - RANK];
    const going = Math.min(allowed, this.#free(face));
    if (!going) return false;
    up[face - RANK] = going - 1;
    const fits = this.#fits(face & ~2);
    up[face - RANK] = allowed;
    return fits;
  }
}
