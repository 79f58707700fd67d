import { GameError } from '../errors.js';
import type { Rules } from '../rules.js';
import { KlondikeAdviser, type HintReason } from './adviser.js';
import { DECK } from './cards.js';
import { deal } from './dealer.js';
import { readLayout, writeLayout } from './layout.js';
import { readMove, writeMove, type Move } from './moves.js';
import { legalMoves, play, type Effect } from './play.js';
import { score } from './scoring.js';
import {
  OPTIONS,
  resolveForDeal,
  resolveSettings,
  SETTINGS,
  type KlondikeOptions,
  type KlondikeSettings,
} from './settings.js';
import {
  clearTable,
  dealTable,
  isWon,
  snapshot,
  type KlondikeSnapshot,
  type Table,
} from './table.js';

export interface KlondikeTypes {
  settings: KlondikeSettings;
  options: KlondikeOptions;
  state: Table;
  move: Move;
  effect: Effect;
  snapshot: KlondikeSnapshot;
  reason: HintReason;
}

export const klondike: Rules<KlondikeTypes> = {
  name: 'klondike-table',
  settings: SETTINGS,
  options: OPTIONS,
  resolve: resolveForDeal,
  deal,
  author(text, given) {
    const cards = readLayout(text, given.decks);
    const decks = cards.length > DECK ? 2 : 1;
    const settings = { ...resolveSettings({ ...given, decks }), guarantee: null };
    return { layout: writeLayout(cards), settings };
  },
  start({ layout }, settings) {
    if (settings.redeals === null) throw new GameError('setting', 'redeals is missing.', 'redeals');
    return dealTable(readLayout(layout, settings.decks), settings);
  },
  readMove,
  writeMove,
  apply: play,
  legalMoves,
  giveUp: clearTable,
  outcome: (table) => (table.ended ? 'ended' : isWon(table) ? 'won' : null),
  score,
  snapshot,
  createAdviser: () => new KlondikeAdviser(),
};
