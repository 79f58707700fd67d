import { campaignPars } from '../../engine/bubbles/par.js';
import { shotsLeft, type BubblePosition, type BubbleTypes } from '../../engine/bubbles/position.js';
import { bubblesRules } from '../../engine/bubbles/rulebook.js';
import type { Result } from '../../engine/result.js';
import type { Wording } from '../../locales/wording.js';
import { bubblesMessages } from '../../views/bubbles/messages.js';
import { isPlacing, type BubbleScene } from '../../views/bubbles/scene.js';
import { describeLesson, describeWarning, together } from '../../views/bubbles/speech.js';
import { BubbleView } from '../../views/bubbles/view.js';
import type { Counter, Descriptor, Situation } from '../shared/descriptor.js';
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

function howToPlay(situation: Situation<BubbleTypes>): string {
  const text = situation.wording(bubblesMessages);
  if (isPlacing(situation)) return text('bubbles.howToPlace');
  return text(matchMedia('(pointer: coarse)').matches ? 'bubbles.howToDrag' : 'bubbles.howToClick');
}

/** How to play, until the first turn; from then on, the warning that the bubbles will come down. */
function caption(situation: Situation<BubbleTypes>): string {
  if (situation.position.turns) return describeWarning(compose(situation));
  const about = describeLesson(situation.wording(bubblesMessages), situation.position.board);
  const canShoot = (situation.source.level ?? 1) > 1;
  return together(about && canShoot ? '' : howToPlay(situation), about);
}

/** A lost game has points too, but no stars. */
function figures(
  { score, stars }: Result,
  { wording }: Situation<BubbleTypes>,
  shows: { score: boolean },
): string[] {
  const text = wording(bubblesMessages);
  return [
    ...(shows.score ? [text('bubbles.points', { count: score! })] : []),
    ...(stars ? [text('bubbles.stars', { count: stars })] : []),
  ];
}

export const descriptor: Descriptor<BubbleTypes, BubbleScene, never> = {
  rules: {
    ...bubblesRules,
    fetchDealer: ({ mode }) =>
      mode === 'arcade'
        ? import('../../engine/bubbles/arcade/rulebook.js').then((part) => part.allBubblesRules)
        : null,
  },
  prefix: 'bubbles',
  messages: bubblesMessages,
  measure: 'moves',
  load: {
    hints: () => import('./hints.js'),
    review: () => import('./review.js'),
    sounds: () => import('./sounds.js'),
    marks: () => import('./marks.js'),
    menu: () => import('./menu.js'),
  },
  map: {
    isOffered: ({ settings, seed, level, authored }) =>
      level !== null && (authored || (seed === null && campaignPars(settings, level).length > 0)),
    load: () => import('./map.js'),
  },
  shape: shapeOf,
  createView: (surface) =>
    new BubbleView(surface, async () => (await import('./scenery.js')).sceneryFor(surface)),
  compose,
  counters,
  caption,
  movesText: (count, wording) => wording(bubblesMessages)('bubbles.shotCount', { count }),
  figures,
  events: eventsOf,
};
