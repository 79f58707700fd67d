import type { Cell } from '../../engine/mines/grid.js';
import type { MinesReason, MinesTypes } from '../../engine/mines/position.js';
import type { Mark, MinesScene, Percents, Role } from '../../views/mines/scene.js';
import type { Situation } from '../descriptor.js';

/** The aid is the odds, which are `null` for a position that is too tangled to count. */
export type MinesSituation = Situation<MinesTypes, Percents | null>;

const NO_MARKS: readonly Mark[] = [];

/** A hint keeps its list, since the view takes another list for another hint. */
const marksByReason = new WeakMap<MinesReason, readonly Mark[]>();

function marksOf(reason: MinesReason): readonly Mark[] {
  if (!marksByReason.has(reason)) {
    const mark = (cells: readonly Cell[], role: Role): Mark[] =>
      cells.map((cell) => ({ cell, role }));
    marksByReason.set(reason, [
      ...mark(reason.clues, 'clue'),
      ...mark(reason.mines, 'deduced'),
      ...mark([reason.cell], 'hinted'),
    ]);
  }
  return marksByReason.get(reason)!;
}

function oddsOf({ aid, position }: MinesSituation): MinesScene['odds'] {
  if (!aid || position.outcome) return null;
  return aid.found === undefined ? 'counting' : aid.found;
}

export function compose(situation: MinesSituation): MinesScene {
  const { advice } = situation;
  return {
    ...situation,
    marks: advice ? marksOf(advice.reason) : NO_MARKS,
    odds: oddsOf(situation),
  };
}
