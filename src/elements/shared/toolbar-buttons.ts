import type { GameTypes } from '../../engine/rules.js';
import { toolbarButtons, type Button } from '../../session/options.js';
import type { Context } from './context.js';

/** The buttons that the toolbar shows now. The menu has the others. */
export function shownButtons<T extends GameTypes>(context: Context<T>): Button[] {
  const { session, series, setup, visibility } = context;
  const { name, game } = session.phase;
  // After a season's last day there is no new game to deal.
  const isPastSeason = name === 'live' && setup.isDaily && series.latestDay !== series.today;
  const buttons = toolbarButtons(setup.controls, visibility.hasButtonsBelow).filter(
    (each) => each !== 'new' || !isPastSeason,
  );
  if (name === 'replay') return buttons.filter((each) => each === 'menu');
  // A single puzzle has no other game to deal, so Restart takes the place of New unless the author lists that.
  const isLonePuzzle =
    game?.origin.authored && !game.origin.level && !game.origin.seed && !session.timeLimit;
  if (!isLonePuzzle || setup.controls.get('new') || !setup.controls.has('restart')) return buttons;
  return [...new Set(buttons.map((each) => (each === 'new' ? 'restart' : each)))];
}
