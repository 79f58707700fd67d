import type { BubbleEffect, BubbleTypes } from '../../engine/bubbles/position.js';
import type { Tone } from '../../features/tone.js';
import { flightTime, popBeat } from '../../views/bubbles/timing.js';
import type { Scene, Transition } from '../../views/view.js';

const MAX_POP_TONES = 8;

/** `delay` is the time, in seconds, until the shot lands. */
function effectTones(effect: BubbleEffect, delay: number): Tone[] {
  switch (effect.kind) {
    case 'swap':
      return [{ pitch: 440, to: 660, length: 0.08, wave: 'triangle' }];
    case 'fly':
      return [{ pitch: 500, to: 2400, length: 0.16, wave: 'noise' }];
    case 'place':
      return [{ pitch: 260, to: 150, length: 0.08, delay }];
    case 'pop':
      return [
        ...effect.popped.slice(0, MAX_POP_TONES).map((_, i) => ({
          pitch: 420 + i * 70,
          to: 1100 + i * 140,
          length: 0.08,
          delay: delay + (i * popBeat(effect.popped.length)) / 1000,
        })),
        ...(effect.dropped.length
          ? [{ pitch: 900, to: 200, length: 0.6, delay: delay + 0.2 }]
          : []),
      ];
    default:
      return [{ pitch: 110, to: 50, length: 0.4, delay, wave: 'sawtooth' }];
  }
}

export function tonesOf(
  { effects }: Transition<BubbleTypes>,
  { animated }: Scene<BubbleTypes>,
): Tone[] {
  const landing = animated ? flightTime(effects) / 1000 : 0;
  return effects.flatMap((effect) => effectTones(effect, landing));
}
