// The ways in which one card or run moves. Only transforms are animated, which the compositor does alone.

import type { PileName } from '../../engine/klondike/table.js';
import { boxOf, cardElements, pageScale, pileElement } from './lookup.js';
import type { Context } from './scene.js';
import type { Spot } from './spots.js';

export const GLIDE_MS = 280;
const GLIDE = 'cubic-bezier(.25,.7,.3,1)';
const HOME = '0 0';

export const offset = (from: DOMRect, to: DOMRect, scale: number): string =>
  `${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`;

export class Flights {
  readonly #context: Context;
  readonly #flights = new WeakMap<HTMLElement, Animation>();
  /** A browser does not list the animations of a removed element. */
  readonly #underWay = new Set<Animation>();

  constructor(context: Context) {
    this.#context = context;
  }

  glide(card: HTMLElement, from: string, delay = 0): void {
    this.#fly(card, [from, HOME], GLIDE, GLIDE_MS, delay);
  }

  /** Cards that wait for their turn to go up lie as they did, with the lower ranks on top. */
  rise(card: HTMLElement, from: string, delay: number, layer: number): void {
    this.glide(card, from, delay);
    this.#animate(card, { zIndex: [layer, layer] }, delay + GLIDE_MS / 2);
  }

  /** Moves a card within its pile, where it keeps its place among the others. */
  shift(card: HTMLElement, from: string): void {
    this.#animate(card, { translate: [from, HOME] }, { duration: GLIDE_MS, easing: GLIDE });
  }

  /** A card that is turned up shows its back until it stands on edge. */
  turn(card: HTMLElement, isUp: boolean, delay: number): void {
    const edge = '0 1.08';
    this.#animate(card, { scale: [isUp ? '1' : edge, edge, '1'] }, { duration: GLIDE_MS, delay });
    if (!isUp) return;
    const firstHalf = this.#animate(card, null, delay + GLIDE_MS / 2);
    card.dataset.turning = '';
    firstHalf.onfinish = firstHalf.oncancel = () => delete card.dataset.turning;
  }

  shake(spot: Spot): void {
    if (this.#context.scene.animated) this.#flyRun(spot, ['-4px', '4px', '-2px'], 300);
  }

  /** Shows a hint by carrying its cards there and back. */
  demonstrate(spot: Spot, goal: PileName): void {
    const context = this.#context;
    if (!context.scene.animated) return;
    const source = cardElements(context, spot.pile).at(-spot.count)!.parentElement!;
    const target = pileElement(context, goal).lastElementChild!;
    const there = offset(boxOf(target), boxOf(source), pageScale(context));
    this.#flyRun(spot, [there, there], 1200);
  }

  /** An unfinished animation keeps its card alive, and with that a removed element. */
  landAll(): void {
    for (const animation of this.#underWay) {
      if (animation.playState === 'running') animation.finish();
    }
    this.#underWay.clear();
  }

  #flyRun({ pile, count }: Spot, path: string[], duration: number): void {
    for (const card of cardElements(this.#context, pile).slice(-count)) {
      this.#fly(card, [HOME, ...path, HOME], 'ease-in-out', duration);
    }
  }

  /** A card in flight lies above the rest, and lets a pointer through to them. */
  #fly(card: HTMLElement, path: string[], easing: string, duration: number, delay = 0): void {
    this.#land(card);
    const keyframes = path.map((translate) => ({ translate, easing }));
    const flight = this.#animate(card, keyframes, { duration, delay, fill: 'backwards' });
    this.#flights.set(card, flight);
    card.dataset.flying = '';
    flight.onfinish = () => this.#flights.get(card) === flight && this.#land(card);
  }

  #land(card: HTMLElement): void {
    this.#flights.get(card)?.cancel();
    delete card.dataset.flying;
  }

  #animate(card: HTMLElement, ...values: Parameters<Element['animate']>): Animation {
    const animation = card.animate(...values);
    const forget = (): boolean => this.#underWay.delete(animation);
    animation.addEventListener('finish', forget);
    animation.addEventListener('cancel', forget);
    this.#underWay.add(animation);
    return animation;
  }
}
