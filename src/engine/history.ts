import { GameError } from './errors.js';
import { MAX_MOVES } from './limits.js';
import type { GameTypes, Rules, Step } from './rules.js';

export interface TimedMove {
  readonly move: string;
  /** The game's clock, in milliseconds. */
  readonly at: number;
}

/** Giving up stands in the history like a move, so that records keep it and undo takes it back. */
export const END = 'end';
/** So does running out of time, which leaves the same position as giving up. */
export const OUT_OF_TIME = 'time';

export const isEnding = (move: string): boolean => move === END || move === OUT_OF_TIME;

interface Start<T extends GameTypes> {
  readonly settings: T['settings'];
  readonly layout: string | null;
  readonly random: number;
}

export function startOf<T extends GameTypes>(
  rules: Rules<T>,
  { layout, random, settings }: Start<T>,
): T['position'] {
  const start =
    layout === null ? rules.lateDeal?.blank(settings) : rules.start({ layout, random }, settings);
  if (!start) throw new GameError('record', 'It has no layout.');
  return start;
}

/** Makes a move that is written in its plain form; `null` if it is not legal. */
export function stepFrom<T extends GameTypes>(
  rules: Rules<T>,
  position: T['position'],
  text: string,
): Step<T> | null {
  if (rules.outcome(position)) return null;
  if (isEnding(text)) return { position: rules.giveUp(position), effects: [] };
  const move = rules.readMove(text);
  return move && rules.writeMove(move) === text ? rules.apply(position, move) : null;
}

/** A line of play from a start position, and a place in it. It counts nothing and tells nobody. */
export class History<T extends GameTypes> {
  /** How many of the moves are made. The rest can be redone. */
  cursor: number;
  readonly moves: TimedMove[];

  readonly #rules: Rules<T>;
  /** `#positions[n]` follows the first `n` moves. */
  readonly #positions: T['position'][];

  private constructor(rules: Rules<T>, positions: T['position'][], moves: TimedMove[]) {
    this.#rules = rules;
    this.#positions = positions;
    this.moves = moves;
    this.cursor = moves.length;
  }

  /** Starts a line, with those of the given moves that are legal. */
  static from<T extends GameTypes>(
    rules: Rules<T>,
    start: Start<T>,
    moves: readonly TimedMove[] = [],
  ): History<T> {
    const history = new History(rules, [startOf(rules, start)], []);
    for (const move of moves) history.add(move);
    return history;
  }

  get position(): T['position'] {
    return this.#positions[this.cursor];
  }

  /** The positions from the start to the present. */
  get path(): T['position'][] {
    return this.#positions.slice(0, this.cursor + 1);
  }

  /** Makes a move and gives its effects; `null` if it is not legal. A full game can still end. */
  add({ move, at }: TimedMove): readonly T['effect'][] | null {
    const step = stepFrom(this.#rules, this.position, move);
    if (!step) return null;
    if (this.cursor >= MAX_MOVES && !isEnding(move)) {
      throw new GameError('limit', 'A game holds at most 50,000 moves.');
    }
    this.dropRedoTail();
    this.moves.push({ move, at });
    this.#positions.push(step.position);
    this.cursor++;
    return step.effects;
  }

  /** Goes one move along. Effects are worked out again, as keeping them all would cost memory. */
  forward(): readonly T['effect'][] {
    const { effects } = stepFrom(this.#rules, this.position, this.moves[this.cursor].move)!;
    this.cursor++;
    return effects;
  }

  dropRedoTail(): void {
    this.moves.length = this.cursor;
    this.#positions.length = this.cursor + 1;
  }

  /** A copy of the first moves. */
  upTo(count: number): History<T> {
    const positions = this.#positions.slice(0, count + 1);
    return new History(this.#rules, positions, this.moves.slice(0, count));
  }
}
