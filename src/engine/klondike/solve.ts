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
import type { Table } from './table.js';

export interface KlondikeSolution {
  verdict: 'winnable' | 'unwinnable' | 'unknown';
  /** The moves of a win, as `play` takes them; none for the other verdicts. */
  moves: string[];
}

/** Positions to visit before giving up, which takes some seconds. */
const EFFORT = 3_000_000;

function* solve(table: Table): Search<KlondikeSolution> {
  const line = yield* decide(table, EFFORT);
  if (!line) return { verdict: line === false ? 'unwinnable' : 'unknown', moves: [] };
  const turns = yield* spellOut(table, yield* shorten(table, line));
  return { verdict: 'winnable', moves: turns.map(([, move]) => writeMove(move)) };
}

/**
 * Tells whether a layout can be won with all its cards known. `attributes` holds `layout` and any
 * settings of the rules. The verdict is `unknown` if the search is aborted or runs out.
 */
export async function solveKlondike(
  attributes: Attributes,
  { signal }: { signal?: AbortSignal } = {},
): Promise<KlondikeSolution> {
  if (!givenText(attributes?.layout)) throw layoutError('solveKlondike needs a layout.');
  const { position } = await createGame(klondike, attributes);
  try {
    return await runSliced(solve(position), signal);
  } catch (error) {
    if (signal?.aborted) return { verdict: 'unknown', moves: [] };
    throw error;
  }
}
