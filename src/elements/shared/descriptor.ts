// A game is declared once, in a descriptor: it joins the game's rules to its view.

import type { CSSResult, ReactiveElement, TemplateResult } from 'lit';
import type { Mark, Targets } from '../../engine/marks.js';
import type { Result } from '../../engine/result.js';
import type {
  Advice,
  Adviser,
  Findings,
  GameTypes,
  Judgement,
  Provenance,
  Rules,
} from '../../engine/rules.js';
import type { Reviewer } from '../../engine/review.js';
import type { Search } from '../../engine/search.js';
import type { Button } from '../../session/options.js';
import type { Core } from '../../features/core.js';
import type { Tone } from '../../features/sound/speaker.js';
import type { Messages, Wording } from '../../locales/wording.js';
import type { Scene, Surface, Transition, View } from '../../views/view.js';
import type { Action } from './narrator.js';

/** How much room a board wants, in CSS pixels. It must not change during a game. */
export interface Shape {
  /** The greatest useful width, outside full screen. */
  readonly width: number;
  /** Width over height. */
  readonly ratio: number;
  /** The ratio in a frame under 480 px wide, if it differs. */
  readonly narrow?: number;
  /** Further private custom properties for the game's styles, named without `--_`. */
  readonly [name: string]: number | undefined;
}

export interface Counter {
  readonly label: string;
  readonly value: string | number;
  /** Whether `controls` counts it as `score`. Counters that the rules depend on always show. */
  readonly isScore?: boolean;
}

export type GameEvent = readonly [type: string, detail: object];

/** A scene, with what the element knows beyond it. A descriptor makes its view's scene from this. */
export interface Situation<T extends GameTypes, Odds = never> extends Scene<T> {
  /** Whether the board is drawn on its side. */
  readonly isTurned?: boolean;
  /** The hint for this position, once asked for. */
  readonly advice: Advice<T> | null;
  /** `null` while the odds are off. Until the search of this position ends, `found` is `undefined`. */
  readonly odds: { readonly found: Odds | undefined; readonly isSlow: boolean } | null;
  /** The author's `highlight` and `labels`, until the first move. The same list while they last. */
  readonly authorMarks: readonly Mark[];
  /** In a replay, the move that led to the position. */
  readonly replayed: T['move'] | null;
  /** Whether the position is the author's own. */
  readonly authored: boolean;
  readonly startLayout: string | null;
  readonly source: Provenance<T['settings']>;
  /** Whether the game's `ownSwitch` is on. */
  readonly isSwitchOn: boolean;
  /** Whether this game has a level map, and `controls` let the player use it. */
  readonly offersMap: boolean;
}

/** One page of a hint that is told a step at a time. */
export interface HintPage<OwnScene = object> {
  readonly text: string;
  /** What only a screen reader is told: where the things are that the text points at. */
  readonly spoken: string;
  /** What the page changes in the view's scene, which is its marks. */
  readonly scene: Partial<OwnScene>;
  readonly next?: { readonly label: string; page(): HintPage<OwnScene> };
}

/** As much of a scene as it takes to put a move into words. */
export type Sight<T extends GameTypes> = Pick<Situation<T>, 'position' | 'wording' | 'isTurned'>;

export interface HintsModule<T extends GameTypes> {
  /** `marks` gives the author's rings and labels that the reader sees now. */
  createAdviser(marks?: () => readonly Mark[]): Adviser<T>;
  /** A hint in words. */
  explain(advice: Advice<T>, scene: Sight<T>): string | HintPage;
  /** Styles that only hints need. */
  readonly hintStyles?: CSSResult;
}

/** A game's own part of reviews and solutions. Each scene is of the position before the move. */
export interface ReviewModule<T extends GameTypes> extends HintsModule<T> {
  readonly review: Reviewer<T>;
  /** A verdict in a line of its own, then the reason for it, and the marks that they point at. */
  wordVerdict(judged: Judged<T>, scene: Sight<T>): HintPage;
  /** All the verdicts in a sentence. */
  wordSummary(findings: Findings<T>, isWon: boolean, wording: Wording): string;
  /** A move of a solution with its reason, and what to draw once it is made. */
  wordStep(advice: Advice<T>, scene: Sight<T>): Pick<HintPage, 'text' | 'scene'>;
}

export interface Judged<T extends GameTypes> extends Judgement<T> {
  readonly move: T['move'];
  /** From 1. */
  readonly number: number;
  readonly isTurningPoint: boolean;
}

export interface SoundsModule<T extends GameTypes> {
  tonesOf(transition: Transition<T>, scene: Scene<T>): Tone[];
  readonly refusal?: Tone[];
}

export interface MarksModule<T extends GameTypes> {
  targetsOf(position: T['position']): Targets;
  /** Styles that only an author's marks need. */
  readonly markStyles?: CSSResult;
}

/** What a game's own section of the menu works with. */
export interface MenuParts<T extends GameTypes> {
  readonly core: Core<T>;
  /** Whether the deal must not be given away, since it is being played against the clock. */
  readonly isSecret: boolean;
  readonly wording: Wording;
  /** Shows a sentence at the top of the menu, and says it. */
  answer(reply: string): void;
  copy(text: string): void;
  close(): void;
}

export interface MenuModule<T extends GameTypes = GameTypes> {
  /** `<prefix>.rules`, `<prefix>.keys`, and `setting.<name>` and `value.<word>` for the settings. */
  readonly menuMessages: Messages;
  /** Settings that the menu shows outside its fold, besides the usual ones. */
  readonly leadingSettings?: readonly string[];
  /** Whether each line of `<prefix>.rules` applies to the game in hand. Without this, all are shown. */
  rulesThatApply?(situation: Situation<T, unknown>): boolean[];
  /** A section of the game's own, below the settings. */
  renderSection?(parts: MenuParts<T>): unknown;
}

/** What covers the game as the menu does. */
export interface Sheet {
  /** Call this as it opens. */
  reset(): void;
  /** `goBack` leads to the game that the player has just left, if there is one. `button` draws one of the frame's buttons. */
  render(
    close: () => void,
    goBack: Action | undefined,
    button: (name: Button) => unknown,
  ): TemplateResult;
}

export interface MapParts<T extends GameTypes> extends Core<T> {
  readonly host: ReactiveElement;
  readonly language: { readonly wording: Wording };
}

export interface MapModule<T extends GameTypes> {
  readonly LevelMap: new (parts: MapParts<T>) => Sheet;
}

export interface Descriptor<
  T extends GameTypes = GameTypes,
  OwnScene extends Scene<T> = Scene<T>,
  Odds = unknown,
> {
  /** Without an adviser. Their `name` is the tag. */
  readonly rules: Rules<T>;
  /** What the game's message keys start with, as in `<prefix>.name`. */
  readonly prefix: string;
  /** The English that play needs, with `<prefix>.name` and `lost.<reason>` among it. */
  readonly messages: Messages;

  /** What its players compare their wins by. By default it is the time. */
  readonly measure?: 'time' | 'moves';
  /** How long a win is celebrated before the result card covers the board. */
  readonly celebrationMs?: number;
  /** The element's property that holds the state of the game's own switch in the toolbar. */
  readonly ownSwitch?: string;
  /** Whether it has no hints, and no review. Their buttons are then left out. */
  readonly lacksHints?: boolean;
  readonly lacksReview?: boolean;
  /** Whether finished and best times show hundredths, as the fans of a game of speed expect. */
  readonly hasHundredths?: boolean;

  /** Each is an `import()`, which the loader fetches on first need. */
  readonly load: {
    hints(): Promise<HintsModule<T>>;
    review(): Promise<ReviewModule<T>>;
    sounds(): Promise<SoundsModule<T>>;
    menu(): Promise<MenuModule<T>>;
    marks?(): Promise<MarksModule<T>>;
  };
  /** An option that gives the game away while it is `on`, and so counts as a hint. */
  readonly odds?: {
    readonly option: string;
    load(): Promise<{ searchOdds(position: T['position']): Search<Odds> }>;
  };
  readonly map?: {
    isOffered(source: Provenance<T['settings']>): boolean;
    load(): Promise<MapModule<T>>;
  };

  shape(settings: T['settings']): Shape;
  createView(surface: Surface<T>): View<T, OwnScene>;
  /** Asks the rules all that the view must know, and turns a hint into marks. Runs once for each snapshot. */
  compose(situation: Situation<T, Odds>): OwnScene;
  /** `totalScore` is the player's running total, where one is kept. */
  counters(position: T['position'], wording: Wording, totalScore?: number): Counter[];
  /** What stands below the board when there is no news, such as the guarantee that holds. */
  caption(situation: Situation<T, Odds>, isBesideButton: boolean): string;
  /** Whether a position looks like a dead end. If the adviser agrees, the player is told unasked. */
  seemsLost?(position: T['position']): boolean;
  /** The move that makes itself after the last one under these options, as text, if there is one. */
  automaticMove?(position: T['position'], last: string, options: T['options']): string | undefined;
  /** The number that `rules.countMoves` gives, in words. */
  movesText?(count: number, wording: Wording): string;
  /** The game's own figures for a game that is over, of those that `controls` let it show. */
  figures?(
    result: Result<T['settings']>,
    situation: Situation<T, Odds>,
    shows: { readonly timer: boolean; readonly score: boolean },
  ): string[];
  /** The game's own events for a move. The element adds `game` and fires them. */
  events?(effects: readonly T['effect'][]): GameEvent[];
}
