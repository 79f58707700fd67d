import type { Random } from '../random.js';
import type { Deal } from '../rules.js';
import type { Search } from '../search.js';
import { freshCards } from './cards.js';
import { writeLayout } from './layout.js';
import type { KlondikeSettings } from './settings.js';

export function* deal(settings: KlondikeSettings, random: Random): Search<Deal> {
  yield;
  return { layout: writeLayout(random.shuffle(freshCards(settings.decks))), random: 0 };
}
