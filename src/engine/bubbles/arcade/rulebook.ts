import type { Rules } from '../../rules.js';
import type { BubbleTypes } from '../position.js';
import { bubblesRules, campaignsWith } from '../rulebook.js';
import { dealArcade } from './dealer.js';
import { ARCADE_LEVELS } from './levels.js';

/** The rules with every deal. An element fetches them when it first has an arcade board to deal. */
export const allBubblesRules: Rules<BubbleTypes> = {
  ...bubblesRules,
  levels: campaignsWith(ARCADE_LEVELS),
  deal: (settings, random, context) =>
    settings.mode === 'arcade'
      ? dealArcade(settings, random, context)
      : bubblesRules.deal(settings, random, context),
};
