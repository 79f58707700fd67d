// Reviews a game by where it could still be won. Every position before a winnable one is winnable,
// and every one after a lost one is lost, so a few proofs decide the whole line.

import type { Advice, Findings, GameTypes, Judgement, Played } from './rules.js';
import type { Search } from './search.js';

/** What a game can prove of its positions. */
export interface Prover<T extends GameTypes> {
  /** How many grades of effort `canWin` has. */
  readonly rounds: number;
  /** `null` if the search runs out. */
  canWin(position: T['position'], round: number): Search<boolean | null>;
  /** Whether the move can always be taken back by playing on, so that it decides nothing. */
  isNeutral(position: T['position'], move: T['move']): boolean;
  /** The first move of a win, from a position of which `canWin` has said that there is one. */
  advise(position: T['position']): Search<Advice<T>>;
  isSameMove(position: T['position'], one: T['move'], other: T['move']): boolean;
  /** Whether only something hidden made the move worse than the better one. */
  isUnlucky?(position: T['position'], move: T['move'], better: T['move']): Search<boolean>;
}

/** In each round, this many searches may run out before the next round begins. */
const MOST_UNDECIDED = 3;

/** Gives the place of the last position that is proven winnable, and of the first that is proven lost. */
function* narrow<T extends GameTypes>(
  prover: Prover<T>,
  positions: readonly T['position'][],
  report: Played<T>['report'],
): Search<[won: number, lost: number]> {
  let [won, lost] = [-1, positions.length];
  for (let round = 0; round < prover.rounds; round++) {
    const undecided: number[] = [];
    while (undecided.length < MOST_UNDECIDED) {
      // The widest gap is halved. The last position comes first, as it often decides all.
      const edges = [won, ...undecided.filter((each) => each > won && each < lost), lost];
      const gaps = edges
        .sort((a, b) => a - b)
        .slice(1)
        .map((edge, place) => [edges[place], edge]);
      const [from, to] = gaps.reduce((a, b) => (b[1] - b[0] >= a[1] - a[0] ? b : a));
      if (to - from < 2) break;
      const place = to === positions.length ? to - 1 : (from + to) >> 1;
      const answer = yield* prover.canWin(positions[place], round);
      if (answer === null) undecided.push(place);
      else if (answer) won = place;
      else lost = place;
      report(1 - Math.log(lost - won) / Math.log(positions.length + 1));
    }
  }
  return [won, lost];
}

export function* reviewByHalves<T extends GameTypes>(
  prover: Prover<T>,
  { positions, moves, report }: Played<T>,
): Search<Findings<T>> {
  // Of positions that only neutral moves part, the last stands for all.
  const ends = [...positions.keys()].filter(
    (index) => index === moves.length || !prover.isNeutral(positions[index], moves[index]),
  );
  const [won, lost] = yield* narrow(
    prover,
    ends.map((index) => positions[index]),
    report,
  );
  const lastWinnable = ends[won] ?? -1;
  const firstLost = (ends[lost - 1] ?? -1) + 1;
  const judgements = moves.map((_, index): Judgement<T> => {
    if (index < lastWinnable) return { verdict: 'good' };
    if (index >= firstLost) return { verdict: 'hopeless' };
    return { verdict: index === lastWinnable && index + 1 === firstLost ? 'losing' : 'unknown' };
  });

  const { verdict } = judgements[lastWinnable] ?? {};
  if (verdict) {
    const [position, move] = [positions[lastWinnable], moves[lastWinnable]];
    const better = yield* prover.advise(position);
    const isUnlucky =
      verdict === 'losing' && prover.isUnlucky
        ? yield* prover.isUnlucky(position, move, better.move)
        : false;
    if (!prover.isSameMove(position, move, better.move))
      judgements[lastWinnable] = { verdict, better, isUnlucky };
  }
  return {
    judgements,
    turningPoint: verdict === 'losing' ? lastWinnable + 1 : null,
    isWinnable: lastWinnable === moves.length || (firstLost > moves.length && null),
  };
}
