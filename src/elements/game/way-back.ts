import type { GameTypes } from '../../engine/rules.js';
import type { Context } from '../shared/context.js';
import { frameMessages } from '../shared/messages.js';
import type { Action } from '../shared/narrator.js';

/** "Back to my game": from a new game that has had no move, and from a friend's. */
export function wayBackToGame<T extends GameTypes>(context: Context<T>): Action | undefined {
  const { previous, series, language, narrator } = context;
  const text = language.wording(frameMessages);
  if (!previous.isOffered) {
    return series.isVisiting ? { label: text('takeBack'), run: () => series.reopen() } : undefined;
  }
  const goBack = (): Promise<void> => previous.goBack().then(() => narrator.say(text('takenBack')));
  return { label: text('takeBack'), run: () => context.attempt(goBack) };
}
