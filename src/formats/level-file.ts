import { readLevels } from '../engine/layout-text.js';
import type { Attributes } from '../engine/settings.js';
import type { GameTag } from './reader.js';

export interface TitledLevel {
  /** The titles and comments above the level, a line each. It may be empty. */
  title: string;
  layout: string;
}

/** Splits a level file as the game does, without checking the levels. */
export function readLevelFile(
  _game: GameTag,
  text: string,
  _attributes?: Attributes,
): TitledLevel[] {
  void _attributes;
  return text.trim() ? readLevels(text).map(({ text }) => ({ title: '', layout: text })) : [];
}

/** Writes levels as a file that `src` and `readLevelFile` read. */
export function writeLevelFile(levels: readonly { title?: string; layout: string }[]): string {
  const filled = (text: string): string[] => text.split(/[\r\n]/).filter((line) => line.trim());
  return levels
    .map(({ title = '', layout }) => [
      ...filled(title).map((line) => `# ${line}`),
      ...filled(layout),
    ])
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
