import { GameError } from '../engine/errors.js';
import type { Rules } from '../engine/rules.js';

/** An element, and the attributes that make it show what was imported. */
export interface ImportedGame<Tag extends string = string> {
  game: Tag;
  /** A `layout`, a `replay` or a `deal`, and any setting that goes with it. */
  attributes: Record<string, string>;
}

/** Gives `null` for text in another format, and throws for faulty text in its own. */
export type Reader = (
  text: string,
  signal?: AbortSignal,
) => ImportedGame | null | Promise<ImportedGame | null>;

/** What one game can import. */
export interface GameFormats<Tag extends string = string> {
  readonly tag: Tag;
  readonly rules: Rules;
  /** The formats' names, for a message. */
  readonly names: readonly string[];
  /** For other programs' text that has a sure sign of its format, and for text that is only likely to be in one. */
  readonly readers?: readonly Reader[];
  readonly likelyReaders?: readonly Reader[];
  /** For a code of our own. They come last, since a layout may look like one. */
  readonly codeReaders?: readonly Reader[];
  /** Gives `null` for a file in none of the game's binary formats. */
  readBytes?(bytes: Uint8Array, signal?: AbortSignal): ImportedGame | Promise<ImportedGame> | null;
  /**
   * Matches text that has a row of this game, so that its error is reported for a text that no game can
   * play. A row may come from a spreadsheet, with commas, semicolons or tabs between its cells.
   */
  readonly resemblance: RegExp;
}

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
