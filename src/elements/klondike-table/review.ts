import { cardName } from '../../engine/klondike/cards.js';
import type { LegalMove } from '../../engine/klondike/moves.js';
import { findTransfer } from '../../engine/klondike/play.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import type { Advice } from '../../engine/rules.js';
import { wordTurningPoint } from '../../features/review/halves-words.js';
import type { HintPage, Judged, Sight } from '../shared/descriptor.js';
import { instruction } from './hints.js';
import { klondikeReviewMessages } from './review-messages.js';

export { review } from '../../engine/klondike/reviewer.js';
export { wordSummary } from '../../features/review/halves-words.js';
export { markStyles as hintStyles } from '../../views/klondike/mark-styles.js';
export * from './hints.js';

export function wordVerdict(judged: Judged<KlondikeTypes>, sight: Sight<KlondikeTypes>): HintPage {
  const { move, number, isUnlucky, better } = judged;
  const { position } = sight;
  const played = move.kind === 'transfer' ? findTransfer(position, move.from, move.to)! : move;
  const text = sight.wording(klondikeReviewMessages);
  return wordTurningPoint(judged, sight.wording, {
    verdictText: isUnlucky ? text('klondike.review.unlucky', { number }) : undefined,
    played: instruction(played, sight),
    target:
      played.kind === 'transfer'
        ? cardName(position.piles[played.from].up.at(-played.count)!)
        : undefined,
    hint: instruction(better!.move as LegalMove, sight),
    caveat: text('klondike.review.caveat'),
  });
}

export const wordStep = (
  { move }: Advice<KlondikeTypes>,
  sight: Sight<KlondikeTypes>,
): Pick<HintPage, 'text' | 'scene'> => ({ text: instruction(move as LegalMove, sight), scene: {} });
