import { shotsLeft, type BubblePosition, type BubbleTypes } from '../../engine/bubbles/position.js';
import { bubblesRules } from '../../engine/bubbles/rulebook.js';
import type { Wording } from '../../locales/wording.js';
import { bubblesMessages } from '../../views/bubbles/messages.js';
import { isPlacing, type BubbleScene } from '../../views/bubbles/scene.js';
import { describeWarning } from '../../views/bubbles/speech.js';
import { BubbleView } from '../../views/bubbles/view.js';
import type { Counter, Descriptor, Situation } from '../descriptor.js';
import { compose } from './compose.js';
import { eventsOf } from './events.js';
import { shapeOf } from './shape.js';

function counters(position: BubblePosition, wording: Wording): Counter[] {
  const text = wording(bubblesMessages);
  const left = shotsLeft(position);
  return [
    { label: text('score'), value: position.score, isScore: true },
    left === null
      ? { label: text('bubbles.shots'), value: position.turns, isScore: true }
      : { label: text('bubbles.shotsLeft'), value: left },
  ];
}

/** How to play, until the first turn; from then on, the warning that the bubbles will come down. */
function caption(situation: Situation<BubbleTypes>): string {
  if (situation.position.turns) return describeWarning(compose(situation));
  const text = situation.wording(bubblesMessages);
  if (isPlacing(situation)) return text('bubbles.howToPlace');
  return text(matchMedia('(pointer: coarse)').matches ? 'bubbles.howToDrag' : 'bubbles.howToClick');
}

export const descriptor: Descriptor<BubbleTypes, BubbleScene, never> = {
  rules: bubblesRules,
  prefix: 'bubbles',
  messages: bubblesMessages,
  load: {
    hints: () => import('./hints.js'),
    sounds: () => import('./sounds.js'),
    marks: () => import('./marks.js'),
    menu: () => import('./menu-messages.js'),
  },
  shape: shapeOf,
  createView: (surface) => new BubbleView(surface),
  compose,
  counters,
  caption,
  figures: (_result, { position, wording }, shows) =>
    shows.score ? [wording(bubblesMessages)('bubbles.points', { count: position.score })] : [],
  events: (effects) => effects.flatMap(eventsOf),
};
