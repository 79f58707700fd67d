import type { Advice, Adviser } from '../rules.js';
import type { Search } from '../search.js';
import { countChances } from './chances.js';
import { deduce } from './deductions.js';
import { readEvidence } from './evidence.js';
import type { Cell } from './grid.js';
import { proofOfLesson } from './lesson.js';
import { CLUE, MINED, type Logic } from './logic.js';
import type { MinesPosition, MinesTypes } from './position.js';
import { proofByCases, proofByCount, proofByLogic, type Proof } from './proofs.js';
import { FLAG, shownAt } from './symbols.js';

/** Chances nearer than this are equal but for rounding. */
export const ROUNDING = 1e-9;

/** A rough chance for where counting fails: that of the cell's neediest clue, or `otherwise`. */
function estimate({ grid, known, need, room }: Logic, index: number, otherwise: number): number {
  if (known[index] === MINED) return 1;
  const clues = grid.neighbours(index).filter((clue) => known[clue] === CLUE);
  return clues.length ? Math.max(...clues.map((clue) => need[clue] / room[clue])) : otherwise;
}

/** Sees only what the player sees, except that it prefers a target among cells equally safe. */
function* findProof({ board, view }: MinesPosition, marks: readonly Cell[]): Search<Proof> {
  const { grid, targets, mineCount } = board;
  if (!board.isLaid) {
    const middle = { row: (grid.rows + 1) >> 1, column: (grid.columns + 1) >> 1 };
    return { kind: 'first', index: grid.index(middle) };
  }
  const evidence = readEvidence(grid, view, board.flags);
  const { covered } = evidence;
  const [settled, logic] = yield* deduce(evidence);
  const deductions = settled.filter(({ isMine }) => !isMine);
  const useful = deductions.filter(({ index }) => !targets.size || targets.has(index));
  const marked = new Set(marks.map((cell) => grid.index(cell)));
  if (useful.length) return yield* proofOfLesson(evidence, useful, { targets, marked });

  const chances = yield* countChances(evidence, mineCount);
  const safe = covered.filter((index) => chances?.[index] === 0);
  const safeTargets = safe.filter((index) => targets.has(index));
  if (deductions.length && !safeTargets.length) return yield* proofByLogic(evidence, deductions[0]);
  if (safe.length) {
    const wanted = safeTargets.length ? safeTargets : safe;
    const byClues = yield* countChances(evidence);
    const index = wanted.find((each) => byClues![each] === 0);
    if (index) return yield* proofByCases(evidence, index, byClues!);
    return yield* proofByCount(evidence, wanted[0], settled, mineCount);
  }

  const density = (mineCount - logic.found) / (covered.length - logic.found);
  const risks = covered.map((index) => chances?.[index] ?? estimate(logic, index, density));
  const least = Math.min(...risks);
  const safest = covered.filter((_, place) => risks[place] < least + ROUNDING);
  const index = safest.find((each) => targets.has(each)) ?? safest[0];
  return { kind: 'guess', index, chance: chances && chances[index] };
}

function* advise(position: MinesPosition, marks: readonly Cell[]): Search<Advice<MinesTypes>> {
  const { grid } = position.board;
  const {
    kind,
    index,
    clues = [],
    mines = [],
    steps = [],
    chance = 0,
  } = yield* findProof(position, marks);
  const cell = grid.cell(index);
  const flagged = shownAt(position.view, cell) === FLAG;
  return {
    move: { action: flagged ? 'flag' : 'open', ...cell },
    certainty: kind === 'guess' ? 'guess' : 'proven',
    reason: {
      kind,
      cell,
      clues: clues.map((each) => grid.cell(each)),
      mines: mines.map((each) => grid.cell(each)),
      steps,
      chance,
      flagged,
    },
  };
}

/**
 * A hint depends on the present position alone, so the adviser remembers nothing. `markedIn` gives
 * the cells that an author has ringed or labelled there.
 */
export const createAdviser = (
  markedIn: (position: MinesPosition) => readonly Cell[] = () => [],
): Adviser<MinesTypes> => ({
  advise: (positions) => advise(positions.at(-1)!, markedIn(positions.at(-1)!)),
});
