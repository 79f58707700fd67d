// What each tag's `room.ts` gives the loader, which keeps the tag's place in the page until its code
// comes. These files are in the loader itself, so they estimate from the attributes and import no rules.

import type { Shape } from './descriptor.js';

/** An attribute in lower case, as today's `schedule` or a `replay` changes it. It is empty if there is none. */
export type ReadAttribute = (name: string) => string;

export interface GameRoom {
  /** What `schedule="week"` stands for, if that can change the board's shape. */
  readonly week?: string;
  /** Whether the toolbar shows something even with `controls="none"`. */
  readonly hasOwnTools?: boolean;
  /** `rows` are those of the author's layout, without their spaces. A dealt game has none. */
  shape(read: ReadAttribute, rows: readonly string[]): Shape;
  /** What the game's own styles do to the size of a board of this shape. `&` stands for its room. */
  styles?(shape: Shape): string;
}

export interface DiagramRoom {
  /** In CSS pixels. It follows the sizes in the diagram's own `draw`, and a test holds them equal. */
  size(rows: readonly string[]): { readonly width: number; readonly height: number };
}

export const longest = (rows: readonly string[]): number =>
  Math.max(...rows.map(({ length }) => length));

export interface ListRoom {
  /** In CSS pixels, going by the page's daily games. */
  height(dailyGames: readonly Element[]): number;
}
