import type { GameTypes } from '../../engine/rules.js';
import { NotStartedError } from '../../session/phase.js';
import type { Core } from '../core.js';
import { SAME_SITTING_MS } from '../results/results.js';

/**
 * Today's game takes the place of an earlier day's that midnight found untouched, or that has lain idle
 * for two hours. On the first day of a season, it takes the place of the date that was shown.
 */
export function turnOver<T extends GameTypes>(core: Core<T>, idleMs = 0): void {
  const { session, series, previous } = core;
  const { phase } = session;
  if (
    phase.name === 'failed' &&
    phase.error instanceof NotStartedError &&
    phase.error.day <= series.today
  ) {
    return series.reopen();
  }
  if (phase.name === 'waiting' || !series.seedDate || series.seedDate === series.latestDay) return;
  const { latestDay } = series;
  const { hasStarted, elapsed } = phase.game!.progress;
  if (!hasStarted && !elapsed && !series.isSeedPicked) series.reopen({ seed: latestDay });
  else if (idleMs >= SAME_SITTING_MS) void previous.leave(() => series.goToSeed(latestDay));
}
