// Layout text that does not say which game it is of.

import { layoutError } from './errors.js';
import * as games from './games.js';
import { isPlayable, levelsOf, noLayout, unjudgedLevels } from './pack-reader.js';
import type { Rules } from './rules.js';

/** Bubbles come last, since a numbered title in another game's file is a level of theirs. */
const GAMES: readonly Rules[] = [games.mines, games.klondike, games.bubbles];
/** How many levels are tried before a game is ruled out. */
const MOST_TRIES = 100;

/** The game that can play a level of the text, if any can. */
export function gameOfLayouts(text: string): Rules | undefined {
  return GAMES.find((rules) => {
    let tries = 0;
    for (const level of levelsOf(rules, {}, text)) {
      if (isPlayable(rules, {}, level.text)) return true;
      if (++tries === MOST_TRIES) break;
    }
    return false;
  });
}

/** A level file as a list of layouts. They are not checked. */
export function splitLayouts(given: string): string[] {
  const text = String(given);
  const rules = gameOfLayouts(text);
  const rowSign = { test: (line: string) => GAMES.some(({ syntax }) => syntax.rowSign.test(line)) };
  const levels = [...(rules ? levelsOf(rules, {}, text) : unjudgedLevels(text, { rowSign }))];
  if (!levels.length) throw noLayout(text);
  const doubt = levels.find((level) => level.doubt)?.doubt;
  if (doubt) throw layoutError(doubt);
  return levels.map((level) => level.text);
}
