// The ways in which one card or run moves. Only transforms are animated, which the compositor does alone.

import type { PileName } from '../../engine/klondike/table.js';
import { boxOf, cardElements, pageScale, pileElement } from './lookup.js';
import type { Context } from './scene.js';
import type { Point, Spot } from './spots.js';

export const GLIDE_MS = 280;
const GLIDE = 'cubic-bezier(.25,.7,.3,1)';
const HOME: Point = { x: 0, y: 0 };
const SHAKE = [-4, 4, -2].map((x) => ({ x, y: 0 }));

export const offset = (from: Point, to: Point, scale = 1): Point => ({
  x: (from.x - to.x) / scale,
  y: (from.y - to.y) / scale,
});

export class Flights {
  readonly #context: Context;
  readonly #flights = new WeakMap<HTMLElement, Animation>();
  /** The latest path of each card, in flight or within its pile. */
  readonly #paths = new WeakMap<HTMLElement, { animation: Animation; path: Point[] }>();
  /** A browser does not list the animations of a removed element. */
  readonly #underWay = new Set<Animation>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** About how far a card is from its spot. Measuring that would force the browser to apply styles. */
  offsetOf(card: HTMLElement): Point {
    const { animation, path = [] } = this.#paths.get(card) ?? {};
    const progress = animation?.effect!.getComputedTiming().progress ?? 1;
    if (progress >= 1) return HOME;
    const along = progress * (path.length - 1);
    const [from, to] = path.slice(Math.floor(along));
    const share = along % 1;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }

  glide(card: HTMLElement, from: Point, delay = 0): void {
    this.#fly(card, [from, HOME], { duration: GLIDE_MS, easing: GLIDE, delay });
  }

  /** Cards that wait for their turn to go up lie as they did, with the lower ranks on top. */
  rise(card: HTMLElement, from: Point, delay: number, layer: number): void {
    this.glide(card, from, delay);
    this.#animate(card, { zIndex: [layer, layer] }, delay + GLIDE_MS / 2);
  }

  /** Moves a card within its pile, where it keeps its place among the others. */
  shift(card: HTMLElement, from: Point): void {
    this.#follow(card, [from, HOME], { duration: GLIDE_MS, easing: GLIDE });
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
    if (this.#context.scene.animated) this.#flyRun(spot, SHAKE, 300);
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

  #flyRun({ pile, count }: Spot, path: Point[], duration: number): void {
    for (const card of cardElements(this.#context, pile).slice(-count)) {
      this.#fly(card, [HOME, ...path, HOME], { duration }, 'ease-in-out');
    }
  }

  /** A card in flight lies above the rest, and lets a pointer through to them. */
  #fly(card: HTMLElement, path: Point[], timing: EffectTiming, stepEasing?: string): void {
    this.#land(card);
    const flight = this.#follow(card, path, timing, stepEasing);
    this.#flights.set(card, flight);
    card.dataset.flying = '';
    flight.onfinish = () => this.#flights.get(card) === flight && this.#land(card);
  }

  /** `easing` applies to each step of the path. */
  #follow(card: HTMLElement, path: Point[], timing: EffectTiming, easing = 'linear'): Animation {
    const keyframes = path.map(({ x, y }) => ({ translate: `${x}px ${y}px`, easing }));
    const animation = this.#animate(card, keyframes, { ...timing, fill: 'backwards' });
    this.#paths.set(card, { animation, path });
    return animation;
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
