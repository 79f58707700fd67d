// What a player can do once a game is over.

import type { Context } from '../../elements/shared/context.js';
import { frameMessages } from '../../elements/shared/messages.js';
import type { Action } from '../../elements/shared/narrator.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Control } from '../../session/options.js';
import { dailyGamesAround, sharesHeading } from '../daily/standing.js';
import { cardMessages } from './messages.js';

/**
 * The day's own game, or a friend's, is played again from its start. Without `new`, nothing leads to a
 * further round or to a fresh time limit. A game against the clock gets a second try only with `restart`.
 */
function controlAfterEnd<T extends GameTypes>({
  session,
  series,
  setup,
  results,
}: Context<T>): Control | null {
  const { outcome } = session.phase.game!;
  const mayRestart = !session.timeLimit || setup.controls.has('restart');
  const canRetry = outcome !== 'won' && outcome !== 'time' && mayRestart;
  if ((setup.isDaily || series.isVisiting) && canRetry) return 'restart';
  // After the day's win, only the toolbar's New deals an extra game.
  if (outcome === 'won' && setup.isDaily && results.current?.day) return null;
  const isOnlyTry = (setup.isDaily || session.timeLimit) && !setup.controls.has('new');
  if (series.hasNextLevel || !isOnlyTry) return 'new';
  return canRetry ? 'restart' : null;
}

/** The next level, the same game again or another, or the way back from a friend's. */
export function mainAction<T extends GameTypes>(context: Context<T>): Action | undefined {
  const control = controlAfterEnd(context);
  if (!control) return undefined;
  const label = context.language.wording(frameMessages)(
    context.series.hasNextLevel ? 'nextLevel' : 'playAgain',
  );
  const back = control === 'new' && context.series.isVisiting && context.wayBack;
  return back || { label, run: () => context.press(control) };
}

/** The page's next daily game that is not won. One that has yet to be fetched is scrolled to, which fetches it. */
export function nextDailyGame<T extends GameTypes>({
  host,
  setup,
  language,
}: Context<T>): Action | undefined {
  const games = setup.isDaily ? dailyGamesAround(host) : [];
  const place = games.findIndex(({ game }) => game === host);
  const next = [...games.slice(place + 1), ...games.slice(0, Math.max(0, place))].find(
    ({ standing }) => !standing || (!standing.win && standing.day >= (standing.season.first ?? '')),
  );
  if (!next) return undefined;
  const { game, standing } = next;
  const name = standing?.name ?? (!sharesHeading(game) && game.getAttribute('heading'));
  const text = language.wording(cardMessages);
  return {
    label: name ? text('card.nextDaily', { name }) : text('card.nextGame'),
    run: () => void (standing ? standing.open() : game.scrollIntoView({ block: 'center' })),
  };
}
