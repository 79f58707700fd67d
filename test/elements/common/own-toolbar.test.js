// What a page needs in order to draw its own toolbar.

import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { find, mount, part, until } from '../../support/elements.js';
import { BLUNDER, PUZZLE, SOLUTION } from '../../support/puzzles.js';

const open = (more = '') =>
  mount(`<mine-field layout="${PUZZLE}" controls="none" ${more}></mine-field>`);
const possible = ({ can }) =>
  Object.keys(can)
    .filter((name) => can[name])
    .join(' ');

function changesOf(game) {
  const changes = [];
  game.addEventListener('game-change', ({ detail }) => changes.push(detail));
  return changes;
}

describe('with no controls of its own, a game', () => {
  it('says what can be done, and tells of each change once', async () => {
    const game = await open();
    const changes = changesOf(game);
    expect(possible(game)).to.equal('new end hint');
    await game.play(SOLUTION[0]);
    await game.play(SOLUTION[1]);
    await game.undo();
    await game.pause();
    await game.resume();
    await game.play(BLUNDER);
    expect(changes.map((change) => `${change.status}: ${possible(change)}`)).to.deep.equal([
      'playing: new restart end undo hint pause',
      'playing: new restart end undo redo hint pause',
      'paused: new restart end pause',
      'playing: new restart end undo redo hint pause',
      'lost: new restart undo',
    ]);
    expect(game.can).to.deep.equal(changes.at(-1).can);
  });

  it('has a flag switch that the page and the reader both move', async () => {
    const game = await open();
    const changes = changesOf(game);
    game.flagMode = true;
    await game.updateComplete;
    expect(part(game, 'flag-mode').ariaPressed).to.equal('true');
    part(game, 'flag-mode').click();
    await game.updateComplete;
    expect([game.flagMode, ...changes.map(({ flagMode }) => flagMode)]).to.deep.equal([
      false,
      true,
      false,
    ]);
  });

  it('has a clock that runs from the first move, and a menu that stops it', async () => {
    const game = await open();
    expect(game.seconds).to.equal(0);
    await game.play(SOLUTION[0]);
    await until(() => game.seconds > 0.02);
    await game.openMenu();
    const { seconds } = game;
    expect(game.shadowRoot.activeElement).to.equal(part(game, 'close'));
    await new Promise((resolve) => setTimeout(resolve, 30));
    expect(game.seconds).to.equal(seconds);
    part(game, 'close').click();
    await until(() => !find(game, '[part=dialog]'));
  });
});
