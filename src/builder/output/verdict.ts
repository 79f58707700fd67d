// Whether a level can be won. The game's own engine decides, under the rules of the snippet.

import { GameError, solveKlondike, type Game } from 'pastimes/engine';
import { readUnfinished } from '../boards/unfinished.js';
import { GAMES, type GameTag, type Values } from '../games.js';

export interface Verdict {
  /** `broken` is no game at all, and `bad` a game that cannot be won. */
  readonly tone: 'good' | 'unsure' | 'bad' | 'broken';
  readonly name: string;
  readonly reason: string;
}

const UNKNOWN: Verdict = {
  tone: 'unsure',
  name: 'Unknown',
  reason: 'The search found neither a win nor a proof that there is none.',
};
const HOPELESS: Verdict = { tone: 'bad', name: 'Not solvable', reason: 'No play wins.' };
const ENDLESS: Verdict = { tone: 'good', name: 'Playable', reason: 'An endless game has no win.' };
const UNFINISHED: Verdict = {
  tone: 'unsure',
  name: 'Unfinished',
  reason: 'It can be played once every card is on the table.',
};
const SLICE_MS = 12;

const solvable = (reason: string): Verdict => ({ tone: 'good', name: 'Solvable', reason });
const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Plays the game's own hints for as long as they are proven. */
async function followHints(game: Game, signal: AbortSignal): Promise<[string[], string]> {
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

type Judge = (game: Game, attributes: Values, signal: AbortSignal) => Promise<Verdict>;

const JUDGES: Readonly<Record<GameTag, Judge>> = {
  async 'mine-field'(game, _, signal) {
    const [{ length }, end] = await followHints(game, signal);
    if (end === 'won') return solvable('Logic alone wins.');
    const reason = length
      ? `Logic runs out after ${counted(length, 'move')}.`
      : 'No first move is sure to be safe. Open another cell to give the reader a start.';
    return { tone: 'unsure', name: 'Needs a guess', reason };
  },
  async 'klondike-table'(_, attributes, signal) {
    const { verdict } = await solveKlondike(attributes, { signal });
    if (verdict === 'unknown') return UNKNOWN;
    return verdict === 'winnable' ? solvable('It can be won with all cards known.') : HOPELESS;
  },
  async 'bubble-grid'(game, { mode }, signal) {
    if (mode === 'endless') return ENDLESS;
    const [moves, end] = await followHints(game, signal);
    if (end !== 'won') return end === 'hopeless' ? HOPELESS : UNKNOWN;
    const turns = moves.filter((move) => move !== 'swap').length;
    const swap = turns < moves.length ? ', by swapping in the next bubble' : '';
    return solvable(
      `One way clears it in ${counted(turns, mode === 'place' ? 'move' : 'shot')}${swap}.`,
    );
  },
};

export async function judge(
  game: GameTag,
  attributes: Values,
  signal: AbortSignal,
): Promise<Verdict> {
  if (!attributes.layout.trim()) {
    return { tone: 'broken', name: 'Empty', reason: 'There is nothing on this level yet.' };
  }
  if (game === 'klondike-table' && readUnfinished(attributes.layout, attributes.decks))
    return UNFINISHED;
  try {
    return await JUDGES[game](await GAMES[game].deal(attributes, { signal }), attributes, signal);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { tone: 'broken', name: 'Not playable', reason: error.message };
  }
}
