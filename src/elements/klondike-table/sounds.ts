import { rankOf } from '../../engine/klondike/cards.js';
import type { Effect } from '../../engine/klondike/play.js';
import { isFoundation } from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import type { Tone } from '../../features/sound/speaker.js';
import type { Transition } from '../../views/view.js';

export const refusal: Tone[] = [{ pitch: 170, to: 120, length: 0.12, wave: 'triangle' }];

/** The snap of one card after another. */
function riffle(count: number): Tone[] {
  return Array.from({ length: count }, (_, i) => ({
    pitch: 2800,
    to: 1400,
    length: 0.07,
    delay: i * 0.05,
    wave: 'noise',
  }));
}

function soundOf(effect: Effect): Tone[] {
  if (effect.kind === 'flipped') return [{ ...riffle(1)[0], delay: 0.15 }];
  if (effect.kind !== 'moved') return riffle(Math.min(effect.cards.length, 6));
  // A foundation rings a semitone higher with each card.
  return isFoundation(effect.to)
    ? [{ pitch: 494 * 2 ** (rankOf(effect.cards[0]) / 12), length: 0.3, volume: 0.35 }]
    : [{ pitch: 900, to: 350, length: 0.12, wave: 'noise', volume: 1 }];
}

export function tonesOf({ kind, effects, isAutomatic }: Transition<KlondikeTypes>): Tone[] {
  // These come many at once.
  if (isAutomatic) return [];
  if (effects.length) return effects.flatMap(soundOf);
  return riffle(kind === 'deal' || kind === 'restart' ? 12 : 1);
}
