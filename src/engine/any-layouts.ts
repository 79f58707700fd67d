// Layout text that does not say which game it is of.

import { layoutError } from './errors.js';
import { GAMES } from './games.js';
import { isPlayable, levelsOf, noLayout, unjudgedLevels } from './pack-reader.js';
import type { Rules } from './rules.js';
import { runAtOnce, type Search } from './search.js';

/** The start of a text is enough to tell its game by. This holds the largest layout several times. */
const TELLING_LENGTH = 50_000;
const MOST_TRIES = 100;

/** The game that can play a level of the text, if any can. */
export function* gameOfLayouts(text: string): Search<Rules | undefined> {
  for (const rules of GAMES) {
    const levels = yield* levelsOf(rules, {}, text.slice(0, TELLING_LENGTH));
    if (levels.slice(0, MOST_TRIES).some((level) => isPlayable(rules, {}, level.text)))
      return rules;
  }
  return undefined;
}

/** A level file as a list of layouts. They are not checked. */
export function splitLayouts(given: string): string[] {
  const text = String(given);
  const rules = runAtOnce(gameOfLayouts(text));
  const rowSign = { test: (line: string) => GAMES.some(({ syntax }) => syntax.rowSign.test(line)) };
  const levels = runAtOnce(rules ? levelsOf(rules, {}, text) : unjudgedLevels(text, { rowSign }));
  if (!levels.length) throw noLayout(text);
  const doubt = levels.find((level) => level.doubt)?.doubt;
  if (doubt) throw layoutError(doubt);
  return levels.map((level) => level.text);
}
