import { TIME_LIMIT } from '../engine/deal.js';
import type { GameTypes } from '../engine/rules.js';
import { readSetting } from '../engine/settings.js';
import type { Arrival } from '../session/phase.js';

/** A game against the clock arrives covered, however it comes, so that no look at it is free. */
export function withTimeLimit<T extends GameTypes>(
  arrival: Arrival<T>,
  given: unknown,
): Arrival<T> {
  const seconds = readSetting('time-limit', TIME_LIMIT, given);
  if (!seconds || arrival.how === 'replay') return arrival;
  return { ...arrival, timeLimit: seconds * 1000, isPaused: true };
}
