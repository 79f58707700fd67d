import type { Advice, Adviser, Certainty } from '../rules.js';
import type { Search } from '../search.js';
import type { Cell } from './board.js';
import { proofEffort } from './dealer.js';
import type { BubbleMove } from './moves.js';
import { land, placeMove, swap } from './play.js';
import { findLine, keyOf, type Effort, type Line } from './player.js';
import { sweep } from './shot.js';
import type { BubbleState, BubbleTypes } from './state.js';

/** The turn to make in a position. */
interface Plan {
  readonly swapped: boolean;
  readonly cell: Cell;
  readonly certainty: Certainty;
}

/** The searches to try in turn. The dealer's comes first, so a dealt board is always proven. */
function effortsFor({ settings, hasGoal }: BubbleState): Effort[] {
  // With no win to find, look two turns ahead, as the player can.
  const glance = { width: 4, positions: 5 };
  if (!hasGoal) return [glance, { ...glance, exact: true }];
  const positions = 40_000 / (settings.columns * settings.rows);
  return [proofEffort(settings), { width: 12, positions }, { width: 100, positions, exact: true }];
}

/** The move that starts a plan, with the angle in the middle of the range that reaches its cell. */
function* firstMove({ board, settings }: BubbleState, { swapped, cell }: Plan): Search<BubbleMove> {
  if (swapped) return { kind: 'swap' };
  if (settings.mode === 'place') return placeMove(cell);
  const { angle } = (yield* sweep(board, 1)).find((landing) => landing.cell === cell)!;
  return { kind: 'shoot', angle };
}

export class BubbleAdviser implements Adviser<BubbleTypes> {
  /** By position. Whoever follows a plan comes to the next one, so hints never go in circles. */
  readonly #plans = new Map<string, Plan>();

  *advise(positions: readonly BubbleState[]): Search<Advice<BubbleTypes>> {
    const state = positions.at(-1)!;
    const plan = this.#plans.get(keyOf(state)) ?? (yield* this.#search(state));
    if (!plan) {
      const stepsBack = yield* this.#stepsBack(positions);
      return { move: null, certainty: 'hopeless', reason: null, stepsBack };
    }
    const { swapped, cell, certainty } = plan;
    const { effects } = land(swapped ? swap(state) : state, cell);
    const pop = effects.find((effect) => effect.kind === 'pop');
    const reason = { cell, popped: pop?.popped.length ?? 0, dropped: pop?.dropped.length ?? 0 };
    return { move: yield* firstMove(state, plan), certainty, reason };
  }

  /** Gives no plan for a position that is proven lost. */
  *#search(state: BubbleState): Search<Plan | undefined> {
    let guess: Line['last'];
    for (const effort of effortsFor(state)) {
      const { line, isLost } = yield* findLine(state, effort);
      if (isLost) return undefined;
      const isWon = line.state.outcome === 'won';
      for (let turn = line.last; turn; turn = turn.from.last) {
        if (isWon) this.#remember(turn, 'proven');
        else if (!turn.from.last) guess ??= turn;
        yield;
      }
      if (isWon) return this.#plans.get(keyOf(state));
    }
    this.#remember(guess!, 'guess');
    return this.#plans.get(keyOf(state));
  }

  #remember({ from, swapped, cell }: NonNullable<Line['last']>, certainty: Certainty): void {
    this.#plans.set(keyOf(from.state), { swapped, cell, certainty });
    if (swapped) this.#plans.set(keyOf(swap(from.state)), { swapped: false, cell, certainty });
  }

  *#stepsBack(positions: readonly BubbleState[]): Search<number | undefined> {
    for (let steps = 1; steps < positions.length; steps++) {
      if (this.#plans.get(keyOf(positions.at(-1 - steps)!))?.certainty === 'proven') return steps;
      yield;
    }
    return undefined;
  }
}
