import { GameError, quote } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import type { GameTypes } from '../../engine/rules.js';
import { readByMove } from './by-move.js';

/** A side line of a replay. */
export interface Variation<T extends GameTypes> {
  /** The move after which it leaves the main line. */
  readonly fork: number;
  readonly caption: string;
  /** The main line up to there, and then its own moves. */
  readonly line: Game<T>;
}

const MAX_VARIATIONS = 200;

function readVariation<T extends GameTypes>(
  main: Game<T>,
  fork: number,
  text: string,
): Variation<T> {
  const fault = (problem: string): GameError =>
    new GameError(
      'setting',
      `variations: the side line after move ${fork} ${problem}`,
      'variations',
    );
  const [, written, caption = ''] = /^([^(（]*)(?:[(（](.*?)[)）]?)?$/s.exec(text)!;
  const moves = written.split(/[;；\n]|,(?= ?[a-z])/i).filter((move) => move.trim());
  if (!moves.length) throw fault('has no move.');
  const line = main.copy(fork);
  for (const move of moves) {
    let isLegal;
    try {
      isLegal = line.make(line.readMove(move));
    } catch {
      throw fault(`has ${quote(move.trim())}, which is no move. Put a semicolon between moves.`);
    }
    if (!isLegal) throw fault(`has ${quote(move.trim())}, which is not legal there.`);
  }
  return { fork, caption: caption.trim(), line };
}

/** Reads `3: open 2,2; open 2,3 (Why this fails) | 7: flag 1,1`, and plays each line to check it. */
export function readVariations<T extends GameTypes>(
  value: unknown,
  main: Game<T>,
  length: number,
): Variation<T>[] {
  const entries = readByMove('variations', value, length, '3: a move; another (A caption)');
  if (entries.length > MAX_VARIATIONS)
    throw new GameError('limit', `variations has over ${MAX_VARIATIONS} side lines.`, 'variations');
  return entries.map(([fork, text]) => readVariation(main, fork, text));
}
