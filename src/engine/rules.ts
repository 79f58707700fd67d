import type { Random } from './random.js';
import type { Search } from './search.js';
import type { Settings, SettingTable } from './settings.js';

/** The types that one game fills the shared machinery with. */
export interface GameTypes {
  /** The settings of the rules. */
  settings: Settings;
  /** Cosmetic settings, which no rule reads. */
  options: Settings;
  /** A whole position, never changed once made. History keeps each, so they share structure. */
  position: unknown;
  move: unknown;
  /** Something that a move did, for a view to play back. */
  effect: unknown;
  /** What the player can see of a position, as plain data. */
  snapshot: unknown;
  /** What a view needs in order to show and explain a hint. */
  reason: unknown;
}

/** `won`, or why the game is lost: `ended` and `time` in any game, or a word of the game's own. */
export type Outcome = string;
export type Certainty = 'proven' | 'guess' | 'hopeless';

/** All that it takes to set a game up again: `start` builds the first position from this. */
export interface Deal {
  readonly layout: string;
  /** The state that the random generator is in when play starts. */
  readonly random: number;
}

/** Which game is played, as far as that is known without its deal. */
export interface Provenance<Values extends Settings> {
  readonly settings: Values;
  readonly seed: string | null;
  readonly level: number | null;
  readonly authored: boolean;
}

export interface Step<T extends GameTypes> {
  readonly position: T['position'];
  readonly effects: readonly T['effect'][];
}

export interface Advice<T extends GameTypes> {
  readonly move: T['move'] | null;
  readonly certainty: Certainty;
  readonly reason: T['reason'];
  /** How many undos lead back to the last position that is known to be winnable. */
  readonly stepsBack?: number;
  /** The hint that holds once this move is made, where the move only prepares another. */
  readonly sequel?: Advice<T>;
}

/** Gives the hints of one game, and may remember a line between them. */
export interface Adviser<T extends GameTypes> {
  /** `positions` runs from the start to the present. The search may be dropped at any yield. */
  advise(positions: readonly T['position'][]): Search<Advice<T>>;
}

/** For a game whose start position depends on the player's first move. */
export interface LateDeal<T extends GameTypes> {
  /** The position to show until then. */
  blank(settings: T['settings']): T['position'];
  /** Whether this is a legal move that needs the deal. */
  isNeeded(position: T['position'], move: T['move']): boolean;
  /** The start layout, with that move already made. */
  deal(settings: T['settings'], move: T['move'], random: Random): Search<string>;
}

/** For a game with an endless series of levels of its own. */
export interface Levels<T extends GameTypes> {
  apply(given: Partial<T['settings']>, seeded: boolean): boolean;
  /** The name under which progress through these levels is kept; empty for the game's first series. */
  campaign(settings: Partial<T['settings']>): string;
  /** Whether no rule is changed from those that the campaign's level is made for. */
  isUsual(settings: T['settings'], level: number): boolean;
  /** The layout that stands in for a deal when there is no seed, if these settings have one. */
  builtIn(settings: T['settings'], level: number): string | null;
}

/** For a game whose layouts are rows of cells. */
export interface GridSyntax {
  /** The symbols for a cell with nothing in it, the usual one first. */
  readonly blanks: string;
  /** By how many cells one row is wider than the next. */
  readonly stagger: 0 | 1;
}

/** How to find a game's rows among the titles and comments of a level file. */
export interface RowSyntax {
  /** Matches a line that is meant as a row, even one with a slip in it. */
  readonly rowSign: Pick<RegExp, 'test'>;
  readonly grid?: GridSyntax;
}

/** A game, as history, records and sessions see it. Bad input throws a `GameError`. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** The tag name. */
  readonly name: string;
  readonly settings: SettingTable<T['settings']>;
  readonly options: SettingTable<T['options']>;
  readonly syntax: RowSyntax;
  /** What `schedule="week"` stands for, as `schedule` text. */
  readonly week?: string;
  readonly lateDeal?: LateDeal<T>;
  readonly levels?: Levels<T>;

  /** The settings in force for a dealt game, from those that were given. `level` is `null` for no level. */
  resolve(given: Partial<T['settings']>, level: number | null, seeded?: boolean): T['settings'];
  /** The settings that tell one set of statistics from another, if not all of them do. */
  countedUnder?(settings: T['settings']): Partial<T['settings']>;
  /** Whether a player's scores under these settings add up from game to game. */
  hasRunningTotal?(settings: T['settings']): boolean;
  /** Deals, or gives `null` to leave that to `lateDeal`. What a seed deals is frozen. */
  deal(
    settings: T['settings'],
    random: Random,
    context: { seeded: boolean; level: number },
  ): Search<Deal | null>;
  /** Checks an author's layout; gives it in its one plain form, with the settings in force. */
  author(text: string, given: Partial<T['settings']>): { layout: string; settings: T['settings'] };
  /** The first position. A record can hold anything, so layout and settings must be checked to fit. */
  start(deal: Deal, settings: T['settings']): T['position'];

  /** Reads lower-case, single-spaced text; `null` if it is no move of this game. */
  readMove(text: string): T['move'] | null;
  writeMove(move: T['move']): string;
  /** Pure; `null` for an illegal move. Never called once the game is over, nor is `legalMoves`. */
  apply(position: T['position'], move: T['move']): Step<T> | null;
  legalMoves(position: T['position']): T['move'][];
  /** The position that a player who gives up is left with. Its outcome is `ended`. */
  giveUp(position: T['position']): T['position'];
  /** `null` while the game goes on. Asked often, so it takes constant time. */
  outcome(position: T['position']): Outcome | null;
  score(position: T['position']): number | null;
  /** How long the game has been, if its players count something other than the moves of its record. */
  countMoves?(position: T['position']): number;
  /** The moves, as the game counts them, that earn all the stars; `null` if it has no par. */
  par?(source: Provenance<T['settings']>): number | null;
  /** From 1 to 3 for a position that is won; `null` if the game has no par. */
  stars?(source: Provenance<T['settings']>, position: T['position']): number | null;
  snapshot(position: T['position']): T['snapshot'];
  /** How many moves `verify` replays at most, for a game in which a move can be slow. */
  mostVerified?(settings: T['settings']): number;
  /** Where an element's rules leave out some deals: fetches the rules with them, if these settings need that. */
  fetchDealer?(given: Partial<T['settings']>, seeded: boolean): Promise<Rules<T>> | null;
  /** An element's rules leave it out, and fetch it when a hint is first asked for. */
  createAdviser?(): Adviser<T>;
  /** The same holds for this, until the first review. */
  review?(played: Played<T>): Search<Findings<T>>;
}

export type Verdict = 'good' | 'forced' | 'risky' | 'losing' | 'hopeless' | 'unknown';

export interface Judgement<T extends GameTypes> {
  readonly verdict: Verdict;
  /** The hint for the position before the move, if that is a better move. */
  readonly better?: Advice<T>;
  /** For a guess: the chance that it hits a mine. */
  readonly chance?: number;
  /** For a move that lost: whether only something hidden could have warned the player. */
  readonly isUnlucky?: boolean;
}

/** A line of play. `positions[n]` follows the first `n` moves. */
export interface Played<T extends GameTypes> {
  readonly positions: readonly T['position'][];
  readonly moves: readonly T['move'][];
  /** Takes the share of the work that is done, from 0 to 1. */
  report(progress: number): void;
}

export interface Findings<T extends GameTypes> {
  /** One for each move. */
  readonly judgements: readonly Judgement<T>[];
  /** The number, from 1, of the move that cost the game. */
  readonly turningPoint: number | null;
  /** Whether the last position can be won, in a game that is judged by that. */
  readonly isWinnable?: boolean | null;
}
