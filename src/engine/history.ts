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

/** A line of play from a start position, and a place in it. It counts nothing and tells nobody. */
export class History<T extends GameTypes> {
  /** How many of the moves are made. The rest can be redone. */
  cursor = 0;
  readonly moves: TimedMove[] = [];

  readonly #rules: Rules<T>;
  /** `#positions[n]` follows the first `n` moves. */
  readonly #positions: T['position'][];

  constructor(rules: Rules<T>, start: T['position']) {
    this.#rules = rules;
    this.#positions = [start];
  }

  get position(): T['position'] {
    return this.#positions[this.cursor];
  }

  /** The positions from the start to the present. */
  get path(): T['position'][] {
    return this.#positions.slice(0, this.cursor + 1);
  }

  get canRedo(): boolean {
    return this.cursor < this.moves.length;
  }

  /** Makes a move, given in its plain form, and gives its effects; `null` if it is not legal. */
  add({ move, at }: TimedMove): readonly T['effect'][] | null {
    const step = this.#step(move);
    if (!step) return null;
    if (this.cursor >= MAX_MOVES)
      throw new GameError('limit', 'A game holds at most 50,000 moves.');
    this.dropRedoTail();
    this.moves.push({ move, at });
    this.#positions.push(step.position);
    this.cursor++;
    return step.effects;
  }

  /** Goes one move along. Effects are worked out again, as keeping them all would cost memory. */
  forward(): readonly T['effect'][] {
    const { effects } = this.#step(this.moves[this.cursor].move)!;
    this.cursor++;
    return effects;
  }

  dropRedoTail(): void {
    this.moves.length = this.cursor;
    this.#positions.length = this.cursor + 1;
  }

  #step(text: string): Step<T> | null {
    const rules = this.#rules;
    const { position } = this;
    if (rules.outcome(position)) return null;
    if (text === END) return { position: rules.giveUp(position), effects: [] };
    const move = rules.readMove(text);
    return move && rules.writeMove(move) === text ? rules.apply(position, move) : null;
  }
}
