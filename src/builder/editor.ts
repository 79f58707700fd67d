import type { Change, Draft, Sheet } from './draft/draft.js';
import type { Judging } from './output/judging.js';
import type { Problem } from './output/problems.js';

/** A `note` tells of something that the author did not ask for, so it stays longer than a `done`. */
export type Tone = 'done' | 'note' | 'fault';

/** What every view is given: the draft, what is known about it, and the ways to change it. */
export interface Editor {
  readonly draft: Draft;
  readonly sheet: Sheet;
  readonly problems: readonly Problem[];
  readonly verdicts: Pick<Judging, 'of'>;
  /** Whether the builder stands in a WordPress block, which takes attributes and no CSS. */
  readonly isInBlock: boolean;
  /** Starts the ids of fields, where one day has fields of the same names as the whole game. */
  readonly scope?: string;
  /** Makes a step to undo. Edits in a row with the same `gesture` are one step. */
  edit(change: Change, gesture?: unknown): void;
  /** Turns to another part of the draft, which is no step. */
  visit(change: Change): void;
  say(message: string, tone?: Tone): void;
  /** Opens files of any format that the package reads. */
  open(files: File[]): void;
}
