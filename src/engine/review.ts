// Judges the moves of a game. docs/replays.md says what each verdict means.

import type { Game } from './game.js';
import { isEnding } from './history.js';
import type { Findings, GameTypes, Played, Rules, Verdict } from './rules.js';
import type { Search } from './search.js';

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
