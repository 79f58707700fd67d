import type { CSSResultGroup } from 'lit';
import type { Shape } from '../elements/shared/descriptor.js';
import type { KitRules } from '../engine/kit-rules.js';
import type { Settings } from '../engine/settings.js';
import type { Messages } from '../locales/wording.js';
import type { Theme } from '../views/theme.js';

/** Gives one of the game's `messages` in the reader's language, with values for its `{placeholders}`. */
export type KitText = (key: string, values?: Record<string, string | number>) => string;

/** What a board is drawn from. */
export interface KitScene<Position = unknown, Values extends Settings = Settings> {
  readonly position: Position;
  /** Resolves whether the move was legal. */
  play(move: string): Promise<boolean>;
  /** It is false when the game is over, paused, covered by the menu or a replay. */
  readonly playable: boolean;
  /** The move that a hint suggests, while one shows. */
  readonly hint: string | null;
  /** The move that led to the position. */
  readonly lastMove: string | null;
  readonly settings: Values;
  readonly options: Settings;
  readonly theme: Theme;
  readonly text: KitText;
}

export interface ViewTools {
  /** Has the board drawn again, after a change of the view's own such as a selected cell. */
  redraw(): void;
  /** Tells a screen reader, without moving the focus. */
  say(text: string): void;
  /** Shows a sentence below the board until the next move, and says it. */
  tell(text: string): void;
  /** Finds an element of the board. */
  find(selector: string): HTMLElement | null;
}

/** For a board with a state of its own. Each element gets one. */
export interface KitView<Position = unknown, Values extends Settings = Settings> {
  render(scene: KitScene<Position, Values>): unknown;
  /** Runs once the DOM is up to date. */
  drawn?(): void;
  /** Ends any timers and animations, since the element has left the page. */
  stop?(): void;
}

export interface GameDefinition<Position = unknown, Values extends Settings = Settings> {
  readonly rules: KitRules<Position, Values>;
  /** The game's name, as readers see it. */
  readonly title: string;
  readonly styles?: CSSResultGroup;
  /** Draws the board. A game has either this or `View`. */
  render?(scene: KitScene<Position, Values>): unknown;
  readonly View?: new (tools: ViewTools) => KitView<Position, Values>;
  /** The board's greatest width in pixels, and its width over its height. Without it, the board is as high as its content. */
  readonly shape?:
    Pick<Shape, 'width' | 'ratio'> | ((settings: Values) => Pick<Shape, 'width' | 'ratio'>);
  /** The game's English, by key. The frame shows `rules`, `keys` and `caption`, and a review `losing` and `risky`. */
  readonly messages?: Messages;
  /** What its players compare their wins by. By default it is the time. */
  readonly measure?: 'time' | 'moves';
  /** A move that has been made, in words for a screen reader. `position` follows it. */
  describe?(move: string, position: Position, text: KitText): string;
  /** A hint's move, and the reason for it. `position` comes before it. */
  explain?(move: string, position: Position, text: KitText): string;
  /** Fetches the hints when the first one is asked for, in place of `rules.hint`. */
  loadHints?(): Promise<Pick<KitRules<Position>, 'hint'>>;
  /** Figures for the toolbar, by their labels. */
  counters?(position: Position, text: KitText): Record<string, string | number>;
}
