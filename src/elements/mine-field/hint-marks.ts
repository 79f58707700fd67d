// What each page of a hint draws on the board. The cursor goes to the last mark of a list.

import type { Cell } from '../../engine/mines/grid.js';
import type { MinesReason } from '../../engine/mines/position.js';
import type { ProofStep } from '../../engine/mines/steps.js';
import type { Text } from '../../locales/wording.js';
import { MINE_PICTURE, type Picture } from '../../views/mines/art.js';
import type { HintSpot } from '../../views/mines/scene.js';
import type { hintMessages } from './hint-messages.js';

export type HintText = Text<typeof hintMessages>;
type Look = Omit<HintSpot, 'cell'>;

const TICK_PICTURE: Picture = { tick: 'm6 12.5 4 4 8-9' };
const VERDICT_TOKENS = { mine: 'lettered deduced', safe: 'lettered cleared' };

const marked = (cells: readonly (Cell | undefined)[], look: Look): HintSpot[] =>
  cells.flatMap((cell) => (cell ? { ...look, cell } : []));

const keyOf = ({ row, column }: Cell): string => `${row},${column}`;

/** One mark for each cell: the latest. */
const merged = (...lists: HintSpot[][]): HintSpot[] => {
  const byCell = new Map<string, HintSpot>();
  for (const mark of lists.flat()) {
    byCell.delete(keyOf(mark.cell));
    byCell.set(keyOf(mark.cell), mark);
  }
  return [...byCell.values()];
};

const underlined = (cells: readonly Cell[], text: HintText): HintSpot[] =>
  marked(cells, { tokens: 'clue', name: text('mines.step.underlined') });

const numbers = (text: HintText, circled?: Cell, boxed?: Cell): HintSpot[] => [
  ...marked([boxed], { tokens: 'clue boxed', name: text('mines.step.boxed') }),
  ...marked([circled], { tokens: 'clue circled', name: text('mines.step.circled') }),
];

const known = (cells: readonly Cell[], verdict: 'mine' | 'safe', text: HintText): HintSpot[] =>
  marked(
    cells,
    verdict === 'mine'
      ? { tokens: 'deduced', content: MINE_PICTURE, name: text('mines.step.knownMine') }
      : { tokens: 'cleared', content: TICK_PICTURE, name: text('mines.step.knownSafe') },
  );

const lettered = (cells: readonly Cell[], letter: string, tokens = 'lettered'): HintSpot[] =>
  marked(cells, { tokens, content: letter, name: letter });

/** What follows only from a supposition must neither look nor sound known. */
function supposed(mark: HintSpot, text: HintText): HintSpot {
  const { content, tokens } = mark;
  if (!content) return mark;
  const word = text(/deduced/.test(tokens) ? 'mines.step.supposedMine' : 'mines.step.supposedSafe');
  return {
    ...mark,
    tokens: `${tokens} supposed`,
    name: typeof content === 'string' ? mark.name : word,
  };
}

/** The letter of a step's `cells`. Groups that are added up stay on the board, so each has its own. */
export function letterOf(steps: readonly ProofStep[], step: ProofStep): string {
  if (step.kind !== 'holds') return step.shared ? 'B' : 'A';
  return 'ABCDEFGH'[steps.filter(({ kind }) => kind === 'holds').indexOf(step)];
}

/** The answer: the hinted cell, with the numbers and the mines that it rests on. */
export function marksOfAnswer(reason: MinesReason, text: HintText): HintSpot[] {
  const { kind, cell, clues, mines, flagged } = reason;
  const content = flagged || kind === 'guess' ? undefined : TICK_PICTURE;
  const named = { clue: 1, pair: 2 }[kind as string] ?? 0;
  return merged(
    underlined(clues, text),
    known(mines, 'mine', text),
    numbers(text, ...clues.slice(0, named)),
    [{ cell, tokens: 'hinted', content, name: text('mines.step.hinted') }],
  );
}

/** What a step points at itself: its numbers and its lettered cells. */
export function marksOfStep(
  steps: readonly ProofStep[],
  step: ProofStep,
  text: HintText,
): HintSpot[] {
  const { kind, cells, verdict, clue, other, shared = [], pattern } = step;
  if (kind === 'total') return known(cells, 'safe', text);
  return [
    ...underlined(pattern?.within?.cells ?? [], text),
    ...lettered(shared, 'A'),
    ...lettered(cells, letterOf(steps, step), verdict && VERDICT_TOKENS[verdict]),
    ...numbers(text, clue?.cell, other?.cell),
  ];
}

/** A step over all that the earlier ones have shown. The last step leads back to the hinted cell. */
export function marksUpTo({ steps, cell }: MinesReason, place: number, text: HintText): HintSpot[] {
  const step = steps[place];
  const supposedFrom = steps.findIndex(({ kind }) => kind === 'suppose');
  const byStep = steps.slice(0, place + 1).map((each, at) => {
    const { cells, verdict } = each;
    const left = verdict ? known(cells, verdict, text) : lettered(cells, letterOf(steps, each));
    const marks = at < place ? left : marksOfStep(steps, step, text);
    return supposedFrom < 0 || at < supposedFrom
      ? marks
      : marks.map((mark) => supposed(mark, text));
  });
  const marks = merged(...byStep);
  if (place < steps.length - 1) return marks;
  const hinted = marks.find((mark) => keyOf(mark.cell) === keyOf(cell))!;
  return merged(marks, [{ ...hinted, tokens: `${hinted.tokens} hinted` }]);
}
