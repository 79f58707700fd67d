import type { ErrorCode, GameError } from '../engine/errors.js';
import type { Change, Game } from '../engine/game.js';
import type { Result } from '../engine/result.js';
import type { GameTypes, LossReason } from '../engine/rules.js';
import type { BoardEvent } from './board.js';

export interface GameMoveDetail {
  game: string;
  move: string;
  kind: 'play' | 'undo' | 'redo';
  score: number | null;
}

export interface GameWinDetail extends Result {
  record: string;
}

export interface GameLoseDetail extends GameWinDetail {
  reason: LossReason;
}

export interface GameErrorDetail {
  game: string;
  message: string;
  attribute: string | null;
  code: ErrorCode;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'game-ready': CustomEvent<Result>;
    'game-start': CustomEvent<Result>;
    'game-move': CustomEvent<GameMoveDetail>;
    'game-win': CustomEvent<GameWinDetail>;
    'game-lose': CustomEvent<GameLoseDetail>;
    'game-error': CustomEvent<GameErrorDetail>;
  }
}

export function errorEvent({ message, attribute, code }: GameError): BoardEvent {
  return ['game-error', { message, attribute, code }];
}

/** The events of one change, all made before any is fired: a listener may well play on. */
export function changeEvents<T extends GameTypes>(
  game: Game<T>,
  { kind, move, first }: Change<T>,
  ownEvents: readonly BoardEvent[],
): BoardEvent[] {
  const events: BoardEvent[] = [];
  if (first.move) events.push(['game-start', game.result]);
  if (move) events.push(['game-move', { move, kind, score: game.score }]);
  events.push(...ownEvents);
  if (first.win) events.push(['game-win', { ...game.result, record: game.save() }]);
  if (game.status === 'lost') {
    events.push(['game-lose', { ...game.result, record: game.save(), reason: game.outcome }]);
  }
  return events;
}
