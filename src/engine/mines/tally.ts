import type { Search } from '../search.js';
import type { Limit } from './regions.js';

// Counts here are kept as their logarithms. On a large board they pass what a number can hold, and
// a chance that merely underflowed must never be taken for a proof.

/** The logarithm of no ways at all. */
export const NEVER = -Infinity;

const STEPS_PER_YIELD = 500;
/** Bounds both time and memory. Past it, a position is too tangled to count. */
const MAX_STEPS = 500_000;

function addLogs(one: number, other: number): number {
  if (one === NEVER) return other;
  return Math.max(one, other) + Math.log1p(Math.exp(-Math.abs(one - other)));
}

/** One part of the board: the ways for it to hold each number of mines, and what clues allow. */
export interface Part {
  readonly choices: readonly (readonly [mines: number, ways: number])[];
  readonly limits: readonly Limit[];
}

/** All the ways to fill the parts so far that look alike to the parts still to come. */
interface Branch {
  /** As character codes: the mines used, then what each open clue still needs. */
  readonly key: string;
  /** The ways to get here. */
  ways: number;
  /** The ways to go on from here to a whole board. */
  onward: number;
  /** Where each choice for the next part leads, if the clues allow it. */
  next: (Branch | undefined)[];
}

const branchAt = (key: string, ways: number): Branch => ({ key, ways, onward: NEVER, next: [] });

/** The key that follows from putting mines in a part; `null` if that breaks a clue. */
function keyAfter(key: string, limits: readonly Limit[], mines: number): string | null {
  const codes = [key.charCodeAt(0) + mines];
  for (const { place, need, touchesGroup, room } of limits) {
    const left = (place < 0 ? need : key.charCodeAt(place + 1)) - (touchesGroup ? mines : 0);
    if (left < 0 || left > room) return null;
    if (room) codes.push(left);
  }
  return String.fromCharCode(...codes);
}

function extend(branch: Branch, { choices, limits }: Part, layer: Map<string, Branch>): void {
  branch.next = choices.map(([mines, ways]) => {
    const key = keyAfter(branch.key, limits, mines);
    if (key === null) return undefined;
    let next = layer.get(key);
    if (!next) layer.set(key, (next = branchAt(key, NEVER)));
    next.ways = addLogs(next.ways, branch.ways + ways);
    return next;
  });
}

function retrace(branch: Branch, { choices }: Part, elsewhere: number[]): void {
  branch.next.forEach((next, choice) => {
    if (!next) return;
    branch.onward = addLogs(branch.onward, choices[choice][1] + next.onward);
    elsewhere[choice] = addLogs(elsewhere[choice], branch.ways + next.onward);
  });
}

/** The ways to fill a row of parts. */
export interface Tally {
  /** The ways for the parts together to hold each number of mines. */
  readonly choices: Part['choices'];
  /**
   * Given the ways to fill the rest of the board for each of `choices`, gives the same for each
   * choice of each part.
   */
  readonly share: (elsewhere: readonly number[]) => Search<number[][]>;
}

/** Counts the ways to fill the parts, or gives `null` once `effort` passes the limit. */
export function* tally(parts: readonly Part[], effort: { steps: number }): Search<Tally | null> {
  let sinceYield = 0;
  const isDue = (steps: number): boolean => {
    sinceYield = sinceYield > STEPS_PER_YIELD ? 0 : sinceYield + steps;
    return !sinceYield;
  };
  const layers: Branch[][] = [];
  let ends = [branchAt('\0', 0)];
  for (const part of parts) {
    const layer = new Map<string, Branch>();
    const steps = part.choices.length + (part.limits.length >> 2);
    effort.steps += ends.length * steps;
    if (effort.steps > MAX_STEPS) return null;
    for (const branch of ends) {
      extend(branch, part, layer);
      if (isDue(steps)) yield;
    }
    layers.push(ends);
    ends = [...layer.values()];
  }

  return {
    choices: ends.map(({ key, ways }) => [key.charCodeAt(0), ways]),
    *share(elsewhere) {
      ends.forEach((branch, choice) => (branch.onward = elsewhere[choice]));
      const shares = parts.map(({ choices }) => choices.map(() => NEVER));
      for (let place = parts.length; place--;) {
        for (const branch of layers[place]) {
          retrace(branch, parts[place], shares[place]);
          if (isDue(branch.next.length)) yield;
        }
      }
      return shares;
    },
  };
}

/**
 * The tally of regions that share no clue. Only the total of their mines links them, so a layer is
 * a plain list by the mines above the fewest possible, and even a thousand regions stay cheap.
 */
export function* combine(regions: readonly Tally[]): Search<Tally> {
  const spans = regions.map(({ choices }) => choices.map(([mines]) => mines));
  const fewest = spans.map((span) => Math.min(...span));
  const layers = [[0]];
  for (const [place, { choices }] of regions.entries()) {
    const before = layers[place];
    const after = Array<number>(before.length + Math.max(...spans[place]) - fewest[place]).fill(
      NEVER,
    );
    for (const [mines, ways] of choices) {
      const shift = mines - fewest[place];
      before.forEach(
        (soFar, used) => (after[used + shift] = addLogs(after[used + shift], soFar + ways)),
      );
      yield;
    }
    layers.push(after);
  }

  const least = fewest.reduce((sum, mines) => sum + mines, 0);
  return {
    choices: layers.pop()!.map((ways, used) => [least + used, ways]),
    *share(onward) {
      const shares = regions.map(({ choices }) => choices.map(() => NEVER));
      for (let place = regions.length; place--;) {
        const earlier = layers[place].map(() => NEVER);
        for (const [choice, [mines, ways]] of regions[place].choices.entries()) {
          layers[place].forEach((soFar, used) => {
            const rest = onward[used + mines - fewest[place]];
            earlier[used] = addLogs(earlier[used], ways + rest);
            shares[place][choice] = addLogs(shares[place][choice], soFar + rest);
          });
          yield;
        }
        onward = earlier;
      }
      return shares;
    },
  };
}
