import type { MinesPosition, MinesTypes } from '../../engine/mines/position.js';
import type { HintMark, MinesScene, Percents } from '../../views/mines/scene.js';
import type { Situation } from '../descriptor.js';

/** The aid is the odds, which are `null` for a position that is too tangled to count. */
export type MinesSituation = Situation<MinesTypes, Percents | null>;

const NO_MARKS: readonly HintMark[] = [];

function oddsOf({ aid, position }: MinesSituation): MinesScene['odds'] {
  if (!aid || position.outcome) return null;
  return aid.found === undefined ? 'counting' : aid.found;
}

/** The view draws each new list of marks, so a position keeps its own from update to update. */
const replayMarks = new WeakMap<MinesPosition, readonly HintMark[]>();

function marksOf({ position, replayed }: MinesSituation): readonly HintMark[] {
  if (!replayed) return NO_MARKS;
  const marks = replayMarks.get(position) ?? [{ cell: replayed, tokens: 'played' }];
  replayMarks.set(position, marks);
  return marks;
}

/** A hint brings its own marks, page by page. */
export function compose(situation: MinesSituation): MinesScene {
  return { ...situation, marks: marksOf(situation), odds: oddsOf(situation) };
}
