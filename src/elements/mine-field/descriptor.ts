import type { MinesTypes } from '../../engine/mines/position.js';
import { minesRules } from '../../engine/mines/rulebook.js';
import { minesMessages } from '../../views/mines/messages.js';
import type { MinesScene, Percents } from '../../views/mines/scene.js';
import { MinesView } from '../../views/mines/view.js';
import type { Descriptor } from '../shared/descriptor.js';
import { compose } from './compose.js';
import { shape } from './shape.js';
import { caption, counters } from './words.js';

export const descriptor: Descriptor<MinesTypes, MinesScene, Percents | null> = {
  rules: {
    ...minesRules,
    fetchDealer: ({ logic = 'any' }) =>
      logic === 'any'
        ? null
        : import('../../engine/mines/graded.js').then((part) => part.rulesWithGrades),
  },
  prefix: 'mines',
  messages: minesMessages,
  hasHundredths: true,
  ownSwitch: 'flagMode',
  load: {
    hints: () => import('./hints.js'),
    review: () => import('./review.js'),
    sounds: () => import('./sounds.js'),
    menu: () => import('./menu.js'),
    marks: () => import('./marks.js'),
  },
  odds: { option: 'odds', load: () => import('./odds.js') },

  shape,
  createView: (surface) =>
    new MinesView(surface, async () => (await import('./aids.js')).createAids),
  compose,
  counters,
  caption,
  events: (effects) =>
    effects.flatMap((effect) =>
      effect.type === 'explode' ? [['mine-explode', effect.cell] as const] : [],
    ),
};
