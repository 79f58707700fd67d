import { GameError, layoutError } from './errors.js';
import { readLevels } from './layout-text.js';
import { fixedDeal, type Pack } from './pack.js';
import type { GameTypes, Rules } from './rules.js';
import type { Search } from './search.js';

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
