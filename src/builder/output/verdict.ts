// Whether a level can be won, and what the games' judges share.

import type { Game } from 'pastimes/engine';

export interface Verdict {
  /** `broken` is no game at all, and `bad` a game that cannot be won. */
  readonly tone: 'good' | 'unsure' | 'bad' | 'broken';
  readonly name: string;
  readonly reason: string;
}

export const UNKNOWN: Verdict = {
  tone: 'unsure',
  name: 'Unknown',
  reason: 'The search found neither a win nor a proof that there is none.',
};
export const HOPELESS: Verdict = { tone: 'bad', name: 'Not solvable', reason: 'No play wins.' };
const SLICE_MS = 12;

export const solvable = (reason: string): Verdict => ({ tone: 'good', name: 'Solvable', reason });

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Plays the game's own hints for as long as they are proven. */
export async function followHints(game: Game, signal: AbortSignal): Promise<[string[], string]> {
  const moves: string[] = [];
  for (let rested = performance.now(); game.status !== 'won';) {
    const { move, certainty } = await game.hint({ signal });
    if (certainty !== 'proven' || !move) return [moves, certainty];
    await game.play(move);
    moves.push(move);
    // Each hint is too quick to give way by itself, and a large board takes thousands.
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    rested = performance.now();
  }
  return [moves, 'won'];
}
