// Cards are drawn where they belong at once, and then shown coming from where they were. The
// spots that take input never move, so no animation can block or misdirect it.

import { DECK, rankOf, type Card } from '../../engine/klondike/cards.js';
import {
  isColumn,
  isFoundation,
  pileNames,
  type PileName,
  type Table,
} from '../../engine/klondike/table.js';
import { GLIDE_MS, offset, type Flights } from './flights.js';
import { boxOf, cardElements, pageScale, pileElement, tableElement, windowOf } from './lookup.js';
import type { Context } from './scene.js';

const DEAL_MS = 700;
const DRAW_BEAT_MS = 45;
const RISE_BEAT_MS = 90;

interface Sighting {
  readonly element: HTMLElement;
  readonly pile: PileName;
  readonly isUp: boolean;
  /** Whether it is deep in a squared pile, where all cards share one box and none is painted. */
  readonly isBuried: boolean;
  /** Its place in the pile, from the bottom. */
  readonly index: number;
  readonly box: DOMRect;
}

/** Animates the difference between the table that was drawn last and the one that is drawn now. */
export class Motion {
  readonly #context: Context;
  readonly #flights: Flights;
  /** The position that the page holds. */
  #drawn?: Table;
  #isDeal = false;
  /** The piles that have changed since the last frame, and where their cards were in it. */
  #changed = new Set<PileName>();
  #before = new Map<Card, Sighting>();
  #layout?: ResizeObserver;

  constructor(context: Context, flights: Flights) {
    this.#context = context;
    this.#flights = flights;
  }

  /** Runs when the position has changed, before the update that draws it. */
  expect(isDeal: boolean): void {
    const context = this.#context;
    const table = tableElement(context);
    const drawn = this.#drawn;
    if (isDeal) table?.getAnimations({ subtree: true }).forEach((each) => each.finish());
    if (!context.scene.animated || !table || !drawn) return this.#forget();

    this.#isDeal ||= isDeal;
    for (const pile of this.#isDeal ? [] : pileNames(drawn)) {
      if (drawn.piles[pile] === context.scene.position.piles[pile] || this.#changed.has(pile))
        continue;
      this.#changed.add(pile);
      this.#sight(drawn, [pile]).forEach((was, card) => this.#before.set(card, was));
    }
    // A new observation is reported between the next frame's layout and its painting. Measuring
    // then forces no layout, and several moves within one frame make one animation.
    this.#layout ??= new (windowOf(context).ResizeObserver)(() => {
      if (table.isConnected && this.#drawn === context.scene.position) {
        if (this.#isDeal) this.#deal();
        else this.#rearrange();
      }
      this.#forget();
    });
    this.#layout.observe(table);
  }

  drawn(): void {
    this.#drawn = this.#context.scene.position;
  }

  stop(): void {
    this.#forget();
  }

  #forget(): void {
    this.#layout?.disconnect();
    this.#layout = undefined;
    this.#isDeal = false;
    this.#changed.clear();
    this.#before.clear();
  }

  #sight(table: Table, piles: Iterable<PileName>): Map<Card, Sighting> {
    const sightings = new Map<Card, Sighting>();
    for (const pile of piles) {
      const { down, up } = table.piles[pile];
      const cards = [...down, ...up];
      let stack: DOMRect | undefined;
      cardElements(this.#context, pile).forEach((element, index) => {
        const isBuried = element.parentElement!.classList.contains('buried');
        const box = isBuried ? (stack ??= boxOf(element)) : boxOf(element);
        sightings.set(cards[index], {
          element,
          pile,
          index,
          box,
          isBuried,
          isUp: index >= down.length,
        });
      });
    }
    return sightings;
  }

  #deal(): void {
    const context = this.#context;
    const stock = boxOf(pileElement(context, 'stock'));
    const scale = pageScale(context);
    const sightings = this.#sight(
      context.scene.position,
      pileNames(context.scene.position).filter(isColumn),
    );
    [...sightings.values()]
      .sort((a, b) => a.index - b.index)
      .forEach(({ element, box, isUp }, order) => {
        const delay = (order * DEAL_MS) / sightings.size;
        this.#flights.glide(element, offset(stock, box, scale), delay);
        if (isUp) this.#flights.turn(element, true, delay + GLIDE_MS / 2);
      });
  }

  #rearrange(): void {
    const context = this.#context;
    const scale = pageScale(context);
    let drawn = 0;
    const sightings = this.#sight(context.scene.position, this.#changed);
    // When several cards have gone up at once, they are shown going one after another.
    const risen = [...sightings]
      .filter(([card, { pile }]) => isFoundation(pile) && this.#before.get(card)?.pile !== pile)
      .map(([card]) => card)
      .sort((a, b) => rankOf(a) - rankOf(b));
    for (const [card, now] of sightings) {
      const was = this.#before.get(card);
      const turn = risen.indexOf(card);
      // A quick player may be dragging the card already.
      if (!was || (now.isBuried && turn < 0) || now.element.style.transform) continue;
      const { element, box } = now;
      const from = was.box;
      const delay = was.pile === 'stock' ? drawn++ * DRAW_BEAT_MS : 0;
      const translate = offset(from, box, scale);
      if (turn >= 0 && risen.length > 1)
        this.#flights.rise(element, translate, turn * RISE_BEAT_MS, 3 * DECK - turn);
      else if (was.pile !== now.pile) this.#flights.glide(element, translate, delay);
      else if (was.isUp === now.isUp && Math.hypot(from.x - box.x, from.y - box.y) > 1) {
        this.#flights.shift(element, translate);
      }
      if (was.isUp !== now.isUp) this.#flights.turn(element, now.isUp, delay);
    }
  }
}
