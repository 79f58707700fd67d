import type { BubbleEffect } from '../../engine/bubbles/position.js';
import type { GameEvent } from '../shared/descriptor.js';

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

export function eventsOf(effects: readonly BubbleEffect[]): GameEvent[] {
  const place = effects.find((effect) => effect.kind === 'place');
  if (!place) return [];
  const { row, column, color } = place.bubble;
  const events: GameEvent[] = [['bubble-place', { row, column, color }]];
  const pop = effects.find((effect) => effect.kind === 'pop');
  if (pop) {
    const popped = pop.popped.length + pop.blasted.length;
    events.push(['bubble-pop', { color, popped, dropped: pop.dropped.length }]);
  }
  return events;
}
