import { bubbleAt } from '../../engine/bubbles/geometry.js';
import { applyMove } from '../../engine/bubbles/play.js';
import type { BubbleTypes } from '../../engine/bubbles/position.js';
import type { Advice, Findings } from '../../engine/rules.js';
import {
  wordSummary as wordOutcome,
  wordTurningPoint,
} from '../../features/review/halves-words.js';
import type { Wording } from '../../locales/wording.js';
import { bubblesMessages } from '../../views/bubbles/messages.js';
import { cellValues, describeClearing, together } from '../../views/bubbles/speech.js';
import type { HintPage, Judged, Sight } from '../shared/descriptor.js';
import { hintMessages } from './hint-messages.js';
import { bubblesReviewMessages } from './review-messages.js';

export { review } from '../../engine/bubbles/reviewer.js';
export { markStyles as hintStyles } from '../../views/bubbles/mark-styles.js';
export * from './hints.js';

function instruction(
  { move, reason }: Advice<BubbleTypes>,
  { position, wording }: Sight<BubbleTypes>,
): string {
  const text = wording(bubblesMessages);
  const { cell, pop } = reason!;
  return together(
    move!.kind === 'swap' ? wording(hintMessages)('bubbles.hint.swap') : '',
    wording(bubblesReviewMessages)(
      'bubbles.review.aim',
      cellValues(text, bubbleAt(position.board, cell)),
    ),
    pop ? describeClearing(text, pop) : '',
  );
}

export function wordVerdict(judged: Judged<BubbleTypes>, sight: Sight<BubbleTypes>): HintPage {
  const text = sight.wording(bubblesReviewMessages);
  // A swap decides nothing, so the judged move always puts a bubble on the board.
  const { effects } = applyMove(sight.position, judged.move)!;
  const { row, column } = effects.find((effect) => effect.kind === 'place')!.bubble;
  return wordTurningPoint(judged, sight.wording, {
    played: text('bubbles.review.aim', { row, column }),
    target: `${row},${column}`,
    hint: instruction(judged.better!, sight),
    caveat: text('bubbles.review.caveat'),
  });
}

export const wordSummary = (
  findings: Findings<BubbleTypes>,
  isWon: boolean,
  wording: Wording,
): string =>
  findings.isWinnable === undefined
    ? wording(bubblesReviewMessages)('bubbles.review.endless')
    : wordOutcome(findings, isWon, wording);

export function wordStep(
  advice: Advice<BubbleTypes>,
  sight: Sight<BubbleTypes>,
): Pick<HintPage, 'text' | 'scene'> {
  const text = advice.sequel
    ? sight.wording(hintMessages)('bubbles.hint.swap')
    : instruction(advice, sight);
  return { text, scene: {} };
}
