// What can be painted on each kind of grid.

import type { TemplateResult } from 'lit';
import type { GameTag } from 'pastimes/formats';

export interface Paint {
  /** Its symbol in layout text. */
  readonly sign: string;
  readonly name: string;
  /** The class that draws it, and the character or drawing on it. */
  readonly look: string;
  readonly face?: string | TemplateResult;
}

export interface Palette {
  readonly game: GameTag;
  /** The first is in hand at the start. */
  readonly paints: readonly Paint[];
  readonly blank: string;
  /** Other ways to write a sign. */
  readonly spellings: Readonly<Record<string, string | undefined>>;
  /** What a diagram's move does to the cell that the author presses. */
  readonly verb: string;
  /** Whether long rows take turns with rows one shorter. */
  readonly isStaggered: boolean;
}
