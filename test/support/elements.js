// For tests that run in the browser.

import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import 'axe-core/axe.min.js';

export const THEMES = ['auto', 'light', 'dark', 'classic'];
export const isFirefox = navigator.userAgent.includes('Firefox');

const GAME_EVENTS = ['ready', 'start', 'move', 'win', 'lose', 'error'].map((end) => `game-${end}`);
const GAMES = 'mine-field, klondike-table, bubble-grid';

before(() => setViewport({ width: 1000, height: 900 }));

/** Puts markup on the page and gives the first game in it, once that is drawn. */
export async function mount(markup) {
  const holder = await fixture('<div></div>');
  holder.innerHTML = markup;
  const games = [...holder.querySelectorAll(GAMES)];
  await Promise.all(games.map((game) => game.updateComplete));
  await nextFrame();
  return games[0];
}

export const find = (game, selector) => game.shadowRoot.querySelector(selector);
export const findAll = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const part = (game, name) => find(game, `[part~="${name}"]`);
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const counters = (game) => findAll(game, '[part~=counter]:not([part~=timer])').map(textOf);

/** Makes moves that must be legal, and waits for them to be drawn. */
export async function play(game, ...moves) {
  for (const move of moves) expect(await game.play(move), move).to.equal(true);
  await game.updateComplete;
}

/** Waits for a condition, with patience enough for a busy machine. */
export const until = (condition) =>
  waitUntil(condition, `Never true: ${condition}`, { timeout: 30_000, interval: 10 });

/** Waits until the game knows that it is on screen. */
export const whenAnimated = (game) => until(() => !find(game, '.still'));

/** What a screen reader was last told. */
export async function spoken(game) {
  await game.updateComplete;
  return textOf(find(game, '[role=status]'));
}

/** Collects events. `events.of(type)` gives the details of one type. */
export function listen(target, ...ownTypes) {
  const events = [];
  for (const type of [...GAME_EVENTS, ...ownTypes]) {
    target.addEventListener(type, ({ detail }) => events.push({ type, detail }));
  }
  const of = (type) => events.filter((event) => event.type === type).map(({ detail }) => detail);
  return Object.defineProperty(events, 'of', { value: of });
}

/** Waits for the game to be drawn, and for its CSS and Web animations to end. */
export async function settled(game) {
  await game.updateComplete;
  const finite = game.shadowRoot
    .getAnimations()
    .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity);
  await Promise.allSettled(finite.map(({ finished }) => finished));
}

export async function expectAccessible(game) {
  await settled(game);
  const { violations } = await window.axe.run(game, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
    resultTypes: ['violations'],
  });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
  expect(faults).to.deep.equal([]);
}
