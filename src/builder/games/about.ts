// What the builder knows of a game. Each game's folder fills this in, and games.ts lists them.

import type { TemplateResult } from 'lit';
import type { Game, Result } from 'pastimes/engine';
import type { Targets } from '../../engine/marks.js';
import type { Rules } from '../../engine/rules.js';
import type { Palette } from '../boards/palette.js';
import type { Verdict } from '../output/verdict.js';

/** Attribute names and their values. */
export type Values = Readonly<Record<string, string>>;

interface Example {
  readonly layout: string;
  readonly highlight?: string;
  readonly labels?: string;
}

/** A level with too little on it to make a game. */
export interface Unfinished {
  /** As in “Level 2 needs one more card”. */
  readonly needs: string;
  /** What there is of it, as a diagram's layout. */
  readonly picture: string;
}

export interface About<Element = never> {
  readonly rules: Rules;
  readonly title: string;
  readonly diagram: string;
  /** A small diagram, for the choice of game. */
  readonly picture: TemplateResult;
  /** The height in pixels of an iframe that holds the game. */
  readonly frameHeight: number;
  /** What a puzzle and a diagram start as: something to change is easier than a blank page. */
  readonly examples: Readonly<Record<'puzzle' | 'diagram', Example>>;
  /** Rules for a day, as `schedule` takes them. */
  readonly exampleRules: string;
  /** The rules that only shape a dealt board. A puzzle's own board takes their place. */
  readonly dealing: readonly string[];
  /** Every cell or card that could be marked, wherever it lies. */
  readonly targets: Targets;
  /** A game on a grid is painted with this. Any other has an editor of its own, in editors.ts. */
  palette?(isDiagram: boolean, layout: string): Palette;
  unfinished?(layout: string, values: Values): Unfinished | null;
  /** Whether an attribute counts under these rules, where the game has a say in that. */
  heeds?(name: string, values: Values, isPuzzle: boolean): boolean | undefined;
  /** Whether all readers get the same game without a seed. */
  isShared?(attributes: Values): boolean;
  judge(game: Game, attributes: Values, signal: AbortSignal): Promise<Verdict>;
  /** What a player sees of a game, as a diagram's layout that has room for the `marked` targets. */
  positionOf(element: Element, marked: readonly string[], settings: Result['settings']): string;
  /** What to tell of imported levels, from their titles and the puzzle's rules before and after. */
  remarksOn?(titles: readonly string[], before: Values, after: Values): string[];
}
