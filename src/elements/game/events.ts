import type { ErrorCode, GameError } from '../../engine/errors.js';
import type { Change, Game } from '../../engine/game.js';
import type { Result } from '../../engine/result.js';
import type { GameTypes } from '../../engine/rules.js';
import {
  canIn,
  NotStartedError,
  statusIn,
  type Can,
  type Notice,
  type Status,
} from '../../session/phase.js';
import type { Context } from '../shared/context.js';
import type { GameEvent } from '../shared/descriptor.js';

export interface GameStartDetail extends Result {
  /** Whether the reader has begun this deal before. */
  again: boolean;
}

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
  /** `ended`, `time`, or a word of the game's own. */
  reason: string;
}

export interface GameSeekDetail {
  game: string;
  /** How many moves are made, of `length`. */
  index: number;
  length: number;
  /** The last of them; `null` at the start. */
  move: string | null;
  /** Only in a side line: the move after which that leaves the main line. */
  fork?: number;
}

export interface GameChangeDetail {
  game: string;
  status: Status;
  can: Can;
  /** `null` in a game without flags. */
  flagMode: boolean | null;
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
    'game-start': CustomEvent<GameStartDetail>;
    'game-move': CustomEvent<GameMoveDetail>;
    'game-win': CustomEvent<GameWinDetail>;
    'game-lose': CustomEvent<GameLoseDetail>;
    'game-seek': CustomEvent<GameSeekDetail>;
    'game-change': CustomEvent<GameChangeDetail>;
    'game-error': CustomEvent<GameErrorDetail>;
  }
}

export function errorEvent({ message, attribute, code }: GameError): GameEvent {
  return ['game-error', { message, attribute, code }];
}

/** What `game-change` tells. The game's own switch is told under the name of its property. */
export function changeDetail<T extends GameTypes>({
  session,
  setup,
  descriptor: { ownSwitch },
}: Context<T>): Omit<GameChangeDetail, 'game'> {
  return {
    status: statusIn(session.phase),
    can: canIn(session.phase, Boolean(session.timeLimit)),
    flagMode: null,
    ...(ownSwitch && { [ownSwitch]: setup.authored[ownSwitch] }),
  };
}

function changeEvents<T extends GameTypes>(
  game: Game<T>,
  { kind, move, first, effects }: Change<T>,
  { descriptor, results }: Context<T>,
): GameEvent[] {
  const events: GameEvent[] = [];
  const again = !results.firsts.includes('start');
  if (first.move) events.push(['game-start', { ...game.result, again }]);
  if (move) events.push(['game-move', { move, kind, score: game.score }]);
  events.push(...(descriptor.events?.(effects) ?? []));
  if (first.win) events.push(['game-win', { ...game.result, record: game.save() }]);
  if (game.status === 'lost') {
    events.push(['game-lose', { ...game.result, record: game.save(), reason: game.outcome }]);
  }
  return events;
}

/** What the page hears of a notice. */
export function eventsOf<T extends GameTypes>(notice: Notice<T>, context: Context<T>): GameEvent[] {
  const { phase } = context.session;
  if (notice.type === 'arrived') return [['game-ready', notice.game.result]];
  if (notice.type === 'failed' || notice.type === 'refused') {
    return notice.error instanceof NotStartedError ? [] : [errorEvent(notice.error)];
  }
  if (notice.type === 'changed') return changeEvents(notice.game, notice.change, context);
  if (notice.type !== 'sought' || phase.name !== 'replay') return [];
  const { cursor, moves } = notice.game;
  const move = moves[cursor - 1]?.move ?? null;
  const { length, fork } = phase;
  return [['game-seek', { index: cursor, length, move, ...(fork !== undefined && { fork }) }]];
}
