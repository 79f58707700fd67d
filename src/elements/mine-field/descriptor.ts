import type { MinesTypes } from '../../engine/mines/position.js';
import { minesRules } from '../../engine/mines/rulebook.js';
import { minesMessages } from '../../views/mines/messages.js';
import type { MinesScene, Percents } from '../../views/mines/scene.js';
import { MinesView } from '../../views/mines/view.js';
import type { Descriptor } from '../descriptor.js';
import { compose } from './compose.js';
import { caption, counters, figures } from './words.js';

/** In CSS pixels. Below this width the toolbar is cramped. */
const LEAST_WIDTH = 340;
const MARGINS = 20;

export const descriptor: Descriptor<MinesTypes, MinesScene, Percents | null> = {
  rules: minesRules,
  prefix: 'mines',
  messages: minesMessages,
  load: {
    hints: () => import('./hints.js'),
    sounds: () => import('./sounds.js'),
    menu: () => import('./menu-messages.js'),
  },
  aid: { option: 'odds', load: () => import('./odds.js') },

  shape({ rows, columns }) {
    const cell = Math.max(rows, columns) > 12 ? 32 : 44;
    const width = Math.max(columns * cell + MARGINS, LEAST_WIDTH);
    return { width, ratio: width / (rows * cell + MARGINS), rows, columns };
  },
  createView: (surface) => new MinesView(surface),
  compose,
  counters,
  caption,
  figures,
  events: (effects) =>
    effects.flatMap((effect) =>
      effect.type === 'explode' ? [['mine-explode', effect.cell] as const] : [],
    ),
};
