import { missesLeft, type BubbleTypes } from '../../engine/bubbles/position.js';
import { landings, traceShot } from '../../engine/bubbles/shot.js';
import type { Advice } from '../../engine/rules.js';
import type { BubbleScene, Marks } from '../../views/bubbles/scene.js';
import type { Situation } from '../descriptor.js';

/** One hint keeps its marks from update to update, or the aim would turn to them again each time. */
const marksByAdvice = new WeakMap<Advice<BubbleTypes>, Marks>();

function marksOf(advice: Advice<BubbleTypes>): Marks {
  const { move, reason } = advice;
  const marks = marksByAdvice.get(advice) ?? {
    angle: move?.kind === 'shoot' ? move.angle : null,
    cell: reason?.cell ?? null,
    swap: move?.kind === 'swap',
  };
  marksByAdvice.set(advice, marks);
  return marks;
}

/** Asks the rules all that the view must know. */
export function compose(situation: Situation<BubbleTypes>): BubbleScene {
  const { position, advice } = situation;
  return {
    ...situation,
    missesLeft: missesLeft(position),
    marks: advice && marksOf(advice),
    trace: (angle) => traceShot(position.board, angle),
    landings: () => landings(position.board),
  };
}
