import type { Move } from './moves.js';
import type { Effect } from './play.js';
import type { Purpose } from './purpose.js';
import type { KlondikeOptions, KlondikeSettings } from './settings.js';
import type { KlondikeSnapshot, Table } from './table.js';

/**
 * What a hint's move is for, or why there is none. `lost`: moves are left, but none wins.
 * `stuck`: only pointless moves are left, however often the player draws.
 */
export type HintReason = Purpose | 'lost' | 'stuck';

export interface KlondikeTypes {
  settings: KlondikeSettings;
  options: KlondikeOptions;
  position: Table;
  move: Move;
  effect: Effect;
  snapshot: KlondikeSnapshot;
  reason: HintReason;
}
