// The grid always shows the position as it is now. What has just left it is played back by
// stand-ins on a layer above, so that no animation ever holds up a move.

import { render } from 'lit';
import { fieldOf, ROW_HEIGHT, type Bubble, type Point } from '../../engine/bubbles/geometry.js';
import type { BubbleEffect, BubbleState } from '../../engine/bubbles/state.js';
import { bubbleArt } from './art.js';

export const POP_BEAT_MS = 45;
const MAX_POPPING_MS = 450;
const MS_PER_DIAMETER = 26;
const MAX_FLIGHT_MS = 480;

/** Each moving piece costs a layer in every frame, so more bubbles than this move in clumps. */
const MAX_PIECES = 24;
/** A script can play faster than stand-ins leave. */
const MAX_STAND_INS = 120;

const GRAVITY = 'cubic-bezier(.4,-.2,.8,.5)';
const SPRING = 'cubic-bezier(.3,1.5,.6,1)';

/** For a box that is one diameter wide and high. */
export const offset = (x: number, y: number): string => `${x * 100}% ${y * 100}%`;

const spread = (reach: number): number => (Math.random() * 2 - 1) * reach;

/** How far along a path each of its points is. */
function distancesAlong(path: readonly Point[]): number[] {
  let total = 0;
  return path.map(
    ({ x, y }, i) => (total += i && Math.hypot(x - path[i - 1].x, y - path[i - 1].y)),
  );
}

/** How long a move's shot is in the air. */
export function flightTime([first]: readonly BubbleEffect[]): number {
  if (first?.kind !== 'fly') return 0;
  return Math.min(distancesAlong(first.path).at(-1)! * MS_PER_DIAMETER, MAX_FLIGHT_MS);
}

function clumps(bubbles: readonly Bubble[]): Bubble[][] {
  const size = Math.ceil(bubbles.length / MAX_PIECES);
  return Array.from({ length: Math.ceil(bubbles.length / size) }, (_, i) =>
    bubbles.slice(i * size, (i + 1) * size),
  );
}

/** The animations of one change of position, all started at once, each with its own delay. */
export class Playback {
  readonly #root: ParentNode;
  readonly #layer: Element;
  readonly #state: BubbleState;
  readonly #landing: number;
  readonly #animations: Animation[] = [];

  constructor(root: ParentNode, state: BubbleState, effects: readonly BubbleEffect[]) {
    this.#root = root;
    this.#layer = root.querySelector('.stand-ins')!;
    this.#state = state;
    this.#landing = flightTime(effects);
    if (this.#layer.childElementCount > MAX_STAND_INS) this.#layer.replaceChildren();

    if (effects.length) this.#reload(effects[0].kind === 'swap');
    else this.#lower('.rows', state.board.rows.length, 0);
    for (const effect of effects) {
      if (effect.kind === 'fly') this.#fly(effect.color, effect.path);
      if (effect.kind === 'place') this.#settle(effect.bubble, effects.at(-1)!.kind === 'row');
      if (effect.kind === 'pop') this.#clear(effect);
      if (effect.kind === 'ceiling') this.#lower('.rack', 1, this.#landing + 150);
      if (effect.kind === 'row') this.#lower('.rows', 1, this.#landing + 150);
    }
    if (state.outcome === 'won') this.#celebrate();
  }

  /** Lands the shot now, as the next one may need it in its place. What pops or falls goes on. */
  hurry(): void {
    for (const animation of this.#animations) {
      animation.currentTime = Math.max(animation.currentTime as number, this.#landing);
    }
  }

  stop(): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.#layer.replaceChildren();
  }

  #reload(isSwap: boolean): void {
    this.#animate('.loaded', { transform: ['translate(-200%,45%) scale(.7)', 'none'] }, 180);
    const from = isSwap ? 'translate(280%,-60%) scale(1.4)' : 'scale(0)';
    this.#animate('.waiting .bubble', { transform: [from, 'none'] }, 180);
  }

  #fly(color: number, path: readonly Point[]): void {
    const distances = distancesAlong(path);
    const frames = path.map(({ x, y }, i) => ({
      translate: offset(x, y),
      offset: distances[i] / distances.at(-1)!,
    }));
    this.#animate(this.#standIn([{ ...path[0], color }]), frames, this.#landing, 0, 'linear');
    this.#animate('.turret', { transform: ['translateY(6%) scale(1.04,.92)', 'none'] }, 220);
  }

  /** Keeps the new bubble out of sight until the shot arrives. One that pops has left the grid. */
  #settle({ row, column }: Bubble, isPushedDown: boolean): void {
    this.#animate(
      `[data-row="${row + +isPushedDown}"][data-column="${column}"] .bubble`,
      [{ opacity: 0 }, { opacity: 1, transform: 'scale(1.18,.85)', offset: 0.001 }],
      260,
      this.#landing,
    );
  }

  #clear({ popped, dropped, points }: BubbleEffect & { kind: 'pop' }): void {
    const pieces = clumps(popped);
    const beat = Math.min(POP_BEAT_MS, MAX_POPPING_MS / pieces.length);
    // The shot itself is the first to pop, and must not be seen there before it lands.
    this.#pop([popped[0]], this.#landing, 0);
    clumps(popped.slice(1)).forEach((clump, i) =>
      this.#pop(clump, this.#landing + (i + 1) * beat, 1),
    );

    const { height } = fieldOf(this.#state.board);
    const cut = this.#landing + pieces.length * beat;
    for (const clump of clumps(dropped)) {
      const fall = height + 2 - clump[0].y;
      const turn = spread(80 / clump.length ** 2);
      const transform = `translate(${spread(90)}%,${fall * 100}%) rotate(${turn}deg)`;
      const duration = 220 * Math.sqrt(fall);
      this.#animate(this.#standIn(clump), { transform }, duration, cut + spread(70), GRAVITY);
    }

    const label = this.#piece(popped[0], 'points');
    label.textContent = `+${points}`;
    const rise = { opacity: [0, 1, 1, 1, 0], transform: ['scale(.5)', 'translateY(-40%)'] };
    this.#animate(label, rise, 1100, cut);
  }

  #pop(clump: Bubble[], delay: number, opacity: number): void {
    const isAlone = clump.length === 1;
    const swell = [
      { opacity },
      { opacity: 1, offset: 0.001 },
      { opacity: 0, scale: isAlone ? 1.4 : 1 },
    ];
    this.#animate(this.#standIn(clump), swell, 170, delay, 'ease-in');
    const spray = { opacity: [0, 1, 1, 0], scale: [0.7, 2] };
    this.#animate(this.#piece(clump[0], `spray c${clump[0].color}`), spray, 420, delay + 60);
  }

  #lower(selector: string, rows: number, delay: number): void {
    const from = `translateY(calc(var(--_bubble) * ${-rows * ROW_HEIGHT}))`;
    this.#animate(selector, { transform: [from, 'none'] }, 450, delay, rows > 1 ? 'ease' : SPRING);
  }

  /** A fountain of bubbles from the launcher. */
  #celebrate(): void {
    const { launcher, width } = fieldOf(this.#state.board);
    for (let i = 0; i < MAX_PIECES; i++) {
      const across = spread(width * 30 + 50);
      const top = launcher.y * (spread(25) - 70);
      const frames = [
        { transform: 'scale(0)', easing: 'cubic-bezier(.2,.7,.5,1)' },
        {
          transform: `translate(${across}%,${top}%) scale(.8)`,
          easing: 'cubic-bezier(.5,0,.8,.4)',
        },
        { transform: `translate(${across * 2}%,300%) scale(.6) rotate(${across}deg)` },
      ];
      const standIn = this.#standIn([{ ...launcher, color: i % 6 }]);
      this.#animate(standIn, frames, 1700, this.#landing + 500 + i * 45, 'linear');
    }
  }

  #piece({ x, y }: Point, className: string, parent = this.#layer): HTMLElement {
    const piece = parent.appendChild(document.createElement('div'));
    piece.className = `piece ${className}`;
    piece.style.translate = offset(x, y);
    return piece;
  }

  #standIn([first, ...others]: (Point & { color: number })[]): HTMLElement {
    const piece = this.#piece(first, '');
    render(bubbleArt(first.color), piece);
    for (const { x, y, color } of others) {
      render(bubbleArt(color), this.#piece({ x: x - first.x, y: y - first.y }, '', piece));
    }
    return piece;
  }

  /** Animates what a selector finds, if anything, or a stand-in, which then leaves. */
  #animate(
    target: string | Element,
    frames: Keyframe[] | PropertyIndexedKeyframes,
    duration: number,
    delay = 0,
    easing = 'ease-out',
  ): void {
    const element = typeof target === 'string' ? this.#root.querySelector(target) : target;
    if (!element) return;
    const animation = element.animate(frames, { duration, delay, easing, fill: 'backwards' });
    if (element === target) animation.onfinish = () => element.remove();
    this.#animations.push(animation);
  }
}
