import { klondikeRules } from '../../engine/klondike/rulebook.js';
import { score } from '../../engine/klondike/scoring.js';
import { safeMove } from '../../engine/klondike/autoplay.js';
import { needsSolver } from '../../engine/klondike/shuffler.js';
import { redealsLeft } from '../../engine/klondike/table.js';
import type { KlondikeTypes } from '../../engine/klondike/types.js';
import { klondikeMessages } from '../../views/klondike/messages.js';
import type { KlondikeScene } from '../../views/klondike/scene.js';
import { KlondikeView } from '../../views/klondike/view.js';
import type { Counter, Descriptor } from '../shared/descriptor.js';
import { compose, isBlocked, seemsLost } from './compose.js';
import { shape } from './shape.js';

/** As many as fit beside the clock on a narrow phone. */
const MOST_COUNTERS = 3;

export const descriptor: Descriptor<KlondikeTypes, KlondikeScene, never> = {
  rules: {
    ...klondikeRules,
    fetchDealer: (given, seeded) =>
      needsSolver(klondikeRules.resolve(given, null, seeded))
        ? import('../../engine/klondike/dealer.js').then((part) => part.rulesWithSolver)
        : null,
  },
  prefix: 'klondike',
  messages: klondikeMessages,
  measure: 'moves',
  celebrationMs: 2200,
  load: {
    hints: () => import('./hints.js'),
    review: () => import('./review.js'),
    sounds: () => import('./sounds.js'),
    marks: () => import('./marks.js'),
    menu: () => import('./menu.js'),
  },

  shape,
  createView: (surface) =>
    new KlondikeView(surface, () => import('../../views/klondike/animations.js')),
  compose,

  counters(position, wording, totalScore) {
    const text = wording(klondikeMessages);
    const points = score(position);
    const redeals = redealsLeft(position);
    const counters: Counter[] = [];
    if (points !== null) counters.push({ label: text('score'), value: points, isScore: true });
    if (totalScore !== undefined)
      counters.push({ label: text('klondike.total'), value: totalScore, isScore: true });
    if (redeals < Infinity) counters.push({ label: text('setting.redeals'), value: redeals });
    // It is no more a part of the rules than the score is, so `controls` hides the two together.
    if (counters.length < MOST_COUNTERS)
      counters.push({ label: text('klondike.moves'), value: position.moves, isScore: true });
    return counters;
  },

  caption(situation) {
    const { guarantee, difficulty } = situation.settings;
    if (!guarantee) return '';
    const text = situation.wording(klondikeMessages);
    if (isBlocked(situation)) return text('klondike.blocked');
    if (difficulty && difficulty !== 'any') return text(`klondike.${difficulty}`);
    return text(guarantee === 'none' ? 'klondike.random' : 'klondike.winnable');
  },

  seemsLost,

  automaticMove(position, last, { autoplay }) {
    // A card that the player has just taken down gets its chance to be built on.
    const move = autoplay === 'safe' && !/^f\d/.test(last) ? safeMove(position) : undefined;
    return move && klondikeRules.writeMove(move);
  },
};
