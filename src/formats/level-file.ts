import { DATED } from '../engine/day.js';
import { GameError, quote } from '../engine/errors.js';
import { levelsOf } from '../engine/pack-reader.js';
import { runAtOnce } from '../engine/search.js';
import { readSettings, type Attributes } from '../engine/settings.js';
import { FORMATS, type GameTag } from './games.js';

export interface TitledLevel {
  /** The titles and comments above the level, a line each. It may be empty. */
  title: string;
  layout: string;
}

/**
 * Splits a level file as the game does under these attributes. The levels are not checked, and a
 * line that could be a title or a row stays in its level, so that nothing is lost.
 */
export function readLevelFile(
  game: GameTag,
  text: string,
  attributes: Attributes = {},
): TitledLevel[] {
  const rules = FORMATS.find(({ tag }) => tag === game)?.rules;
  if (!rules) {
    throw new GameError(
      'setting',
      `Pass ${FORMATS.map(({ tag }) => tag).join(' or ')}, not ${quote(game)}.`,
    );
  }
  const levels = levelsOf(rules, readSettings(rules.settings, attributes), String(text));
  return runAtOnce(levels).map(({ title, text }) => ({ title, layout: text }));
}

/** Whether some title starts with a date, so that a daily game would play the levels on their days. */
export const hasDatedLevels = (text: string): boolean => DATED.test(text);
