import type { Move } from './moves.js';
import type { Effect } from './play.js';
import type { KlondikeOptions, KlondikeSettings } from './settings.js';
import type { KlondikeSnapshot, Table } from './table.js';

/**
 * `wins`: the move is on a winning line. `unsure`: the search ran out. `lost`: moves are left, but
 * none wins. `stuck`: only pointless moves are left, however often the player draws.
 */
export type HintReason = 'wins' | 'unsure' | 'lost' | 'stuck';

export interface KlondikeTypes {
  settings: KlondikeSettings;
  options: KlondikeOptions;
  position: Table;
  move: Move;
  effect: Effect;
  snapshot: KlondikeSnapshot;
  reason: HintReason;
}
