import type { GameTypes } from '../../engine/rules.js';
import type { Context } from './context.js';
import { frameMessages } from './messages.js';
import { gameName, outcomeFigures, placeText } from './outcome.js';
import { shareMessages } from './share-messages.js';

/** A result to post. It tells nothing of the board. */
export function resultText<T extends GameTypes>(context: Context<T>): string {
  const game = context.session.phase.game!;
  const { wording } = context.language;
  const text = wording(shareMessages);
  const separator = wording(frameMessages)('separator');
  const { status, seed, score, hints, undos, assisted } = game.result;
  const mark = status === 'won' ? '🏆' : status === 'lost' ? '❌' : '⏳';
  const lines = [
    [gameName(context), seed, placeText(game, wording)],
    [
      `${mark} ${outcomeFigures(context).join(separator)}`,
      status === 'won' && assisted && text('assisted'),
    ],
    [
      score !== null && `${text('score')} ${context.language.speech.figure(score)}`,
      text('hints', { count: hints }),
      text('undos', { count: undos }),
    ],
  ];
  return lines.map((line) => line.filter(Boolean).join(separator)).join('\n');
}

/** Gives whether the page was allowed the clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
