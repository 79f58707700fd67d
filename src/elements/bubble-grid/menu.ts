// The bubbles' own part of the menu: How to play covers only the game in hand.

import { parOf } from '../../engine/bubbles/par.js';
import type { BubbleTypes } from '../../engine/bubbles/position.js';
import type { Situation } from '../shared/descriptor.js';

export { menuMessages } from './menu-messages.js';

const SPECIAL_BUBBLE = /[=@?]/;

export function rulesThatApply(situation: Situation<BubbleTypes, unknown>): boolean[] {
  const { settings, position, source, startLayout } = situation;
  const shoots = settings.mode !== 'place';
  // In the order of the lines of `bubbles.rules`.
  return Object.values({
    popping: true,
    falling: shoots,
    dial: Boolean(settings.pressure),
    aiming: shoots,
    swapping: settings.swap === 'on',
    placing: !shoots,
    specials: SPECIAL_BUBBLE.test(startLayout ?? ''),
    par: position.hasGoal && parOf(source) !== null,
  });
}
