// An author's layouts, checked. Several of them are levels.

import { hash } from './random.js';
import type { Origin } from './record.js';
import type { Deal } from './rules.js';
import { settingError, type Settings } from './settings.js';

/** Each layout in its one plain form, with the settings in force for it. */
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

export function originIn<Values extends Settings>(
  pack: Pack<Values>,
  level: number,
): Origin<Values> {
  if (level > pack.length) throw settingError('level', level, `at most ${pack.length}`);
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
