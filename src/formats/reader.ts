import { GameError } from '../engine/errors.js';
import { bubbles, klondike, mines } from '../engine/games.js';
import type { Rules } from '../engine/rules.js';

export type GameTag = 'mine-field' | 'klondike-table' | 'bubble-grid';

export const RULES: Record<GameTag, Rules> = {
  'mine-field': mines,
  'klondike-table': klondike,
  'bubble-grid': bubbles,
};

/** An element, and the attributes that make it show what was imported. */
export interface ImportedGame {
  game: GameTag;
  /** A `layout`, a `replay` or a `deal`, and any setting that goes with it. */
  attributes: Record<string, string>;
}

/** Gives `null` for text in another format, and throws for faulty text in its own. */
export type Reader = (
  text: string,
  signal?: AbortSignal,
) => ImportedGame | null | Promise<ImportedGame | null>;

/** An error in what was imported, for which no attribute is to blame. */
export const importError = (problem: string): GameError => new GameError('layout', problem);

/** Each reader goes through every line, so this bounds their time and memory. */
const MOST_LINES = 300_000;

export function linesOf(text: string): string[] {
  const lines = text.split(/\r{0,2}\n|\r/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) {
    throw new GameError('limit', 'This has over 300,000 lines, too many to import.');
  }
  return lines.map((line) => line.trim());
}
