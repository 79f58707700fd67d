// Cards are drawn where they belong at once, and then shown coming from where they were. The
// spots that take input never move, so no animation can block or misdirect it.

import type { ReactiveController } from 'lit';
import type { Card } from '../../engine/klondike/cards.js';
import type { Transfer } from '../../engine/klondike/moves.js';
import { isColumn, pileNames, type PileName, type Table } from '../../engine/klondike/table.js';
import {
  boxOf,
  cardElements,
  pageScale,
  pileElement,
  tableElement,
  type KlondikeStage,
  type Spot,
} from './spots.js';

const GLIDE_MS = 280;
const GLIDE = 'cubic-bezier(.25,.7,.3,1)';
const DEAL_MS = 700;
const DRAW_BEAT_MS = 45;
const AIRBORNE = { zIndex: 2, pointerEvents: 'none' };

interface Sighting {
  readonly element: HTMLElement;
  readonly pile: PileName;
  readonly isUp: boolean;
  /** Its place in the pile, from the bottom. */
  readonly index: number;
  /** `null` for a card that is buried in a stack. */
  readonly box: DOMRect | null;
}

function glide(card: HTMLElement, translate: string, delay = 0): void {
  card.animate(
    [
      { ...AIRBORNE, translate },
      { ...AIRBORNE, translate: '0 0' },
    ],
    { duration: GLIDE_MS, delay, easing: GLIDE, fill: 'backwards' },
  );
}

/** A card's back is its `::after`, which stays over the face until the card stands on edge. */
function turn(card: HTMLElement, isUp: boolean, delay: number): void {
  const timing = { duration: GLIDE_MS, delay, fill: 'backwards' } as const;
  card.animate({ scale: [isUp ? '1' : '0 1.08', '0 1.08', '1'] }, timing);
  if (!isUp) return;
  card.animate(
    { opacity: [1, 1] },
    { ...timing, duration: GLIDE_MS / 2, pseudoElement: '::after' },
  );
}

const offset = (from: DOMRect, to: DOMRect, scale: number): string =>
  `${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`;

function animateRun(stage: KlondikeStage, spot: Spot, translate: string[], ms: number): void {
  if (!stage.animated) return;
  for (const card of cardElements(stage, spot.pile).slice(-spot.count)) {
    card.animate({ translate, zIndex: [2, 2], easing: 'ease-in-out' }, ms);
  }
}

export function shake(stage: KlondikeStage, spot: Spot): void {
  animateRun(stage, spot, ['0', '-.07em', '.06em', '-.04em', '0'], 300);
}

/** Shows a hint by carrying its cards there and back. */
export function demonstrate(stage: KlondikeStage, { from, to, count }: Transfer): void {
  const source = cardElements(stage, from).at(-count)!.parentElement!;
  const target = pileElement(stage, to).lastElementChild!;
  const there = `${offset(boxOf(target), boxOf(source), pageScale(stage))}`;
  animateRun(stage, { pile: from, count }, ['0 0', there, there, '0 0'], 1200);
}

/** Lets go of a dragged card. If it is then played, it glides on from the same point. */
export function slideBack(stage: KlondikeStage, card: HTMLElement): void {
  if (stage.animated) glide(card, card.style.translate);
  card.removeAttribute('style');
}

/** Animates the difference between the table that was drawn last and the one that is drawn now. */
export class Motion implements ReactiveController {
  readonly #stage: KlondikeStage;
  #drawn?: Table;
  #isDue = false;
  #isDeal = false;
  #changed: PileName[] = [];
  #before = new Map<Card, Sighting>();

  constructor(stage: KlondikeStage) {
    this.#stage = stage;
    stage.host.addController(this);
  }

  expect(isDeal: boolean): void {
    this.#isDue = true;
    this.#isDeal ||= isDeal;
  }

  hostUpdate(): void {
    const stage = this.#stage;
    const drawn = this.#drawn;
    const table = tableElement(stage);
    if (!this.#isDue) return;
    if (this.#isDeal) table?.getAnimations({ subtree: true }).forEach((each) => each.cancel());
    if (!stage.animated || this.#isDeal || !table || !drawn) return;
    this.#changed = pileNames(drawn).filter(
      (name) => drawn.piles[name] !== stage.state.piles[name],
    );
    this.#before = this.#sight(drawn, this.#changed);
  }

  hostUpdated(): void {
    const stage = this.#stage;
    if (!this.#isDue) return;
    this.#drawn = stage.state;
    if (stage.animated && tableElement(stage)) {
      if (this.#isDeal) this.#deal();
      else this.#rearrange();
    }
    this.#isDue = this.#isDeal = false;
    this.#changed = [];
    this.#before.clear();
  }

  #sight(table: Table, piles: PileName[]): Map<Card, Sighting> {
    const sightings = new Map<Card, Sighting>();
    for (const pile of piles) {
      const { down, up } = table.piles[pile];
      const cards = [...down, ...up];
      cardElements(this.#stage, pile).forEach((element, index) => {
        const box = element.matches('.buried > *') ? null : boxOf(element);
        sightings.set(cards[index], { element, pile, index, box, isUp: index >= down.length });
      });
    }
    return sightings;
  }

  #deal(): void {
    const stage = this.#stage;
    const stock = boxOf(pileElement(stage, 'stock'));
    const scale = pageScale(stage);
    const sightings = this.#sight(stage.state, pileNames(stage.state).filter(isColumn));
    [...sightings.values()]
      .sort((a, b) => a.index - b.index)
      .forEach(({ element, box, isUp }, order) => {
        const delay = (order * DEAL_MS) / sightings.size;
        glide(element, offset(stock, box!, scale), delay);
        if (isUp) turn(element, true, delay + GLIDE_MS / 2);
      });
  }

  #rearrange(): void {
    const stage = this.#stage;
    const scale = pageScale(stage);
    // All is measured before anything is animated, so that the page is laid out only once.
    const slots = new Map(this.#changed.map((pile) => [pile, boxOf(pileElement(stage, pile))]));
    let drawn = 0;
    for (const [card, now] of this.#sight(stage.state, this.#changed)) {
      const was = this.#before.get(card);
      if (!was || !now.box) continue;
      const { element, box } = now;
      const from = was.box ?? slots.get(was.pile)!;
      const delay = was.pile === 'stock' ? drawn++ * DRAW_BEAT_MS : 0;
      const translate = offset(from, box, scale);
      if (was.pile !== now.pile) glide(element, translate, delay);
      else if (was.isUp === now.isUp && Math.hypot(from.x - box.x, from.y - box.y) > 1) {
        element.animate({ translate: [translate, '0 0'] }, { duration: GLIDE_MS, easing: GLIDE });
      }
      if (was.isUp !== now.isUp) turn(element, now.isUp, delay);
    }
  }
}
