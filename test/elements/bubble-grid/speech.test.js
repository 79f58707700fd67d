import { expect } from '@open-wc/testing';
import { findAll, part, play, spoken, textOf, until } from '../../support/elements.js';
import { press } from '../../support/input.js';
import { PAIRS, start } from './support.js';

async function focused(attributes) {
  const { game } = await start(attributes);
  part(game, 'board').focus();
  await game.updateComplete;
  return game;
}

async function heard(game, ...keys) {
  await press(...keys);
  await game.updateComplete;
  return spoken(game);
}

async function win(game) {
  while (game.status !== 'won') await game.play((await game.hint()).move);
  await game.updateComplete;
}

describe('<bubble-grid> says all that it shows', () => {
  for (const [layout, queue, touches] of [
    ['0?11', '0', '1 blue, 1 rainbow'],
    ['0?11', '1', '1 blue, 2 green, 1 rainbow'],
    ['0?11', '4', '1 blue, 1 rainbow'],
    ['???1', '0', '3 rainbow'],
    ['00?0', '0', '3 blue, 1 rainbow'],
    ['00?0', '1', '2 blue'],
  ]) {
    it(`counts each bubble once when ${queue} is aimed under ${layout}`, async () => {
      const game = await focused(`mode="place" layout="${layout}" queue="${queue}"`);
      expect(await heard(game, 'ArrowDown')).to.equal(`Row 2, column 1: free. Touches ${touches}.`);
    });
  }

  it('says what a new game has loaded, but not while the reader is elsewhere', async () => {
    const { game } = await start(PAIRS);
    expect(await spoken(game)).to.equal('');
    part(game, 'board').focus();
    await play(game, 'shoot 0');
    expect(await heard(game, 'n')).to.match(/^New game\..* Loaded: blue\. Next: red\./);
  });

  it("names the next level, its bubbles and its lesson after the result card's button", async () => {
    const game = await focused('mode="arcade" level="3"');
    await win(game);
    const next = () =>
      findAll(game, '.result button').find((each) => /Next level/.test(each.textContent));
    await until(next);
    next().focus();
    expect(await heard(game, 'Enter')).to.match(/Level 4\. Loaded: .* Land beside a bomb/);
  });

  it('says how to go on after the result, and again at a key that can no longer play', async () => {
    const game = await focused(PAIRS);
    await win(game);
    expect(await spoken(game)).to.match(/You won!.* Press N to play on\.$/);
    for (const key of ['Enter', 'ArrowLeft', 'l']) {
      expect(await heard(game, key)).to.equal('The game is over. Press N to play on.');
    }
  });

  it('does not name N where that key is off', async () => {
    const game = await focused(`${PAIRS} controls="all -new"`);
    await win(game);
    expect(await spoken(game)).to.match(/Press Tab to reach the buttons\.$/);
  });

  it('says that swapping is off, and offers no swap', async () => {
    const game = await focused(`${PAIRS} swap="off"`);
    expect(await spoken(game)).to.contain('Swapping is off.');
    expect(await heard(game, 's')).to.equal('Swapping is off.');
    expect(part(game, 'board').getAttribute('aria-label')).not.to.contain('swaps');
    expect(findAll(game, 'button').map(textOf)).not.to.include('Swap');
  });

  it('says the stars that can still be won', async () => {
    const game = await focused('layout="00....44" queue="2" par="1"');
    await play(game, 'shoot 0');
    expect(await heard(game, 'l')).to.contain('Shots: 1. Par: 1. Stars within reach: 2.');
  });

  it('reads the numbers of groups where they show', async () => {
    const game = await focused('layout="00.0=" groups="on"');
    expect(await heard(game, 'PageDown')).to.equal(
      'Row 1: 2 blue in group 1, 1 free, 1 blue in group 2, 1 stone.',
    );
  });

  it('counts shots on the result card and in Share, and swaps too in the result', async () => {
    const { game, events } = await start('layout="...00..." queue="40" controls="all -timer"');
    await play(game, 'swap', 'shoot 0');
    expect(events.of('game-win')[0].moves).to.equal(2);
    expect(textOf(part(game, 'message'))).to.match(/1\sshot/);
    const shared = new Promise((resolve) => (navigator.share = async (data) => resolve(data)));
    part(game, 'share').click();
    expect((await shared).text).to.contain('🏆 1 shot');
    delete navigator.share;
  });
});
