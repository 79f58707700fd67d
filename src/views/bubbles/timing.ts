// When things happen within a move, in milliseconds. Sight and sound both keep to this.

import type { Point } from '../../engine/bubbles/geometry.js';
import type { BubbleEffect, Pop } from '../../engine/bubbles/position.js';

const MS_PER_DIAMETER = 26;
const MAX_FLIGHT = 480;
const POP_BEAT = 55;
const MAX_POPPING = 500;
const WAVE_BEAT = 130;
const MAX_CHAIN = 1200;

/** The length of each leg of a path. */
export const legsOf = (path: readonly Point[]): number[] =>
  path.slice(1).map(({ x, y }, i) => Math.hypot(x - path[i].x, y - path[i].y));

export const lengthOf = (path: readonly Point[]): number => legsOf(path).reduce((a, b) => a + b);

/** How long a move's shot is in the air, if it has one. */
export const flightTime = ([first]: readonly BubbleEffect[]): number =>
  first?.kind === 'fly' ? Math.min(lengthOf(first.path) * MS_PER_DIAMETER, MAX_FLIGHT) : 0;

/** From one pop to the next, in a group of so many. */
export const popBeat = (count: number): number => Math.min(POP_BEAT, MAX_POPPING / count);

export const lastWave = ({ blasted }: Pop): number =>
  blasted.reduce((last, { wave }) => Math.max(last, wave), 0);

/** From one wave of bombs to the next. */
export const waveBeat = (pop: Pop): number => Math.min(WAVE_BEAT, MAX_CHAIN / lastWave(pop));

/** From the landing until the last bubble has burst, and what hung from it falls. */
export function burstTime(pop: Pop): number {
  const { popped, blasted } = pop;
  const chain = blasted.length && (lastWave(pop) + 1) * waveBeat(pop);
  return Math.max(popped.length * popBeat(popped.length), chain);
}
