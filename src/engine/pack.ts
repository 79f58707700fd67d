// An author's layouts, checked. Several of them are levels.

import { GameError, layoutError } from './errors.js';
import { readLevels } from './layout-text.js';
import { hash } from './random.js';
import type { Origin } from './record.js';
import type { Deal, GameTypes, Rules } from './rules.js';
import type { Search } from './search.js';
import { settingError, type Settings } from './settings.js';

/** Each layout in its one plain form, with the settings in force for it. */
export type Pack<Values extends Settings = Settings> = readonly {
  readonly layout: string;
  readonly settings: Values;
}[];

/** The deal that a given layout stands for: the same for everyone, shot colours included. */
export const fixedDeal = (layout: string): Deal => ({ layout, random: hash(layout) });

/** Checks every layout, so that an author hears of a bad last level before a reader gets there. */
export function* readPack<T extends GameTypes>(
  rules: Rules<T>,
  given: Partial<T['settings']>,
  text: string,
): Search<Pack<T['settings']>> {
  const levels = readLevels(text);
  const pack = [];
  for (const [index, { text, line }] of levels.entries()) {
    try {
      const { layout, settings } = rules.author(text, given);
      if (rules.outcome(rules.start(fixedDeal(layout), settings)) === 'won') {
        throw layoutError('This layout is already won: nothing is left to do.');
      }
      pack.push({ layout, settings });
    } catch (error) {
      if (error instanceof GameError && (levels.length > 1 || line > 1)) {
        error.message = `Level ${index + 1}, from line ${line}: ${error.message}`;
        if (/: Row [12]\b/.test(error.message))
          error.message += ' A title may need "# " before it.';
      }
      throw error;
    }
    yield;
  }
  return pack;
}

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
