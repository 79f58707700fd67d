// Counts of boards are kept as their logarithms. On a large board they pass what a number can hold,
// and a chance that merely underflowed must never be taken for a proof.

/** For each number of mines from 0, the logarithm of the ways to lay that many. */
export type Ways = readonly number[];

/** The logarithm of no ways at all. */
export const NEVER = -Infinity;

/** Keeps what is only very unlikely from rounding to a chance of 0 or 1, which would be a proof. */
const LEAST_WEIGHT = 1e-11;

export const noWays = (length: number): number[] => Array<number>(length).fill(NEVER);

export function addLogs(one: number, other: number): number {
  const most = Math.max(one, other);
  const least = Math.min(one, other);
  return least === NEVER ? most : most + Math.log1p(Math.exp(least - most));
}

/** The ways to lay mines freely on so many cells. */
export function binomials(cells: number): Ways {
  const ways = [0];
  for (let mines = 0; mines < cells; mines++) {
    ways.push(ways[mines] + Math.log((cells - mines) / (mines + 1)));
  }
  return ways;
}

/** The chance of a mine on one of some alike cells, from the whole boards for each number on them. */
export function chanceFrom(boards: Ways): number {
  const most = Math.max(...boards);
  let all = 0;
  let mined = 0;
  boards.forEach((ways, mines) => {
    if (ways === NEVER) return;
    const weight = Math.max(Math.exp(ways - most), LEAST_WEIGHT);
    all += weight;
    mined += weight * (mines / (boards.length - 1));
  });
  return mined / all;
}
