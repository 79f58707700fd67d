import { foundationNames } from '../../engine/klondike/table.js';
import { boxOf, cardElements, pageScale, tableElement } from './lookup.js';
import type { Context } from './scene.js';
import { after } from './timer.js';

const PAUSE_MS = 400;
const LAUNCHES_MS = 3600;
const FLIGHT_MS = 2400;
/** The two halves of a parabola. */
const FALL = 'cubic-bezier(.33,0,.67,.33)';
const RISE = 'cubic-bezier(.33,.67,.67,1)';
/** When a card is at the top of each bounce or on the floor, and how far down that is. */
const BOUNCES = [
  [0, 0],
  [0.22, 1],
  [0.39, 0.4],
  [0.56, 1],
  [0.69, 0.66],
  [0.82, 1],
  [0.91, 0.82],
  [1, 1],
];

function flight(drop: number, across: number): Keyframe[] {
  const start = { offset: 0, zIndex: 2, transform: 'translateX(0) rotate(0)' };
  const bounces = BOUNCES.map(([offset, depth]) => ({
    offset,
    translate: `0 ${depth * drop}px`,
    easing: depth < 1 ? FALL : RISE,
  }));
  const spin = Math.sign(across);
  return [
    start,
    ...bounces,
    { zIndex: 2, transform: `translateX(${across}px) rotate(${spin}turn)` },
  ];
}

/** After a win the cards leap off the foundations, bounce off the table, and then are back. */
export class Cascade {
  readonly #context: Context;
  #cancelWait?: () => void;
  #flights: Animation[] = [];

  constructor(context: Context) {
    this.#context = context;
  }

  /** Whether cards are away, so that those beneath them must show. */
  get running(): boolean {
    return this.#flights.length > 0;
  }

  start(): void {
    this.#cancelWait = after(this.#context, PAUSE_MS, () => {
      // Cards that went up by themselves may still be on their way.
      if (this.#context.surface.find('[data-flying]')) this.start();
      else this.#launch(0);
    });
  }

  stop(): void {
    this.#cancelWait?.();
    if (!this.running) return;
    for (const each of this.#flights.splice(0)) each.cancel();
    this.#context.surface.redraw();
  }

  #launch(order: number): void {
    const context = this.#context;
    const { position, animated } = context.scene;
    const table = tableElement(context);
    const piles = foundationNames(position);
    const place = order % piles.length;
    const card = table && cardElements(context, piles[place]).at(~(order / piles.length));
    if (!card || !animated) return this.stop();

    const [room, box, scale] = [boxOf(table), boxOf(card), pageScale(context)];
    // Each foundation sends its cards out in one stream, to the left and to the right by turns.
    const edge = place % 2 ? room.right - box.left : room.left - box.right;
    const across = edge * (1.2 + place / piles.length) + Math.sign(edge) * box.width;
    const keyframes = flight((room.bottom - box.bottom) / scale, across / scale);
    this.#flights.push(card.animate(keyframes, { duration: FLIGHT_MS, fill: 'forwards' }));
    if (!order) context.surface.redraw();
    const { home } = position;
    const wait = order + 1 < home ? LAUNCHES_MS / home : FLIGHT_MS;
    this.#cancelWait = after(context, wait, () => this.#launch(order + 1));
  }
}
