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
import type { Point } from './spots.js';

const DEAL_MS = 700;
const DRAW_BEAT_MS = 45;
const RISE_BEAT_MS = 90;

/** Where a card lies at rest, from the table's corner. */
interface Sighting extends Point {
  readonly element: HTMLElement;
  readonly pile: PileName;
  readonly isUp: boolean;
  /** Whether it is deep in a squared pile, where all cards share one place and none is painted. */
  readonly isBuried: boolean;
  /** Its place in the pile, from the bottom. */
  readonly index: number;
}

type Sightings = Map<Card, Sighting>;

/**
 * Animates the difference between the table in the last frame and the one that is drawn now. It
 * measures between a frame's layout and its painting, and remembers, so that a move forces no layout.
 */
export class Motion {
  readonly #context: Context;
  readonly #flights: Flights;
  /** The position that the page holds. */
  #drawn?: Table;
  /** All else that decides where the piles of that position lie, other than the table's size. */
  #arrangement?: string;
  /** The position that was last measured, and where its cards were. */
  #measured?: { table: Table; readonly arrangement?: string; readonly cards: Sightings };
  #size?: string;
  #due?: 'deal' | 'move';
  #layout?: ResizeObserver;

  constructor(context: Context, flights: Flights) {
    this.#context = context;
    this.#flights = flights;
  }

  /** Runs when the position has changed, before the update that draws it. */
  expect(isDeal: boolean): void {
    const context = this.#context;
    const table = tableElement(context);
    if (isDeal) table?.getAnimations({ subtree: true }).forEach((each) => each.finish());
    if (!context.scene.animated || !table || !this.#drawn) return this.stop();

    const isKnown = this.#measured && this.#measured.arrangement === this.#arrangement;
    if (!isDeal && !isKnown && !this.#due) this.#measureAll(this.#drawn);
    if (isDeal || !this.#due) this.#due = isDeal ? 'deal' : 'move';
    // A new observation is reported in the next frame, so several moves within one make one animation.
    this.#layout ??= new (windowOf(context).ResizeObserver)(([{ contentRect }]) =>
      this.#afterLayout(`${contentRect.width} ${contentRect.height}`),
    );
    this.#layout.disconnect();
    this.#layout.observe(table);
  }

  drawn(): void {
    const { position, options, finish } = this.#context.scene;
    this.#drawn = position;
    this.#arrangement = `${options.stock} ${finish.length > 0}`;
  }

  stop(): void {
    this.#layout?.disconnect();
    this.#layout = this.#measured = this.#due = undefined;
  }

  #afterLayout(size: string): void {
    const context = this.#context;
    const due = this.#due;
    this.#due = undefined;
    if (!due || !tableElement(context) || this.#drawn !== context.scene.position) this.stop();
    else if (due === 'deal') this.#deal();
    else this.#rearrange();
    // Once the table has changed its size, what was measured no longer holds.
    if (size !== (this.#size ?? size)) this.#measured = undefined;
    this.#size = size;
  }

  #measureAll(table: Table): Sightings {
    const cards = this.#sight(table, pileNames(table));
    this.#measured = { table, arrangement: this.#arrangement, cards };
    return cards;
  }

  #sight(table: Table, piles: readonly PileName[]): Sightings {
    const context = this.#context;
    const [corner, scale] = [boxOf(tableElement(context)!), pageScale(context)];
    const sightings: Sightings = new Map();
    for (const pile of piles) {
      const { down, up } = table.piles[pile];
      const cards = [...down, ...up];
      let stack: DOMRect | undefined;
      cardElements(context, pile).forEach((element, index) => {
        const spot = element.parentElement!;
        const isBuried = spot.classList.contains('buried');
        const { x, y } = offset(isBuried ? (stack ??= boxOf(spot)) : boxOf(spot), corner, scale);
        const isUp = index >= down.length;
        sightings.set(cards[index], { element, pile, index, x, y, isBuried, isUp });
      });
    }
    return sightings;
  }

  #deal(): void {
    const context = this.#context;
    const corner = boxOf(tableElement(context)!);
    const stock = offset(boxOf(pileElement(context, 'stock')), corner, pageScale(context));
    const dealt = [...this.#measureAll(context.scene.position).values()]
      .filter(({ pile }) => isColumn(pile))
      .sort((a, b) => a.index - b.index);
    dealt.forEach((card, order) => {
      const delay = (order * DEAL_MS) / dealt.length;
      this.#flights.glide(card.element, offset(stock, card), delay);
      if (card.isUp) this.#flights.turn(card.element, true, delay + GLIDE_MS / 2);
    });
  }

  #rearrange(): void {
    const flights = this.#flights;
    const measured = this.#measured!;
    const { position } = this.#context.scene;
    const changed = pileNames(position).filter(
      (pile) => position.piles[pile] !== measured.table.piles[pile],
    );
    // A card that was still on its way goes on from where it is.
    const changes = [...this.#sight(position, changed)].map(([card, now]) => {
      const was = measured.cards.get(card) ?? now;
      const away = flights.offsetOf(was.element);
      measured.cards.set(card, now);
      return { card, was, now, from: { x: was.x + away.x - now.x, y: was.y + away.y - now.y } };
    });
    measured.table = position;
    // When several cards have gone up at once, they are shown going one after another.
    const risen = changes
      .filter(({ was, now }) => isFoundation(now.pile) && was.pile !== now.pile)
      .map(({ card }) => card)
      .sort((a, b) => rankOf(a) - rankOf(b));
    let drawn = 0;
    for (const { card, was, now, from } of changes) {
      const { element } = now;
      const turn = risen.indexOf(card);
      // A quick player may be dragging the card already.
      if ((now.isBuried && turn < 0) || element.style.transform) continue;
      const delay = was.pile === 'stock' && now.pile === 'w' ? drawn++ * DRAW_BEAT_MS : 0;
      if (turn >= 0 && risen.length > 1)
        flights.rise(element, from, turn * RISE_BEAT_MS, 3 * DECK - turn);
      else if (was.pile !== now.pile) flights.glide(element, from, delay);
      else if (was.isUp === now.isUp && Math.hypot(was.x - now.x, was.y - now.y) > 1) {
        flights.shift(element, from);
      }
      if (was.isUp !== now.isUp) flights.turn(element, now.isUp, delay);
    }
  }
}
