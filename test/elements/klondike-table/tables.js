// Deals that put a wanted position within a few moves, and ways to look at them.

import { expect, nextFrame } from '@open-wc/testing';
import '../../../src/elements/klondike-table/index.ts';
import { find, findAll, mount, play, whenAnimated } from '../../support/elements.js';
import { disagreement } from './driver.js';

const PACK = [...'A23456789TJQK'].flatMap((rank) => [...'CDSH'].map((suit) => rank + suit));

/**
 * `columns` gives the upper cards of each column, the top one last, and `stock` the first to be
 * drawn. The other cards fill the gaps from the lowest up, the columns' uppermost gaps first.
 */
export function layoutOf({ columns = [], stock = '', decks = 1 } = {}) {
  const cardsOf = (text = '') => text.split(' ').filter(Boolean);
  const piles = Array.from({ length: 5 + 2 * decks }, (_, i) => cardsOf(columns[i]));
  const rest = PACK.flatMap((card) => Array(decks).fill(card));
  for (const card of [...piles.flat(), ...cardsOf(stock)]) rest.splice(rest.indexOf(card), 1);
  for (let depth = 1; depth <= piles.length; depth++) {
    for (const pile of piles.slice(depth - 1)) if (pile.length < depth) pile.unshift(rest.shift());
  }
  return [...piles.flat(), ...cardsOf(stock), ...rest].join(' ');
}

/** Every card goes straight up in turn. */
export const SORTED = layoutOf();

/** The 7 of hearts fits two columns, the 9 of diamonds one, the king none, and the ace goes up. */
export const CHOICES = layoutOf({
  columns: ['7H', '8S', '8C', '9D', 'TS', '2S AS', 'KD'],
  stock: '4D 5C 6S',
});

/** Only red cards ever show, and no ace. */
export const STUCK = layoutOf({
  columns: ['KH', 'QH', 'JH', 'TH', '9H', '8H', '7H'],
  stock: [...'23456789'].map((rank) => `${rank}C ${rank}S ${rank}D`).join(' '),
});

export const open = (layout, attributes = '') =>
  mount(`<klondike-table layout="${layout}" ${attributes}></klondike-table>`);

export const pile = (game, name) => find(game, `[data-pile="${name}"]`);
export const card = (game, name) => find(game, `[data-card="${name}"]`);
/** The part of a card that shows, which stays put during an animation. */
export const spot = (game, name) => card(game, name).parentElement;
export const top = (game, name) => pile(game, name).lastElementChild;
export const box = (element) => element.getBoundingClientRect();
export const column = (game, number) => game.state.columns[number - 1].up.join(' ');
export const finishButton = (game) => find(game, '[part~=board] button');
export const held = (game) => findAll(game, '[part~=held]').map(({ dataset }) => dataset.card);
export const targets = (game) => findAll(game, '[part~=target]').map(({ dataset }) => dataset.pile);

/** The next move of a sorted deal: the lowest open card goes up, or else one is drawn. */
export function sortedMove({ state: { columns, waste, foundations } }) {
  const next = PACK[foundations.flat().length];
  const number = columns.findIndex(({ up }) => up.at(-1) === next) + 1;
  if (number) return `t${number}-f`;
  return waste.at(-1) === next ? 'w-f' : 'draw';
}

/** Plays a sorted deal until no card of a column is face down. */
export async function uncoverAll(game) {
  while (game.state.columns.some(({ down }) => down)) await play(game, sortedMove(game));
}

/** Waits until the table is on screen and has fetched its animations. */
export async function whenGliding(game) {
  await Promise.all([whenAnimated(game), import('../../../src/views/klondike/animations.ts')]);
  await nextFrame();
}

/** Takes the cards to the end of the flights that the next frame starts, with no wait for them. */
export async function landCards(game) {
  await game.updateComplete;
  await nextFrame();
  await nextFrame();
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
  await nextFrame();
}

export async function expectDrawn(game) {
  await game.updateComplete;
  expect(disagreement(game)).to.equal(null);
}
