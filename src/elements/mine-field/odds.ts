import { searchOdds as searchChances } from '../../engine/mines/chances.js';
import type { MinesPosition } from '../../engine/mines/position.js';
import type { Search } from '../../engine/search.js';
import type { Percents } from '../../views/mines/scene.js';
import { percentOf } from './percent.js';

/** The odds to show; `null` if the game is over, or the position is too tangled to count. */
export function* searchOdds(position: MinesPosition): Search<Percents | null> {
  const odds = position.outcome ? null : yield* searchChances(position);
  return odds && odds.map((row) => row.map((chance) => chance && percentOf(chance)));
}
