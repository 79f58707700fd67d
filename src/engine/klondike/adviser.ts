import { Random } from '../random.js';
import type { Advice, Adviser, Certainty } from '../rules.js';
import type { Search } from '../search.js';
import { shuffleEffort } from './dealer.js';
import { finishingMoves } from './finishing.js';
import type { LegalMove } from './moves.js';
import { play } from './play.js';
import { purposeOf } from './purpose.js';
import { decide } from './solver/decide.js';
import { Explorer } from './solver/explorer.js';
import { Sketch } from './solver/sketch.js';
import { shorten, ThriftyChoices } from './solver/shorten.js';
import { spellOut, type Turn } from './solver/spell-out.js';
import type { Step } from './solver/step.js';
import { isStuck } from './stuck.js';
import { redealsLeft, type Table } from './table.js';
import type { KlondikeTypes } from './types.js';

/** The rest of a line from each table on it, by `signature`. */
type Plan = ReadonlyMap<string, readonly Turn[]>;

/** Positions to visit for a hint. Earlier tables get the dealer's effort, which won the first. */
const EFFORT = 200_000;

/** Alike for tables that play alike, whatever their score. */
const signature = (table: Table): string => JSON.stringify([table.piles, redealsLeft(table)]);

/** Should a line pass a table twice, the later move stands, so a plan cannot circle. */
function* plan(table: Table, line: readonly Step[]): Search<Plan> {
  const turns = yield* spellOut(table, line);
  return new Map(turns.map(([before], index) => [signature(before), turns.slice(index)]));
}

function turnsOf(table: Table, moves: readonly LegalMove[]): Turn[] {
  return moves.map((move) => {
    const before = table;
    table = play(table, move)!.position;
    return [before, move];
  });
}

function firstMove(line: readonly Turn[], certainty: Certainty): Advice<KlondikeTypes> {
  const [[, move]] = line;
  return { move, certainty, reason: purposeOf(line) };
}

/** Keeps to one line while the player does: two lines by turns could undo each other for ever. */
export class KlondikeAdviser implements Adviser<KlondikeTypes> {
  readonly #effort: number;
  #winning: Plan = new Map();
  #guessed: Plan = new Map();

  constructor(effort = EFFORT) {
    this.#effort = effort;
  }

  *advise(tables: readonly Table[]): Search<Advice<KlondikeTypes>> {
    const table = tables.at(-1)!;
    // Hints agree with the Finish button, which minds the score.
    const finishing = table.settings.scoring === 'standard' && finishingMoves(table);
    if (finishing) return firstMove(turnsOf(table, finishing), 'proven');
    const key = signature(table);
    if (!this.#winning.has(key) && !this.#guessed.has(key)) {
      const isWinnable = yield* this.#findWin(table, this.#effort);
      if (isWinnable === null) yield* this.#guess(table);
    }
    const proven = this.#winning.get(key);
    if (proven) return firstMove(proven, 'proven');
    const guess = this.#guessed.get(key);
    if (guess) return firstMove(guess, 'guess');

    const reason = isStuck(table) ? 'stuck' : 'lost';
    const stepsBack = yield* this.#stepsBack(tables);
    return { move: null, certainty: 'hopeless', reason, stepsBack };
  }

  /** Whether the table can be won, or `null` if that is not known. A win becomes the plan. */
  *#findWin(table: Table, effort: number): Search<boolean | null> {
    const line = yield* decide(table, effort);
    if (line) this.#winning = yield* plan(table, yield* shorten(table, line));
    return line && true;
  }

  /** Plans as far as one card unlocked. No move takes that back, so guesses always get further. */
  *#guess(table: Table): Search<void> {
    const sketch = new Sketch(table);
    const explorer = new Explorer(new ThriftyChoices(sketch, new Random(0)), sketch.locked - 1);
    if (yield* explorer.run()) this.#guessed = yield* plan(table, explorer.line);
  }

  /** Every table before a winnable one is winnable too, so halving finds the last of them. */
  *#stepsBack(tables: readonly Table[]): Search<number | undefined> {
    const present = tables.length - 1;
    let winnable = present;
    while (--winnable >= 0 && !this.#winning.has(signature(tables[winnable]))) yield;
    for (let doubtful = present; doubtful - winnable > 1;) {
      const middle = (winnable + doubtful) >> 1;
      const table = tables[middle];
      if (yield* this.#findWin(table, shuffleEffort(table.settings))) winnable = middle;
      else doubtful = middle;
    }
    return winnable < 0 ? undefined : present - winnable;
  }
}

export const createAdviser = (): Adviser<KlondikeTypes> => new KlondikeAdviser();
