import type { MinesPosition, MinesTypes } from '../../engine/mines/position.js';
import type { HintSpot, MinesScene, Percents } from '../../views/mines/scene.js';
import type { Situation } from '../shared/descriptor.js';

/** The odds are `null` for a position that is too tangled to count. */
export type MinesSituation = Situation<MinesTypes, Percents | null>;

const NO_MARKS: readonly HintSpot[] = [];

function oddsOf({ odds, position }: MinesSituation): MinesScene['odds'] {
  if (!odds || position.outcome) return null;
  return odds.found === undefined ? 'counting' : odds.found;
}

/** The view draws each new list of marks, so a position keeps its own from update to update. */
const replayMarks = new WeakMap<MinesPosition, readonly HintSpot[]>();

function marksOf({ position, replayed }: MinesSituation): readonly HintSpot[] {
  if (!replayed) return NO_MARKS;
  const marks = replayMarks.get(position) ?? [{ cell: replayed, tokens: 'played' }];
  replayMarks.set(position, marks);
  return marks;
}

/** Until the player plants a flag. A puzzle with targets needs none. */
export const teaches = ({ playable, position: { board, minesLeft } }: MinesSituation): boolean =>
  playable && !board.targets.size && minesLeft >= board.mineCount - board.flags.size;

/** A hint brings its own marks, page by page. */
export function compose(situation: MinesSituation): MinesScene {
  return {
    ...situation,
    flagMode: situation.isSwitchOn,
    marks: marksOf(situation),
    odds: oddsOf(situation),
    teaches: teaches(situation),
  };
}
