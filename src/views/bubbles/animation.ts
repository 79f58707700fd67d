// The grid always shows the position as it is now. What has just left it is played back on the
// overlay, so no move ever waits for an animation.

import { BOMB, RAINBOW, STONE } from '../../engine/bubbles/board.js';
import {
  fieldOf,
  ROW_HEIGHT,
  type Bubble,
  type Field,
  type Point,
} from '../../engine/bubbles/geometry.js';
import type { BubbleEffect, BubblePosition, Pop } from '../../engine/bubbles/position.js';
import { Overlay, type Motion } from './overlay.js';
import type { BubbleScene, BubbleSurface } from './scene.js';
import { burstTime, flightTime, legsOf, lengthOf, popBeat, waveBeat } from './timing.js';

const SPRING = 'cubic-bezier(.3,1.5,.6,1)';
/** The droplets of one whole group, and the most that one bubble gives. */
const DROPLETS = 90;
const DROPLETS_EACH = 8;
const FOUNTAIN = 48;
/** The same in every language, but for the way in which the number is written. */
const LABELS = { 'bubbles.gain': '+{points}' };

/** What moves on the deck: the element, the transform that it starts from, and the duration. */
const LAUNCHER = {
  load: ['.loaded', 'translate(-175%,75%) scale(.7)', 180],
  unload: ['.waiting div', 'translate(265%,-115%) scale(1.5)', 180],
  refill: ['.waiting div', 'scale(0)', 180],
  recoil: ['.turret', 'translateY(5%) scale(1.06,.92)', 220],
} as const;

const spread = (reach: number): number => (Math.random() * 2 - 1) * reach;

/** A rainbow bursts into all its colours, a bomb into yellow and orange sparks, a stone into rubble. */
function dropletColor(color: number, index: number): number {
  if (color === RAINBOW) return index % 6;
  return color === BOMB ? 2 + (index % 2) : color;
}

function pointAlong(path: readonly Point[], distance: number): Point {
  for (const [i, leg] of legsOf(path).entries()) {
    const [from, to] = path.slice(i);
    const share = distance / leg;
    if (share < 1) {
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    }
    distance -= leg;
  }
  return path.at(-1)!;
}

/** Plays a move's effects back. All of them start at once, each with its own delay. */
export class Animator {
  readonly #surface: BubbleSurface;
  readonly #overlay: Overlay;
  readonly #launcherAnimations: Record<string, Animation | undefined> = {};
  // These belong to the last move.
  #animations: Animation[] = [];
  #motions: Motion[] = [];
  #landing = 0;
  #end = 0;

  constructor(surface: BubbleSurface) {
    this.#surface = surface;
    this.#overlay = new Overlay(surface);
  }

  /** Gets ready for the first move. */
  prepare({ board }: BubblePosition): void {
    this.#overlay.prepare(board.columns);
  }

  /** Plays a move's effects. With none, it brings in a board that was dealt or restored. */
  play({ position, wording }: BubbleScene, effects: readonly BubbleEffect[]): void {
    const { board, outcome } = position;
    const field = fieldOf(board);
    this.#animations = [];
    this.#motions = [];
    this.#end = 0;
    this.#landing = flightTime(effects);
    if (effects.length) {
      this.#animateLauncher('load');
      this.#animateLauncher(effects[0].kind === 'swap' ? 'unload' : 'refill');
    } else {
      this.#lower('.rows', board.rows.length, 0, 'ease-out');
    }

    const shot = effects.find((effect) => effect.kind === 'place')?.bubble;
    for (const effect of effects) {
      if (effect.kind === 'fly') this.#fly(effect.color, effect.path);
      if (effect.kind === 'place') this.#settle(effect.bubble, effects.at(-1)!.kind === 'row');
      if (effect.kind === 'pop') {
        const label = wording(LABELS)('bubbles.gain', { points: effect.points });
        this.#clear(effect, shot!, field, label);
      }
      if (effect.kind === 'ceiling') this.#lower('.rack', 1, this.#landing + 150, SPRING);
      if (effect.kind === 'row') this.#lower('.rows', 1, this.#landing + 150, SPRING);
    }
    if (outcome === 'won' && effects.length) this.#celebrate(field);
    const clock = this.#end && this.#animate('canvas', null, this.#end);
    if (clock) this.#overlay.play(clock, this.#motions, board.columns);
  }

  /** Lands the last shot now, as the next may need it in place. What pops or falls goes on. */
  hurry(): void {
    // A script may make thousands of moves between two frames, and none of them would be seen.
    if (this.#animations[0]?.pending) this.stop();
    for (const animation of this.#animations) {
      if ((animation.currentTime as number) < this.#landing) animation.currentTime = this.#landing;
    }
  }

  stop(): void {
    for (const animation of this.#animations.splice(0)) animation.cancel();
    this.#overlay.stop();
  }

  /** These are the same at every move, and playing one again costs less than making it. */
  #animateLauncher(name: keyof typeof LAUNCHER): void {
    const [selector, from, duration] = LAUNCHER[name];
    const made = this.#launcherAnimations[name];
    if (made && (made.effect as KeyframeEffect).target!.isConnected) {
      made.cancel();
      made.play();
      this.#animations.push(made);
    } else {
      const frames = { transform: [from, 'none'] };
      this.#launcherAnimations[name] = this.#animate(selector, frames, duration);
    }
  }

  #fly(color: number, path: readonly Point[]): void {
    const length = lengthOf(path);
    this.#move(0, this.#landing, (progress) => {
      // The fainter, smaller copies behind the bubble are its trail.
      for (let behind = 4; behind >= 0; behind--) {
        const { x, y } = pointAlong(path, Math.max(0, progress * length - behind * 0.35));
        this.#overlay.bubble(color, x, y, 1 - behind * 0.16, behind ? 0.2 : 1);
      }
    });
    this.#animateLauncher('recoil');
  }

  /** Keeps the new bubble out of sight until the shot arrives. */
  #settle({ row, column }: Bubble, isPushedDown: boolean): void {
    this.#animate(
      `[data-row="${row + +isPushedDown}"][data-column="${column}"]`,
      [{ opacity: 0 }, { opacity: 1, transform: 'scale(1.18,.85)', offset: 0.001 }],
      260,
      this.#landing,
      SPRING,
    );
  }

  #clear(pop: Pop, shot: Bubble, { height }: Field, label: string): void {
    const { popped, blasted, dropped } = pop;
    const { x, y } = shot;
    const landing = this.#landing;
    const cut = landing + burstTime(pop);
    const count = popped.length + blasted.length;
    const droplets = Math.min(DROPLETS_EACH, Math.floor(DROPLETS / count));
    // The shot itself is not there before it lands.
    const burst = (bubble: Bubble, delay: number): void =>
      this.#pop(bubble, landing + delay, droplets, bubble.x !== x || bubble.y !== y);

    for (const bubble of dropped) this.#fall(bubble, cut + spread(60), height);
    popped.forEach((bubble, i) => burst(bubble, i * popBeat(popped.length)));
    const beat = waveBeat(pop);
    for (const bubble of blasted) burst(bubble, bubble.wave * beat);
    for (const bubble of blasted) {
      if (bubble.color === BOMB) this.#flash(bubble, landing + bubble.wave * beat);
    }
    this.#move(cut, 1100, (progress) =>
      this.#overlay.label(label, x, y + 0.6 - progress * 0.6, 4 - progress * 4),
    );
  }

  #pop({ color, x, y }: Bubble, start: number, droplets: number, waits: boolean): void {
    const overlay = this.#overlay;
    const swell = (progress: number): void =>
      overlay.bubble(color, x, y, 1 + progress * 0.3, 2 - progress * 2);
    this.#move(start, 130, swell, waits);
    this.#move(start + 70, 450, (progress) => {
      for (let i = 0; i < droplets; i++) {
        const heading = x + (i * 2 * Math.PI) / droplets;
        const reach = 0.3 + Math.sqrt(progress) * (0.6 + (i % 2) * 0.4);
        const down = Math.sin(heading) * reach + progress ** 2 * 0.6;
        const size = (color === STONE ? 0.45 : 0.26) * (1 - progress);
        overlay.bubble(dropletColor(color, i), x + Math.cos(heading) * reach, y + down, size);
      }
    });
  }

  /** A fireball that covers the bomb's neighbours. It cools and fades round a white heart. */
  #flash({ x, y }: Point, start: number): void {
    this.#move(start, 300, (progress) => {
      const size = 1.2 + 1.8 * Math.sqrt(progress);
      this.#overlay.disc('#ff8a1f', x, y, size, 0.9 * (1 - progress));
      this.#overlay.disc('#fff6c8', x, y, size * 0.75 * (1 - progress), 1);
    });
  }

  /** A small hop, then gravity. */
  #fall({ color, x, y }: Bubble, start: number, floor: number): void {
    const drift = spread(1);
    const depth = floor + 1 - y;
    const drop = (progress: number): void => {
      const down = depth * progress * (1.25 * progress - 0.25);
      this.#overlay.bubble(color, x + drift * progress, y + down, 1, 12 - progress * 12);
    };
    this.#move(start, (260 + spread(30)) * Math.sqrt(depth), drop, true);
  }

  /** A fountain of bubbles from the launcher. */
  #celebrate({ launcher, width }: Field): void {
    for (let i = 0; i < FOUNTAIN; i++) {
      const across = spread(width * 0.7);
      const top = launcher.y * (0.75 + spread(0.25));
      const size = (0.55 + spread(0.25)) * Math.max(1, width / 14);
      this.#move(this.#landing + 500 + i * 25, 1600, (progress) => {
        const y = launcher.y - top * 4 * progress * (1 - progress);
        const opacity = Math.min(progress, 1 - progress) * 12;
        this.#overlay.bubble(i % 6, launcher.x + across * progress, y, size, opacity);
      });
    }
  }

  #lower(selector: string, rows: number, delay: number, easing: string): void {
    const from = `translateY(calc(var(--_bubble) * ${-rows * ROW_HEIGHT}))`;
    this.#animate(selector, { transform: [from, 'none'] }, 450, delay, easing);
  }

  /** Has the overlay draw a progress from 0 to 1. What `waits` is drawn at 0 until it starts. */
  #move(start: number, duration: number, draw: (progress: number) => void, waits = false): void {
    this.#end = Math.max(this.#end, start + duration);
    this.#motions.push((time) => {
      const progress = (time - start) / duration;
      if (progress < 1 && (waits || progress >= 0)) draw(Math.max(0, progress));
    });
  }

  #animate(
    selector: string,
    frames: Keyframe[] | PropertyIndexedKeyframes | null,
    duration: number,
    delay = 0,
    easing = 'ease-out',
  ): Animation | undefined {
    const animation = this.#surface
      .find(selector)
      ?.animate(frames, { duration, delay, easing, fill: 'backwards' });
    if (animation) this.#animations.push(animation);
    return animation;
  }
}
