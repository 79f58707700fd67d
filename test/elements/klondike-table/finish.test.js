import { expect, oneEvent } from '@open-wc/testing';
import { listen, spoken, textOf, until } from '../../support/elements.js';
import { mouse, press } from '../../support/input.js';
import {
  expectDrawn,
  finishButton,
  layoutOf,
  open,
  SORTED,
  uncoverAll,
  whenGliding,
} from './tables.js';

/** Longer than the wait between two moves of a finish. */
const SHORT_MS = 200;

/** Holds back the short timers that `work` sets, and gives it a function that runs them at once. */
async function withHeldTimers(work) {
  const { setTimeout, clearTimeout } = window;
  const held = new Map();
  window.setTimeout = (callback, ms = 0) => {
    if (ms > SHORT_MS) return setTimeout(callback, ms);
    const id = setTimeout(() => {});
    held.set(id, callback);
    return id;
  };
  window.clearTimeout = (id) => held.delete(id) || clearTimeout(id);
  const runTimers = async () => {
    for (const [id, callback] of [...held]) if (held.delete(id)) await callback();
  };
  try {
    await work(runTimers);
  } finally {
    Object.assign(window, { setTimeout, clearTimeout });
  }
}

describe('the automatic finish', () => {
  it('is offered once the columns are face up, wins, and ends in a cascade', async () => {
    const game = await open(SORTED, 'draw="1"');
    await whenGliding(game);
    expect(finishButton(game)).to.equal(null);
    await uncoverAll(game);
    expect(await spoken(game)).to.include('Press F to finish.');
    const won = oneEvent(game, 'game-win');
    await withHeldTimers(async (runTimers) => {
      await mouse.click(finishButton(game));
      for (let beats = 0; beats < 76; beats++) await runTimers();
    });
    await won;
    await expectDrawn(game);

    const leaps = () =>
      game.shadowRoot
        .getAnimations()
        .filter(({ effect }) => effect.getTiming().fill === 'forwards');
    await until(() => leaps().length >= 3);
    await game.undo();
    expect(leaps()).to.deep.equal([]);
  });

  it('is not offered when a draw of three would never show the next card', async () => {
    const game = await open(layoutOf({ stock: '8C 8D 9C 8S 8H 9D' }), 'draw="3" scoring="none"');
    await uncoverAll(game);
    expect(finishButton(game)).to.equal(null);
  });

  const stops = {
    'its button': (game) => finishButton(game).click(),
    'an undo': (game) => game.undo(),
    'a pause': (game) => game.pause(),
    removal: (game) => game.remove(),
  };
  for (const [name, stop] of Object.entries(stops)) {
    it(`stops at ${name}`, async () => {
      const game = await open(SORTED, 'draw="1"');
      await uncoverAll(game);
      await withHeldTimers(async (runTimers) => {
        finishButton(game).click();
        await game.updateComplete;
        expect(textOf(finishButton(game))).to.equal('Stop');
        const events = listen(game);
        await runTimers();
        expect(events.of('game-move')).to.have.length(1);
        await stop(game);
        events.length = 0;
        await runTimers();
        expect(events).to.deep.equal([]);
      });
      await expectDrawn(game);
    });
  }

  it('starts on F, and stops when a listener undoes its move', async () => {
    const game = await open(SORTED, 'draw="1"');
    await uncoverAll(game);
    const events = listen(game);
    game.addEventListener('game-move', () => game.undo(), { once: true });
    game.shadowRoot.querySelector('[role=application]').focus();
    await withHeldTimers(async (runTimers) => {
      await press('f');
      await runTimers();
    });
    expect(events.of('game-move').map(({ kind }) => kind)).to.deep.equal(['play', 'undo']);
  });
});
