import { bubbleAt } from '../../engine/bubbles/geometry.js';
import type { BubbleTypes } from '../../engine/bubbles/position.js';
import type { Advice } from '../../engine/rules.js';
import { bubblesMessages } from '../../views/bubbles/messages.js';
import { cellValues, describeClearing, together } from '../../views/bubbles/speech.js';
import type { Sight } from '../shared/descriptor.js';
import { hintMessages } from './hint-messages.js';

export { createAdviser } from '../../engine/bubbles/adviser.js';

export function explain(
  { move, certainty, reason }: Advice<BubbleTypes>,
  { position, wording }: Sight<BubbleTypes>,
): string {
  const hintText = wording(hintMessages);
  if (!reason) return hintText('bubbles.hint.hopeless');
  const text = wording(bubblesMessages);
  return together(
    move?.kind === 'swap' ? hintText('bubbles.hint.swap') : '',
    hintText(`bubbles.hint.${certainty}`, cellValues(text, bubbleAt(position.board, reason.cell))),
    reason.pop ? describeClearing(text, reason.pop) : '',
  );
}
