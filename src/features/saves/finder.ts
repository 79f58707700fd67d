// Which stored game belongs to a page's settings.

import { GameError } from '../../engine/errors.js';
import type { Game } from '../../engine/game.js';
import { placeIn, type Pack } from '../../engine/pack.js';
import { hash } from '../../engine/random.js';
import { peekClaim, readRecordHead } from '../../engine/record-reader.js';
import { restoreGame } from '../../engine/restore.js';
import type { GameTypes, Rules } from '../../engine/rules.js';
import { runSliced } from '../../engine/search.js';
import { givenText } from '../../engine/text.js';
import type { Setup } from '../../session/setup.js';
import { puzzleDigest, type Slot } from './stored.js';

/** For how long after its last move an earlier day's unfinished game still comes before today's. */
const SAME_SITTING_MS = 2 * 3_600_000;

/** Frozen, as stored games are found by it. `day` is the date of a daily game. */
export const setupDigest = <T extends GameTypes>(setup: Setup<T>, day?: string | null): number =>
  hash(`${setup.meaning}${day ? ` ${day}` : ''}`);

export const timeLimitOf = <T extends GameTypes>(setup: Setup<T>): string =>
  givenText(setup.dealAttributes['time-limit']) ?? '';

/** Today, unless the player was in the midst of an earlier day's game a moment ago. */
export function dayToOpen<T extends GameTypes>(
  games: readonly Slot[],
  setup: Setup<T>,
  today: string,
  now: number,
): string {
  for (const { setup: digest, record, isPlaying, playedAt } of games) {
    const day = peekClaim(record)?.seed;
    if (!day || digest !== setupDigest(setup, day)) continue;
    return isPlaying && day < today && now - playedAt < SAME_SITTING_MS ? day : today;
  }
  return today;
}

/**
 * The game stored under these very settings, unless the author's file has lost its level since.
 * Failing that, one of the author's present levels that was stored when the others were different.
 */
export function findSlot<T extends GameTypes>(
  games: readonly Slot[],
  setup: Setup<T>,
  digest: number,
  pack?: Pack,
): Slot | undefined {
  const own = games.find((slot) => slot.setup === digest);
  const { layout, level } = setup.dealAttributes;
  if (!pack || (own && givenText(layout))) return own;
  const limit = timeLimitOf(setup);
  const puzzles = new Set(pack.map((each) => puzzleDigest(each.layout, each.settings, limit)));
  // An author who names a level means that one, whatever was played in another post.
  const candidates = givenText(level) ? [own] : [own, ...games];
  return candidates.find((slot) => slot && puzzles.has(slot.puzzle!));
}

/** Opens a stored game, under the number that its level has now. Gives the fault if it is unreadable. */
export async function openSlot<T extends GameTypes>(
  rules: Rules<T>,
  { record }: Slot,
  signal: AbortSignal,
  pack: Pack = [],
): Promise<Game<T> | GameError> {
  try {
    const { layout, level } = readRecordHead(record).origin;
    const isUnmoved = pack[(level ?? 1) - 1]?.layout === layout;
    const now = isUnmoved ? (level ?? 1) : pack.findIndex((each) => each.layout === layout) + 1;
    return await runSliced(restoreGame([rules], record, now ? placeIn(pack, now) : {}), signal);
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}
