// What a session can be, and what it tells its subscribers.

import { GameError } from '../engine/errors.js';
import type { Change, Game } from '../engine/game.js';
import type { Pack } from '../engine/pack.js';
import type { GameStatus } from '../engine/result.js';
import type { GameTypes } from '../engine/rules.js';
import type { Choices } from './setup.js';

export type Status = GameStatus | 'loading' | 'paused' | 'closed' | 'error';

/** A daily game whose first day has yet to come. It is no fault of anyone's. */
export class NotStartedError extends GameError {
  constructor(readonly day: string) {
    super('setting', `There is no game before ${day}.`, 'first-day');
  }
}

/** For each control, whether it would do something now. */
export type Can = Readonly<
  Record<'new' | 'restart' | 'end' | 'undo' | 'redo' | 'hint' | 'pause', boolean>
>;

/** A game in progress that the player has left for another, and may go back to. */
export interface LeftGame {
  readonly record: string;
  /** Its start, by which another go at the same deal is known. */
  readonly layout: string | null;
  /** The rules that the player had chosen for it. */
  readonly choices: Choices;
}

/** A game, and the terms on which it comes. */
export interface Arrival<T extends GameTypes> {
  readonly game: Game<T>;
  /** A `restored` game's clock waits for the player. A `replay` can only be watched. */
  readonly how: 'dealt' | 'restored' | 'loaded' | 'replay';
  /** Whether the player or a script asked for it. Otherwise it came with the page. */
  readonly isAsked?: boolean;
  /** Whether the player has only asked to see it, which leaves them at the game that they last played. */
  readonly isLook?: boolean;
  /** Whether it is outside the page's own series, which the player goes back to afterwards. */
  readonly isVisit?: boolean;
  /** The move at which a replay opens. */
  readonly from?: number;
  readonly isPaused?: boolean;
  /** In milliseconds. */
  readonly timeLimit?: number;
  /** The author's levels, of which this is one. */
  readonly pack?: Pack;
  readonly previous?: LeftGame;
  /** The title of the author's level for its date. */
  readonly title?: string;
}

/** Gets a game. It may be called again, if it was cut short. */
export type Source<T extends GameTypes> = (signal: AbortSignal) => Promise<Arrival<T>>;

export type Phase<T extends GameTypes> =
  /** The last game stays while the next is on its way, so that the board does not blink. */
  | { readonly name: 'waiting'; readonly game: Game<T> | null; readonly source?: Source<T> }
  | { readonly name: 'failed'; readonly game: null; readonly error: GameError }
  | { readonly name: 'live' | 'paused'; readonly game: Game<T> }
  /** `record` and `length` are those of the whole game, wherever the replay stands in it. */
  | {
      readonly name: 'replay';
      readonly game: Game<T>;
      readonly record: string;
      readonly length: number;
      /** What it is shown in front of: a game that is being reviewed, or the main line of a side line. */
      readonly behind?: Phase<T>;
      /** For a side line, the move after which it leaves the main one. */
      readonly fork?: number;
    };

export type Notice<T extends GameTypes> =
  | ({ readonly type: 'arrived' } & Arrival<T>)
  | { readonly type: 'changed'; readonly game: Game<T>; readonly change: Change<T> }
  /** A replay has gone to another move, or come or gone in front of a game. `isStep` for the very next move. */
  | {
      readonly type: 'sought';
      readonly game: Game<T>;
      readonly isStep: boolean;
      readonly effects: readonly T['effect'][];
    }
  /** `failed` leaves no game. A command that is `refused` leaves all as it was. */
  | { readonly type: 'failed' | 'refused'; readonly error: GameError }
  /** `branched`: a replay is now the player's game. `tick`: time has passed, and nothing else. */
  | { readonly type: 'waiting' | 'paused' | 'resumed' | 'branched' | 'tick' }
  /** A hint is `hinted` if the player asked for it, and `helped` if an option shows it. */
  | { readonly type: 'hinted' | 'helped' }
  /** The player has chosen an option, or else their choices or counts have come from elsewhere. */
  | { readonly type: 'adjusted'; readonly chosen?: string };

export function statusIn<T extends GameTypes>(phase: Phase<T>): Status {
  if (phase.name === 'waiting') return 'loading';
  if (phase.name === 'failed') return phase.error instanceof NotStartedError ? 'closed' : 'error';
  return phase.name === 'paused' ? 'paused' : phase.game.status;
}

/** Whether the game is there to be played on. */
export const isOpen = <T extends GameTypes>({ name, game }: Phase<T>): boolean =>
  name === 'live' && !game.outcome;

/** Whether a game against the clock is covered, and has had no move. */
export const awaitsStart = <T extends GameTypes>(phase: Phase<T>, timeLimit?: number): boolean =>
  phase.name === 'paused' && Boolean(timeLimit) && phase.game.status === 'ready';

/** A pause allows no step, and nothing undoes running out of time. */
export function canIn<T extends GameTypes>(phase: Phase<T>, isTimed: boolean): Can {
  const { name, game } = phase;
  const [isReplay, isPaused] = [name === 'replay', name === 'paused'];
  const isPlayed = name === 'live' || isPaused;
  const { status, outcome, cursor = 0, moves = [] } = game ?? {};
  const canStep = isReplay || (name === 'live' && outcome !== 'time');
  return {
    new: isPlayed,
    restart: isReplay ? cursor > 0 : isPlayed && status !== 'ready' && outcome !== 'time',
    // Giving up shows the board, which under a time limit must not come free.
    end: isPlayed && !outcome && !(isPaused && isTimed),
    undo: canStep && cursor > 0,
    redo: canStep && cursor < (phase.name === 'replay' ? phase.length : moves.length),
    hint: isOpen(phase),
    pause: isPlayed && !outcome && (isPaused || isTimed || status === 'playing'),
  };
}

/** Whether a notice leaves the last position behind, with its hint and its note. */
export const leavesPosition = <T extends GameTypes>({ type }: Notice<T>): boolean =>
  ['arrived', 'changed', 'sought', 'failed', 'branched'].includes(type);

/** The whole game as a record. There must be one. */
export const recordIn = <T extends GameTypes>(phase: Phase<T>): string =>
  phase.name === 'replay' ? phase.record : phase.game!.save();

/** The phase that is behind all replays that are shown in front of it. */
export const rearmost = <T extends GameTypes>(phase: Phase<T>): Phase<T> =>
  phase.name === 'replay' && phase.behind ? rearmost(phase.behind) : phase;
