import type { MinesEffect, MinesTypes } from '../../engine/mines/position.js';
import type { Tone } from '../../features/sound/speaker.js';
import type { Scene, Transition } from '../../views/view.js';

/** One drop for a cell, and a rising run for an area. */
function openingTones(cells: number): Tone[] {
  return [520, 620, 740, 880, 1040]
    .filter((_, place) => cells >= 3 ** place)
    .map((pitch, place) => ({ pitch, to: pitch * 1.3, length: 0.08, delay: place * 0.045 }));
}

function effectTones(effect: MinesEffect): Tone[] {
  if (effect.type === 'open') return [];
  if (effect.type === 'explode') {
    return [0, 0.2, 0.35, 0.55].flatMap((delay): Tone[] => [
      { pitch: 900, to: 80, length: 0.6, delay, wave: 'noise', volume: 1 - delay },
      { pitch: 110, to: 35, length: 0.4, delay, volume: 1 - delay },
    ]);
  }
  return [{ pitch: 440, to: effect.on ? 880 : 260, length: 0.1, wave: 'triangle' }];
}

export function tonesOf(
  { kind, effects, before }: Transition<MinesTypes>,
  { position }: Scene<MinesTypes>,
): Tone[] {
  if (kind !== 'play' && kind !== 'redo') return [];
  // The click that lays the mines has no effects, so the cells are counted from the positions.
  return [...openingTones(position.opened - before!.opened), ...effects.flatMap(effectTones)];
}
