import type { Context } from '../../elements/shared/context.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Win } from '../results/entry.js';
import { goesByMoves, measureText } from '../results/measure.js';
import { entriesIn } from '../results/statistics.js';
import { cardMessages } from './messages.js';

/** "Usual" is the median of the latest wins, once there are enough of them. */
const FEWEST = 3;
const LATEST = 20;

/** How a win compares with the reader's other wins under the same rules. Puzzles and levels differ too much to compare. */
export function compareWin<T extends GameTypes>(context: Context<T>, made: Win): string[] {
  const { results, language, saves } = context;
  const { key, tally, game, day } = results.current!;
  if (game.origin.authored || (game.origin.level && !day)) return [];
  const text = language.wording(cardMessages);
  const byMoves = goesByMoves(context);
  const sizeOf = ({ seconds, moves }: Pick<Win, 'seconds' | 'moves'>): number =>
    byMoves ? moves! : seconds;
  const sorted = (wins: Win[]): Win[] => wins.toSorted((one, other) => sizeOf(one) - sizeOf(other));
  const wins = entriesIn(tally, results.ledger).flatMap(([other, { win }]) =>
    win && other !== key && sizeOf(win) >= 0 ? win : [],
  );
  const summed = byMoves
    ? []
    : (saves?.data.totals.values() ?? []).flatMap(({ tallies }) => tallies[tally]?.bestTime ?? []);
  const [best] = sorted([
    ...wins.filter(({ assisted }) => !assisted),
    ...summed.map((seconds) => ({ seconds, assisted: false })),
  ]);
  const latest = sorted(wins.slice(-LATEST));
  const isBest = best && !made.assisted && !results.entry.latestWin && sizeOf(made) < sizeOf(best);
  return [
    isBest
      ? text('card.newBest')
      : best && text('card.best', { result: measureText(context, best, true) }),
    latest.length >= FEWEST &&
      text('card.usual', { result: measureText(context, latest[latest.length >> 1]) }),
  ].filter((each) => typeof each === 'string');
}
