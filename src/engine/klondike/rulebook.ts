import { GameError } from '../errors.js';
import type { Rules } from '../rules.js';
import { DECK } from './cards.js';
import { deal } from './dealer.js';
import { readLayout, writeLayout } from './layout.js';
import { readMove, writeMove } from './moves.js';
import { legalMoves, play } from './play.js';
import { score } from './scoring.js';
import { OPTIONS, resolveForDeal, resolveSettings, SETTINGS } from './settings.js';
import { clearTable, dealTable, isWon, snapshot } from './table.js';
import type { KlondikeTypes } from './types.js';

/** All that dealing and play need. It has no adviser, so that hints can load apart. */
export const klondikeRules: Rules<KlondikeTypes> = {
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
};
