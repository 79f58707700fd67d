import { GameError } from '../errors.js';
import type { Rules } from '../rules.js';
import { deal } from './dealer.js';
import { decksFor, readLayout, writeLayout } from './layout.js';
import { readMove, writeMove } from './moves.js';
import { namesPiles, readPiles } from './pile-text.js';
import { legalMoves, play } from './play.js';
import { countCards, setTable, writePosition } from './position.js';
import { score } from './scoring.js';
import {
  OPTIONS,
  resolveForDeal,
  resolveSettings,
  SETTINGS,
  type KlondikeSettings,
} from './settings.js';
import { clearTable, dealTable, isWon, snapshot } from './table.js';
import type { KlondikeTypes } from './types.js';
import { SYNTAX } from './syntax.js';

/** All that dealing and play need. It has no adviser, so that hints can load apart. */
export const klondikeRules: Rules<KlondikeTypes> = {
  name: 'klondike-table',
  settings: SETTINGS,
  options: OPTIONS,
  syntax: SYNTAX,
  resolve: resolveForDeal,
  deal,
  author(text, given) {
    const settingsFor = (cards: number): KlondikeSettings => ({
      ...resolveSettings({ ...given, decks: given.decks ?? decksFor(cards) }),
      guarantee: null,
    });
    if (namesPiles(text)) {
      const piles = readPiles(text);
      const settings = settingsFor(countCards(piles));
      return { layout: writePosition(setTable(piles, settings)), settings };
    }
    const cards = readLayout(text, given.decks);
    return { layout: writeLayout(cards), settings: settingsFor(cards.length) };
  },
  start({ layout }, settings) {
    if (settings.redeals === null) throw new GameError('setting', 'redeals is missing.', 'redeals');
    if (namesPiles(layout)) return setTable(readPiles(layout), settings);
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
