// Frozen: a record's stars are worked out from these whenever it is opened.

import type { Provenance } from '../rules.js';
import { hasLevels, isUsual, type BubbleSettings } from './settings.js';

/**
 * The par of each built-in level. The arcade's stand here, apart from its layouts, because a
 * record holds its own layout and is opened without them.
 */
// prettier-ignore
const PARS = {
  levels: [
    3, 3, 3, 2, 4, 6, 9, 9,
    6, 5, 4, 5, 8, 6, 7, 7,
    7, 8, 9, 7, 8, 9, 12, 20,
    8, 14, 14, 15, 18, 18, 30, 26,
    11, 15, 14, 21, 22, 29, 45, 32,
  ],
  arcade: [
    3, 3, 3, 4, 5, 5, 5, 4,
    4, 6, 6, 5, 6, 7, 7, 8,
    9, 9, 7, 8, 13, 12, 11, 9,
    8, 8, 11, 10, 13, 14, 14, 15,
    14, 15, 15, 19, 19, 20, 19, 23,
    14, 19, 24, 25, 14, 29, 34, 30,
  ],
};

/** The pars of the built-in levels that these settings play; none if a rule is changed. */
export function campaignPars(settings: BubbleSettings, level: number): readonly number[] {
  if (!hasLevels(settings) || !isUsual(settings, level)) return [];
  return settings.mode === 'arcade' ? PARS.arcade : PARS.levels;
}

export function parOf({
  settings,
  seed,
  level,
  authored,
}: Provenance<BubbleSettings>): number | null {
  const isOurs = level && seed === null && !authored;
  return settings.par ?? ((isOurs && campaignPars(settings, level)[level - 1]) || null);
}

/** Three stars at par or under it, two within half as many shots again, and one for any other win. */
export function starsFor(shots: number, par: number): number {
  if (shots <= par) return 3;
  return shots <= Math.ceil(par * 1.5) ? 2 : 1;
}
