import type { GameTypes } from '../../engine/rules.js';
import type { Context } from '../shared/context.js';
import { frameMessages } from '../shared/messages.js';
import { gameName, outcomeFigures, placeText } from '../shared/outcome.js';
import { shareMessages } from '../shared/share-messages.js';

/** All the figures of a finished game, for "Copy result". It tells nothing of the board. */
export function resultText<T extends GameTypes>(context: Context<T>): string {
  const { wording } = context.language;
  const text = wording(shareMessages);
  const separator = wording(frameMessages)('separator');
  const { status, seed, score, hints, undos, assisted } = context.results.result;
  const mark = status === 'won' ? '🏆' : status === 'lost' ? '❌' : '⏳';
  const lines = [
    [gameName(context), seed, placeText(context)],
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
