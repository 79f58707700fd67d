// Which attributes call for which parts. An element fetches by this list before it deals, and the
// loader reads it too, so that those parts come along with the game's own code.

import { isDaily, isPlanned } from '../engine/day.js';
import type { Attributes } from '../engine/settings.js';
import { givenText, plainWords } from '../engine/text.js';
import { isSwitchedOn, storeName } from './options.js';

/** Whether attributes call for a part. */
export type Need = (attributes: Attributes) => unknown;

const anyOf =
  (...names: string[]): Need =>
  (attributes) =>
    names.some((name) => givenText(attributes[name]));

/** `MODULES` in hosts/loader/build.mjs says what each name stands for. */
export const NEEDS = {
  saves: (attributes) => storeName(attributes) !== null,
  daily: ({ seed, replay }) => isDaily(seed) && !givenText(replay),
  levels: anyOf('layout', 'src'),
  levelFile: anyOf('src'),
  dayPlan: isPlanned,
  brand: anyOf('heading', 'logo', 'brand'),
  analytics: ({ analytics }) => isSwitchedOn(analytics),
  replay: anyOf('replay'),
  solution: ({ replay }) => plainWords(replay) === 'solution',
} satisfies Record<string, Need>;
