// The ways in which one card or run moves. Only transforms are animated, which the compositor does alone.

import type { Transfer } from '../../engine/klondike/moves.js';
import {
  boxOf,
  cardElements,
  pageScale,
  pileElement,
  type KlondikeStage,
  type Spot,
} from './spots.js';

export const GLIDE_MS = 280;
const GLIDE = 'cubic-bezier(.25,.7,.3,1)';
const HOME = '0 0';

const flights = new WeakMap<HTMLElement, Animation>();
/** The animations under way in each table. A browser does not list those of a removed element. */
const underWay = new WeakMap<Node, Animation[]>();

function animate(card: HTMLElement, ...values: Parameters<Element['animate']>): Animation {
  const table = card.getRootNode();
  const running = underWay.get(table)?.filter(({ playState }) => playState === 'running') ?? [];
  const animation = card.animate(...values);
  underWay.set(table, [...running, animation]);
  return animation;
}

export const offset = (from: DOMRect, to: DOMRect, scale: number): string =>
  `${(from.x - to.x) / scale}px ${(from.y - to.y) / scale}px`;

function land(card: HTMLElement): void {
  flights.get(card)?.cancel();
  delete card.dataset.flying;
}

/** An unfinished animation keeps its card alive, and with that a removed element. */
export function landAll({ host }: KlondikeStage): void {
  for (const animation of underWay.get(host.renderRoot)?.splice(0) ?? []) animation.finish();
}

/** A card in flight lies above the rest, and lets a pointer through to them. */
function fly(card: HTMLElement, path: string[], easing: string, duration: number, delay = 0): void {
  land(card);
  const flight = animate(
    card,
    path.map((translate) => ({ translate, easing })),
    { duration, delay, fill: 'backwards' },
  );
  flights.set(card, flight);
  card.dataset.flying = '';
  flight.onfinish = () => flights.get(card) === flight && land(card);
}

export function glide(card: HTMLElement, from: string, delay = 0): void {
  fly(card, [from, HOME], GLIDE, GLIDE_MS, delay);
}

/** Moves a card within its pile, where it keeps its place among the others. */
export function shift(card: HTMLElement, from: string): void {
  animate(card, { translate: [from, HOME] }, { duration: GLIDE_MS, easing: GLIDE });
}

/** A card that is turned up shows its back until it stands on edge. */
export function turn(card: HTMLElement, isUp: boolean, delay: number): void {
  const edge = '0 1.08';
  animate(card, { scale: [isUp ? '1' : edge, edge, '1'] }, { duration: GLIDE_MS, delay });
  if (!isUp) return;
  const firstHalf = animate(card, null, delay + GLIDE_MS / 2);
  card.dataset.turning = '';
  firstHalf.onfinish = firstHalf.oncancel = () => delete card.dataset.turning;
}

function flyRun(stage: KlondikeStage, spot: Spot, path: string[], duration: number): void {
  if (!stage.animated) return;
  for (const card of cardElements(stage, spot.pile).slice(-spot.count)) {
    fly(card, [HOME, ...path, HOME], 'ease-in-out', duration);
  }
}

export function shake(stage: KlondikeStage, spot: Spot): void {
  flyRun(stage, spot, ['-4px', '4px', '-2px'], 300);
}

/** Shows a hint by carrying its cards there and back. */
export function demonstrate(stage: KlondikeStage, { from, to, count }: Transfer): void {
  const source = cardElements(stage, from).at(-count)!.parentElement!;
  const target = pileElement(stage, to).lastElementChild!;
  const there = offset(boxOf(target), boxOf(source), pageScale(stage));
  flyRun(stage, { pile: from, count }, [there, there], 1200);
}
