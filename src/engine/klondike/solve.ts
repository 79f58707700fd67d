import { createGame } from '../create.js';
import { layoutError } from '../errors.js';
import { runSliced, type Search } from '../search.js';
import type { Attributes } from '../settings.js';
import { givenText } from '../text.js';
import { klondike } from './index.js';
import { writeMove } from './moves.js';
import { decide } from './solver/decide.js';
import { shorten } from './solver/shorten.js';
import { spellOut } from './solver/spell-out.js';
import type { Step } from './solver/step.js';
import type { Table } from './table.js';

export interface KlondikeSolution {
  verdict: 'winnable' | 'unwinnable' | 'unknown';
  /** The moves of a win, as `play` takes them; none for the other verdicts. */
  moves: string[];
}

/** Positions to visit before giving up, which takes some seconds. */
const EFFORT = 3_000_000;

function* winBy(table: Table, line: readonly Step[]): Search<KlondikeSolution> {
  const turns = yield* spellOut(table, line);
  return { verdict: 'winnable', moves: turns.map(([, move]) => writeMove(move)) };
}

/** Each answer that it gives is better than the last. Shortening a win takes far longer than finding one. */
function* solve(table: Table, answer: (solution: KlondikeSolution) => void): Search<void> {
  const line = yield* decide(table, EFFORT);
  if (line === false) answer({ verdict: 'unwinnable', moves: [] });
  if (!line) return;
  answer(yield* winBy(table, line));
  answer(yield* winBy(table, yield* shorten(table, line)));
}

/**
 * Tells whether a layout can be won with all its cards known. `attributes` holds `layout` and any
 * settings of the rules. An abort gives what is known by then: `unknown`, or a win that is not yet short.
 */
export async function solveKlondike(
  attributes: Attributes,
  { signal }: { signal?: AbortSignal } = {},
): Promise<KlondikeSolution> {
  if (!givenText(attributes?.layout)) throw layoutError('solveKlondike needs a layout.');
  const { position } = await createGame(klondike, attributes);
  let best: KlondikeSolution = { verdict: 'unknown', moves: [] };
  try {
    await runSliced(
      solve(position, (solution) => (best = solution)),
      signal,
    );
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return best;
}
