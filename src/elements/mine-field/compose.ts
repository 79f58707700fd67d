import type { MinesTypes } from '../../engine/mines/position.js';
import type { Mark, MinesScene, Percents } from '../../views/mines/scene.js';
import type { Situation } from '../descriptor.js';

/** The aid is the odds, which are `null` for a position that is too tangled to count. */
export type MinesSituation = Situation<MinesTypes, Percents | null>;

const NO_MARKS: readonly Mark[] = [];

function oddsOf({ aid, position }: MinesSituation): MinesScene['odds'] {
  if (!aid || position.outcome) return null;
  return aid.found === undefined ? 'counting' : aid.found;
}

/** A hint brings its own marks, page by page. */
export function compose(situation: MinesSituation): MinesScene {
  return { ...situation, marks: NO_MARKS, odds: oddsOf(situation) };
}
