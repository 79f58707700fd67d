// Judges each shot by whether the board could still be cleared, with the coming colours known.

import type { Advice, Findings, Played } from '../rules.js';
import type { Search } from '../search.js';
import { reviewByHalves, type Prover } from '../turning-point.js';
import { adviceFor, effortsFor } from './adviser.js';
import type { BubbleMove } from './moves.js';
import { applyMove } from './play.js';
import { findLine, keyOf, type Turn } from './player.js';
import type { BubblePosition, BubbleTypes } from './position.js';

class BubbleProver implements Prover<BubbleTypes> {
  readonly rounds = 2;
  readonly #firstTurns = new Map<BubblePosition, Turn>();

  /** The first round has the quick searches of a hint, and the second the one that can prove a loss. */
  *canWin(position: BubblePosition, round: number): Search<boolean | null> {
    if (position.outcome) return position.outcome === 'won';
    for (const effort of effortsFor(position).filter(({ exact }) => +Boolean(exact) === round)) {
      const { verdict, turns } = yield* findLine(position, effort);
      if (verdict === 'won') this.#firstTurns.set(position, turns[0]);
      if (verdict !== 'unknown') return verdict === 'won';
    }
    return null;
  }

  isNeutral(_: BubblePosition, { kind }: BubbleMove): boolean {
    return kind === 'swap';
  }

  advise(position: BubblePosition): Search<Advice<BubbleTypes>> {
    return adviceFor(position, { ...this.#firstTurns.get(position)!, certainty: 'proven' });
  }

  isSameMove(position: BubblePosition, ...moves: BubbleMove[]): boolean {
    const [one, other] = moves.map((move) => keyOf(applyMove(position, move)!.position));
    return one === other;
  }
}

/** A game with no board to clear has nothing to judge a shot by. */
export function* review(played: Played<BubbleTypes>): Search<Findings<BubbleTypes>> {
  if (played.positions[0].hasGoal) return yield* reviewByHalves(new BubbleProver(), played);
  return { judgements: played.moves.map(() => ({ verdict: 'unknown' })), turningPoint: null };
}
