// Which of the author's texts and slots a finished game has earned.

import { DATED_TEXT } from '../../engine/day.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Context } from './context.js';

/**
 * Whether the game in hand is the one that the author set. An extra game of the day is not, nor is an
 * earlier day's, unless the player was still at it. Where a time limit or the lack of New makes a game
 * a test, and in a friend's game, nor is one with other rules.
 */
export function isAuthorsGame<T extends GameTypes>(context: Context<T>): boolean {
  const { setup, session, series, results } = context;
  const { name, game } = session.phase;
  // Between two games, the attributes may hold a time zone that does not exist.
  if (!game || name === 'waiting') return true;
  const day = series.seedDate;
  if (
    day &&
    (!results.current?.day || (day !== series.today && (series.isSeedPicked || !results.isOnTime)))
  )
    return false;
  // The same deal may have been won on a page that allowed more time.
  if (game.progress.elapsed > session.timeLimit!) return false;
  const { settings, level } = game.origin;
  const isAsSet = (rules: unknown): boolean =>
    JSON.stringify(rules) === JSON.stringify(setup.plan({}, level ?? 1));
  if (series.isVisiting) return isAsSet(settings);
  return (
    (!session.timeLimit && setup.controls.has('new')) ||
    isAsSet(setup.plan(setup.choices, level ?? 1))
  );
}

export interface Ending {
  /** The slot to show, and the text. Each is empty if there is none. */
  readonly slot: 'won' | 'lost' | '';
  readonly text: string;
}

/** The text for a win waits for the last of the author's levels. A text with a date shows for that day's game, whenever it is played. */
export function endingOf<T extends GameTypes>(context: Context<T>): Ending {
  const { snapshot, session, series, setup, results } = context;
  const { status } = snapshot;
  const { texts } = setup;
  const isOver = status === 'won' || status === 'lost';
  if (!isOver || (session.phase.game!.origin.authored && series.hasNextLevel))
    return { slot: '', text: '' };
  const slot = isAuthorsGame(context) ? status : '';
  const [general, ...dated] = texts[status]!.split(DATED_TEXT);
  const isItsDay = (date: string, index: number): boolean =>
    index % 2 === 0 &&
    date.replace(/\D(\d+)/g, (_, part) => `-${part.padStart(2, '0')}`) === results.current?.day;
  const index = dated.findIndex(isItsDay);
  return { slot, text: index < 0 ? slot && general : dated[index + 1].trim() };
}
