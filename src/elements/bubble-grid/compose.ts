import { parOf, starsFor } from '../../engine/bubbles/par.js';
import { missesLeft, shotsLeft, type BubbleTypes } from '../../engine/bubbles/position.js';
import { landings, traceShot } from '../../engine/bubbles/shot.js';
import type { Advice } from '../../engine/rules.js';
import { landOf } from '../../views/bubbles/lands.js';
import type { BubbleScene, HintSpots } from '../../views/bubbles/scene.js';
import type { Situation } from '../shared/descriptor.js';

/** One hint keeps its marks from update to update, or the aim would turn to them again each time. */
const marksByAdvice = new WeakMap<Advice<BubbleTypes>, HintSpots>();

function marksOf(advice: Advice<BubbleTypes>): HintSpots {
  const { move, reason } = advice;
  const marks = marksByAdvice.get(advice) ?? {
    angle: reason?.angle ?? null,
    cell: reason?.cell ?? null,
    swap: move?.kind === 'swap',
  };
  marksByAdvice.set(advice, marks);
  return marks;
}

/** Until the board is clear, it takes at least one more shot. */
function ratingOf({ source, position }: Situation<BubbleTypes>): BubbleScene['rating'] {
  const par = parOf(source);
  if (!par || !position.hasGoal) return null;
  const { outcome, turns } = position;
  if (outcome) return { par, stars: outcome === 'won' ? starsFor(turns, par) : 0 };
  return { par, stars: starsFor(turns + 1, par) };
}

/** Asks the rules all that the view must know. */
export function compose(situation: Situation<BubbleTypes>): BubbleScene {
  const { position, advice } = situation;
  return {
    ...situation,
    missesLeft: missesLeft(position),
    shotsLeft: shotsLeft(position),
    rating: ratingOf(situation),
    land: landOf(situation.source.level),
    marks: advice && marksOf(advice),
    trace: (angle) => traceShot(position.board, angle),
    landings: () => landings(position.board),
  };
}
