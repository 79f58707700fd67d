// An author's layouts, checked. Several of them are levels.

import { hash } from './random.js';
import type { Origin } from './record.js';
import type { Deal } from './rules.js';
import { settingError, type Settings } from './settings.js';

/**
 * Each layout in its one plain form, with the settings in force for it. A faulty level has an empty
 * layout and keeps its place, so that the others have the numbers that the author gave them.
 */
export type Pack<Values extends Settings = Settings> = readonly {
  readonly layout: string;
  readonly settings: Values;
}[];

/** The deal that a given layout stands for: the same for everyone, shot colours included. */
export const fixedDeal = (layout: string): Deal => ({ layout, random: hash(layout) });

/** A single layout is no level. */
export function placeIn({ length }: Pack, level: number): Pick<Origin, 'level' | 'levels'> {
  return length > 1 ? { level, levels: length } : { level: null, levels: null };
}

/** The level that is asked for or, if that is faulty, the next one that is not. */
export function originIn<Values extends Settings>(
  pack: Pack<Values>,
  asked: number,
): Origin<Values> {
  const level = pack.findIndex(({ layout }, before) => layout && before + 1 >= asked) + 1;
  if (!level) throw settingError('level', asked, `at most ${pack.length}`);
  const { layout, settings } = pack[level - 1];
  return {
    ...fixedDeal(layout),
    ...placeIn(pack, level),
    settings,
    seed: null,
    round: null,
    authored: true,
  };
}
