import { klondikeRules } from '../../engine/klondike/rulebook.js';
import { score } from '../../engine/klondike/scoring.js';
import { isStuck } from '../../engine/klondike/stuck.js';
import { redealsLeft } from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import { klondikeMessages } from '../../views/klondike/messages.js';
import type { KlondikeScene } from '../../views/klondike/scene.js';
import { KlondikeView } from '../../views/klondike/view.js';
import type { Counter, Descriptor, Shape } from '../descriptor.js';
import { compose, movesOf } from './compose.js';

const ONE_DECK: Shape = { width: 780, ratio: 1.18, narrow: 0.84 };
const TWO_DECKS: Shape = { width: 1080, ratio: 1.5, narrow: 0.84 };

export const descriptor: Descriptor<KlondikeTypes, KlondikeScene, never> = {
  rules: klondikeRules,
  prefix: 'klondike',
  messages: klondikeMessages,
  load: {
    hints: () => import('./hints.js'),
    sounds: () => import('./sounds.js'),
    marks: () => import('./marks.js'),
    menu: () => import('./menu-messages.js'),
  },

  shape: ({ decks }) => (decks > 1 ? TWO_DECKS : ONE_DECK),
  createView: (surface) => new KlondikeView(surface),
  compose,

  counters(position, wording) {
    const text = wording(klondikeMessages);
    const points = score(position);
    const redeals = redealsLeft(position);
    const counters: Counter[] = [];
    if (points !== null) counters.push({ label: text('score'), value: points, isScore: true });
    if (redeals < Infinity) counters.push({ label: text('setting.redeals'), value: redeals });
    return counters;
  },

  caption({ settings: { guarantee }, wording }) {
    if (!guarantee) return '';
    const text = wording(klondikeMessages);
    return text(guarantee === 'none' ? 'klondike.random' : 'klondike.winnable');
  },

  news({ position, wording }) {
    // The runs are known already, and mostly spare the look through the stock.
    const canMove = movesOf(position).runs.some(({ transfers }) => transfers.length);
    return canMove || !isStuck(position) ? '' : wording(klondikeMessages)('klondike.stuck');
  },
};
