import type { BubbleEffect } from '../../engine/bubbles/position.js';
import type { GameEvent } from '../descriptor.js';

export interface BubblePlaceDetail {
  game: string;
  row: number;
  column: number;
  color: number;
}

export interface BubblePopDetail {
  game: string;
  color: number;
  popped: number;
  dropped: number;
}

export function eventsOf(effect: BubbleEffect): GameEvent[] {
  if (effect.kind === 'place') {
    const { row, column, color } = effect.bubble;
    return [['bubble-place', { row, column, color }]];
  }
  if (effect.kind !== 'pop') return [];
  const { popped, dropped } = effect;
  return [
    ['bubble-pop', { color: popped[0].color, popped: popped.length, dropped: dropped.length }],
  ];
}
