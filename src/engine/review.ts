// Judges the moves of a game. docs/replays.md says what each verdict means.

import type { Game } from './game.js';
import { isEnding } from './history.js';
import type { Advice, GameTypes, Rules } from './rules.js';
import type { Search } from './search.js';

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

export type Reviewer<T extends GameTypes> = (played: Played<T>) => Search<Findings<T>>;

export interface ReviewedMove {
  move: string;
  verdict: Verdict;
  better: string | null;
  chance?: number;
}

export interface Review {
  moves: ReviewedMove[];
  turningPoint: number | null;
}

/** The moves that are made. Giving up and running out of time are not among them. */
export function playedIn<T extends GameTypes>(
  rules: Rules<T>,
  game: Game<T>,
  report: Played<T>['report'] = () => {},
): Played<T> {
  const made = game.moves.slice(0, game.cursor).filter(({ move }) => !isEnding(move));
  return {
    positions: game.path.slice(0, made.length + 1),
    moves: made.map(({ move }) => rules.readMove(move)!),
    report,
  };
}

export function reviewOf<T extends GameTypes>(
  rules: Rules<T>,
  { moves }: Played<T>,
  { judgements, turningPoint }: Findings<T>,
): Review {
  return {
    moves: judgements.map(({ verdict, better, chance }, index) => ({
      move: rules.writeMove(moves[index]),
      verdict,
      better: better ? rules.writeMove(better.move) : null,
      ...(chance !== undefined && { chance }),
    })),
    turningPoint,
  };
}
