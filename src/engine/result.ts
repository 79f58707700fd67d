import type { Certainty } from './rules.js';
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
  hints: number;
  undos: number;
  restarts: number;
  losses: number;
}
