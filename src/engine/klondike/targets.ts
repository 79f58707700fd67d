import type { Targets } from '../marks.js';
import { CARD, readCard } from './card-text.js';
import { cardName } from './cards.js';
import { pileNames, shownCards, type Table } from './table.js';

/** An author can mark the cards whose faces show. With two decks, a mark goes on both twins. */
export function targetsOf(table: Table): Targets {
  const shown = pileNames(table).flatMap((name) => shownCards(table, name).map(cardName));
  return {
    pattern: CARD,
    examples: ['QH', '7C'],
    find: (written) => shown.find((name) => name === cardName(readCard(written))) ?? null,
  };
}
