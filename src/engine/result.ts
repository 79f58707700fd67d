import type { Origin, Progress } from './record.js';
import type { Advice, Certainty, GameTypes, Outcome, Rules } from './rules.js';
import type { Settings } from './settings.js';

export type GameStatus = 'ready' | 'playing' | 'won' | 'lost';

export interface Hint {
  move: string | null;
  certainty: Certainty;
}

/** How a game stands, with `null` for what does not apply. */
export interface Result<Values = Settings> {
  game: string;
  status: GameStatus;
  settings: Values;
  seed: string | null;
  round: number | null;
  level: number | null;
  levels: number | null;
  authored: boolean;
  moves: number;
  seconds: number;
  score: number | null;
  /** From 1 to 3, for a level that is won and has a par. */
  stars: number | null;
  hints: number;
  undos: number;
  restarts: number;
  losses: number;
  /** Whether the deal has had a hint or a loss. */
  assisted: boolean;
}

export function statusOf(outcome: Outcome | null, { isUnderWay }: Progress): GameStatus {
  if (outcome) return outcome === 'won' ? 'won' : 'lost';
  return isUnderWay ? 'playing' : 'ready';
}

/** `cursor` is the number of moves that led to the position. Giving up is not counted as one. */
export function resultOf<T extends GameTypes>(
  rules: Rules<T>,
  origin: Origin<T['settings']>,
  progress: Progress,
  position: T['position'],
  cursor: number,
): Result<T['settings']> {
  const { settings, seed, round, level, levels, authored } = origin;
  const { elapsed, hints, undos, restarts, losses } = progress;
  const outcome = rules.outcome(position);
  return {
    game: rules.name,
    status: statusOf(outcome, progress),
    settings: { ...settings },
    seed,
    round,
    level,
    levels,
    authored,
    moves: outcome === 'ended' ? cursor - 1 : cursor,
    seconds: elapsed / 1000,
    score: rules.score(position),
    stars: (outcome === 'won' && rules.stars?.(origin, position)) || null,
    hints,
    undos,
    restarts,
    losses,
    assisted: hints + losses > 0,
  };
}

/** Without advice, the hint of a game that is over. */
export function hintOf<T extends GameTypes>(rules: Rules<T>, advice: Advice<T> | null): Hint {
  return {
    move: advice?.move ? rules.writeMove(advice.move) : null,
    certainty: advice?.certainty ?? 'hopeless',
  };
}
