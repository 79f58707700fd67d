import type { Advice, Adviser, Certainty } from '../rules.js';
import type { Search } from '../search.js';
import type { Cell } from './board.js';
import { proofEffort } from './dealer.js';
import { placeMove, swap } from './play.js';
import { findLine, keyOf, playTurn, type Effort, type Turn } from './player.js';
import { hasLevels } from './settings.js';
import { sweep } from './shot.js';
import { shotsLeft, type BubblePosition, type BubbleTypes } from './position.js';

/** The turn to make in a position. */
interface Plan {
  readonly swapped: boolean;
  readonly cell: Cell;
  readonly certainty: Certainty;
}

/** The searches to try in turn. The dealer's is among them, so a dealt board is always proven. */
export function effortsFor(position: BubblePosition): Effort[] {
  const { board, settings, hasGoal } = position;
  // With no win to find, look two turns ahead, as the player can, but not past the last.
  const glance = { width: 4, positions: shotsLeft(position) === 1 ? 1 : 5 };
  if (!hasGoal) return [glance, { ...glance, exact: true }];
  const positions = 50_000 / (board.columns * board.height);
  const dealers = hasLevels(settings) ? [proofEffort(board)] : [];
  return [{ width: 8, positions }, ...dealers, { width: 100, positions, exact: true }];
}

/** The angle in the middle of the range that reaches a cell; `null` where bubbles are placed. */
function* angleTo({ board, settings }: BubblePosition, cell: Cell): Search<number | null> {
  if (settings.mode === 'place') return null;
  return (yield* sweep(board, 1)).find((landing) => landing.cell === cell)!.angle;
}

export function* adviceFor(position: BubblePosition, plan: Plan): Search<Advice<BubbleTypes>> {
  const { swapped, cell, certainty } = plan;
  const { effects } = playTurn({ ...plan, position });
  const angle = yield* angleTo(position, cell);
  const shot: Advice<BubbleTypes> = {
    move: angle === null ? placeMove(cell) : { kind: 'shoot', angle },
    certainty,
    reason: { cell, angle, pop: effects.find((effect) => effect.kind === 'pop') ?? null },
  };
  return swapped ? { ...shot, move: { kind: 'swap' }, sequel: shot } : shot;
}

class BubbleAdviser implements Adviser<BubbleTypes> {
  /** By position. Whoever follows a plan comes to the next one, so hints never go in circles. */
  readonly #plans = new Map<string, Plan>();

  *advise(positions: readonly BubblePosition[]): Search<Advice<BubbleTypes>> {
    const position = positions.at(-1)!;
    const plan = this.#plans.get(keyOf(position)) ?? (yield* this.#search(position));
    if (!plan) {
      const stepsBack = yield* this.#stepsBack(positions);
      return { move: null, certainty: 'hopeless', reason: null, stepsBack };
    }
    return yield* adviceFor(position, plan);
  }

  /** Gives no plan for a position that is proven lost. */
  *#search(position: BubblePosition): Search<Plan | undefined> {
    // Where there is nothing to win, the last shot is as worth a hint as any other.
    const from = position.hasGoal
      ? position
      : { ...position, settings: { ...position.settings, shots: null } };
    let guess: Turn | undefined;
    for (const effort of effortsFor(position)) {
      const { turns, verdict } = yield* findLine(from, effort);
      if (verdict === 'lost') return undefined;
      if (verdict === 'won') return yield* this.#remember(turns, 'proven');
      guess ??= turns[0];
      if (guess && !position.hasGoal) break;
    }
    return yield* this.#remember([guess!], 'guess');
  }

  /** Last turn first, so that every proven plan leads to another even if the search is dropped. */
  *#remember(turns: readonly Turn[], certainty: Certainty): Search<Plan | undefined> {
    for (const { position, swapped, cell } of [...turns].reverse()) {
      const plan = { swapped: false, cell, certainty };
      const loaded = swapped ? swap(position) : position;
      if (position.settings.swap === 'on') {
        this.#plans.set(keyOf(swap(loaded)), { ...plan, swapped: true });
      }
      this.#plans.set(keyOf(loaded), plan);
      yield;
    }
    return this.#plans.get(keyOf(turns[0].position));
  }

  *#stepsBack(positions: readonly BubblePosition[]): Search<number | undefined> {
    for (let steps = 1; steps < positions.length; steps++) {
      if (this.#plans.get(keyOf(positions.at(-1 - steps)!))?.certainty === 'proven') return steps;
      yield;
    }
    return undefined;
  }
}

export const createAdviser = (): Adviser<BubbleTypes> => new BubbleAdviser();
