// A win in the game's own measure: its time, or its moves.

import type { Context } from '../../elements/shared/context.js';
import { movesText, showsTime, timeText } from '../../elements/shared/outcome.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Win } from './entry.js';

/** A game that hides its clock goes by moves too. */
export const goesByMoves = <T extends GameTypes>(context: Context<T>): boolean =>
  context.descriptor.measure === 'moves' || !showsTime(context);

/** `isExact` keeps the hundredths of a game that shows them. A first click that deals the board and wins is one move. */
export function measureText<T extends GameTypes>(
  context: Context<T>,
  { seconds, moves }: Pick<Win, 'seconds' | 'moves'>,
  isExact = false,
): string {
  if (goesByMoves(context) && moves !== undefined) return movesText(context, moves || 1);
  return context.language.speech.figure(timeText(seconds, isExact ? context.descriptor : {}));
}
