// The words for a game that is judged by whether it could still be won.

import type { HintPage, Judged } from '../../elements/shared/descriptor.js';
import type { Findings, GameTypes } from '../../engine/rules.js';
import type { Wording } from '../../locales/wording.js';
import { reviewMessages } from './messages.js';

/** `hint` is the better move as an instruction, and `caveat` says what the review knows that a player cannot. */
export function wordTurningPoint<T extends GameTypes>(
  { verdict, number }: Judged<T>,
  wording: Wording,
  { verdictText, hint, caveat }: { verdictText?: string; hint: string; caveat: string },
): HintPage {
  const text = wording(reviewMessages);
  const what =
    verdictText ?? text(verdict === 'losing' ? 'review.losing' : 'review.lastChance', { number });
  return { text: `${what} ${text('review.better', { hint })}\n${caveat}`, spoken: '', scene: {} };
}

export function wordSummary<T extends GameTypes>(
  { judgements, isWinnable }: Findings<T>,
  isWon: boolean,
  wording: Wording,
): string {
  const text = wording(reviewMessages);
  if (isWinnable) return text(isWon ? 'review.won' : 'review.open');
  const isHopeless =
    isWinnable === false && judgements.every(({ verdict }) => verdict === 'hopeless');
  if (isHopeless) return text('review.hopeless');
  const number = judgements.findIndex(({ verdict }) => verdict === 'losing') + 1;
  return text(number ? 'review.losing' : 'review.unknown', { number });
}
