import { GameError } from '../errors.js';
import type { Rules } from '../rules.js';
import { decksFor, readLayout, writeLayout } from './layout.js';
import { readMove, writeMove } from './moves.js';
import { namesPiles, readPiles } from './pile-text.js';
import { legalMoves, play } from './play.js';
import { countCards, setTable, writePosition } from './position.js';
import { score } from './scoring.js';
import { OPTIONS, resolveSettings, SETTINGS, type KlondikeSettings } from './settings.js';
import { shuffleToTerms } from './shuffler.js';
import { clearTable, dealTable, isWon, snapshot } from './table.js';
import { resolveForDeal } from './terms.js';
import type { KlondikeTypes } from './types.js';
import { SYNTAX } from './syntax.js';
import { WEEK } from './week.js';

/** All that play and most deals need. It has no adviser and no solver, so that those can load apart. */
export const klondikeRules: Rules<KlondikeTypes> = {
  name: 'klondike-table',
  settings: SETTINGS,
  options: OPTIONS,
  syntax: SYNTAX,
  week: WEEK,
  resolve: resolveForDeal,
  deal: shuffleToTerms,
  // `medium` and `any` count together, under a name with no difficulty, as storage format 1 has it.
  countedUnder: ({ difficulty, ...settings }) => ({
    ...settings,
    deal: null,
    difficulty: difficulty === 'easy' || difficulty === 'hard' ? difficulty : null,
  }),
  hasRunningTotal: ({ scoring }) => scoring === 'vegas',
  author(text, given) {
    const settingsFor = (cards: number): KlondikeSettings => ({
      ...resolveSettings({ ...given, decks: given.decks ?? decksFor(cards) }),
      guarantee: null,
      difficulty: null,
      deal: null,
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
