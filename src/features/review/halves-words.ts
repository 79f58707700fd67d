// The words for a game that is judged by whether it could still be won.

import type { HintPage, Judged, Situation } from '../../elements/shared/descriptor.js';
import type { Findings, GameTypes } from '../../engine/rules.js';
import type { Wording } from '../../locales/wording.js';
import { reviewMessages } from './messages.js';

interface Wordings {
  /** Takes the place of the usual verdict. */
  readonly verdictText?: string;
  /** The move that was made, as an instruction. */
  readonly played: string;
  /** The card or cell of that move, as `labels` would name it. */
  readonly target?: string;
  /** The better move, as an instruction. */
  readonly hint: string;
  /** What the review knows that a player cannot. */
  readonly caveat: string;
}

/** Names the move that was made and the better one, and draws a cross on the first. */
export function wordTurningPoint<T extends GameTypes>(
  { verdict, number }: Judged<T>,
  wording: Wording,
  { verdictText, played, target, hint, caveat }: Wordings,
): HintPage<Pick<Situation<T>, 'authorMarks'>> {
  const text = wording(reviewMessages);
  const what =
    verdictText ?? text(verdict === 'losing' ? 'review.losing' : 'review.lastChance', { number });
  const choice = text('review.played', { move: played });
  return {
    text: `${what} ${choice} ${text('review.better', { hint })}\n${caveat}`,
    spoken: '',
    scene: target ? { authorMarks: [{ target, isRinged: true, label: '✕' }] } : {},
  };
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
