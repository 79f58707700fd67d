import { expect } from '@open-wc/testing';
import '../../../src/elements/bubble-grid/index.ts';
import { find, listen, mount, whenAnimated } from '../../support/elements.js';
import { disagreement, gestureFor } from './driver.js';

/** Blue pops the left pair, and with it the yellow falls; red pops the right pair. */
export const PAIRS = 'layout="00....44/2......" queue="04"';

/** Waits for the game to be drawn, and takes its animations straight to their end. */
export async function skipMotion(game) {
  await game.updateComplete;
  for (const animation of game.shadowRoot.getAnimations()) animation.finish();
}

/** A game that is on screen, and so animates, with the events that it fires from now on. */
export async function start(attributes, around = (markup) => markup) {
  const game = await mount(around(`<bubble-grid ${attributes}></bubble-grid>`));
  await whenAnimated(game);
  await skipMotion(game);
  const events = listen(game, 'bubble-place', 'bubble-pop');
  return { game, events, moves: () => events.of('game-move').map(({ move }) => move) };
}

export const pointFor = (game, move) => gestureFor(game, move).click;
export const cell = (game, row, column) =>
  find(game, `[data-row="${row}"][data-column="${column}"]`);

export async function expectDrawn(game) {
  await skipMotion(game);
  expect(disagreement(game)).to.equal(null);
}

/** Makes each hinted move by `act`, until the game is over. */
export async function followHints(game, act) {
  while (game.status === 'ready' || game.status === 'playing') {
    const { move } = await game.hint();
    const made = new Promise((done) => game.addEventListener('game-move', done, { once: true }));
    await act(move);
    expect((await made).detail.move).to.equal(move);
  }
}

/** Puts a stand-in for one of the window's properties while `run` lasts. */
export async function withGlobal(name, value, run) {
  const original = Object.getOwnPropertyDescriptor(window, name);
  Object.defineProperty(window, name, { value, configurable: true });
  try {
    await run();
  } finally {
    Object.defineProperty(window, name, original);
  }
}
