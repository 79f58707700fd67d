import {
  cellAt,
  colorAt,
  neighbors,
  RAINBOW,
  STONE,
  type Board,
} from '../../engine/bubbles/board.js';
import type { Bubble } from '../../engine/bubbles/geometry.js';
import type { BubbleEffect, BubbleTypes, Pop } from '../../engine/bubbles/position.js';
import type { Tone } from '../../features/sound/speaker.js';
import { burstTime, flightTime, lastWave, popBeat, waveBeat } from '../../views/bubbles/timing.js';
import type { Scene, Transition } from '../../views/view.js';

const MAX_POP_TONES = 8;
const MAX_BLAST_TONES = 6;
/** A major chord, high up. */
const CHIME = [1047, 1319, 1568, 2093];

// In all of these, `delay` is the time in seconds until the shot lands.

function groupTones({ popped }: Pop, delay: number): Tone[] {
  const pops = popped.slice(0, MAX_POP_TONES).map((_, i) => ({
    pitch: 420 + i * 70,
    to: 1100 + i * 140,
    length: 0.08,
    delay: delay + (i * popBeat(popped.length)) / 1000,
  }));
  const chime = popped.some(({ color }) => color === RAINBOW) ? CHIME : [];
  return [
    ...pops,
    ...chime.map((pitch, i): Tone => ({
      pitch,
      length: 0.25,
      delay: delay + i * 0.06,
      wave: 'triangle',
    })),
  ];
}

/** A boom for each wave of a chain, or for some of them, evenly spread, if it is a long one. */
function blastTones(pop: Pop, delay: number): Tone[] {
  const waves = pop.blasted.length && lastWave(pop) + 1;
  const booms = Math.min(waves, MAX_BLAST_TONES);
  return Array.from({ length: booms }, (_, i): Tone[] => {
    const at = delay + ((i * waves) / booms) * (waveBeat(pop) / 1000);
    return [
      { pitch: 900, to: 90, length: 0.35, delay: at, wave: 'noise' },
      { pitch: 120, to: 38, length: 0.3, delay: at },
    ];
  }).flat();
}

/** A whistle, and the thud of any stones as they reach the floor. */
function fallTones(pop: Pop, delay: number): Tone[] {
  if (!pop.dropped.length) return [];
  const cut = delay + burstTime(pop) / 1000;
  const whistle = { pitch: 900, to: 200, length: 0.6, delay: cut };
  const thud: Tone = { pitch: 150, to: 45, length: 0.2, delay: cut + 0.7, wave: 'triangle' };
  return pop.dropped.some(({ color }) => color === STONE) ? [whistle, thud] : [whistle];
}

function landingTone({ row, column }: Bubble, board: Board, delay: number): Tone {
  const beside = neighbors(board, cellAt(row - 1, column - 1));
  return beside.some((cell) => colorAt(board, cell) === STONE)
    ? { pitch: 1400, to: 700, length: 0.04, delay, wave: 'square' }
    : { pitch: 260, to: 150, length: 0.08, delay };
}

function effectTones(effect: BubbleEffect, board: Board, delay: number): Tone[] {
  switch (effect.kind) {
    case 'swap':
      return [{ pitch: 440, to: 660, length: 0.08, wave: 'triangle' }];
    case 'fly':
      return [{ pitch: 500, to: 2400, length: 0.16, wave: 'noise' }];
    case 'place':
      return [landingTone(effect.bubble, board, delay)];
    case 'pop':
      return [groupTones, blastTones, fallTones].flatMap((tonesOf) => tonesOf(effect, delay));
    default:
      return [{ pitch: 110, to: 50, length: 0.4, delay, wave: 'sawtooth' }];
  }
}

export function tonesOf(
  { effects, before }: Transition<BubbleTypes>,
  { animated }: Scene<BubbleTypes>,
): Tone[] {
  const landing = animated ? flightTime(effects) / 1000 : 0;
  return effects.flatMap((effect) => effectTones(effect, before!.board, landing));
}
