import { expect } from '@open-wc/testing';
import { findAll, part, spoken, textOf } from '../../support/elements.js';
import { press } from '../../support/input.js';
import { PAIRS, start } from './support.js';

async function focused(attributes) {
  const started = await start(attributes);
  part(started.game, 'board').focus();
  return started;
}

async function heard(game, ...keys) {
  await press(...keys);
  return spoken(game);
}

describe('<bubble-grid> by keyboard', () => {
  it('is won without keys too, by the buttons that a screen reader on a phone finds', async () => {
    const { game, events } = await start(PAIRS);
    function activate(name) {
      findAll(game, 'button')
        .find((button) => textOf(button) === name)
        .click();
      return spoken(game);
    }
    expect(await activate('Read the next row')).to.contain('Row 1');
    for (const [name, wanted] of [
      ['Aim left', '2 blue'],
      ['Aim right', '2 red'],
    ]) {
      for (let tries = 0; !(await activate(name)).includes(wanted); tries++) {
        expect(tries).to.be.below(12);
      }
      await activate('Play the bubble');
    }
    expect(events.of('game-win')).to.have.length(1);
  });

  it('is won by what is spoken alone', async () => {
    const { game, events } = await focused(PAIRS);
    for (const [key, wanted] of [
      ['ArrowDown', '2 blue'],
      ['ArrowUp', '2 red'],
    ]) {
      for (let tries = 0; !(await heard(game, key)).includes(wanted); tries++) {
        expect(tries).to.be.below(12);
      }
      await press('Enter');
    }
    expect(events.of('game-win')).to.have.length(1);
    expect(await spoken(game))
      .to.contain('3 bubbles pop.')
      .and.contain('You won!');
  });

  it('is won in place mode, where the arrows stop at the edges and a taken cell says so', async () => {
    const { game, moves } = await focused('mode="place" layout="00......" queue="0"');
    expect(await heard(game, 'ArrowLeft', 'ArrowUp', 'Enter')).to.equal('Row 1, column 1: blue.');
    expect(await heard(game, 'ArrowDown')).to.equal('Row 2, column 1: free. Touches 2 blue.');
    await press(' ');
    expect(moves()).to.deep.equal(['place 2,1']);
    expect(game.status).to.equal('won');
  });

  it('turns by two degrees, or by a tenth with Shift', async () => {
    const { moves } = await focused(PAIRS);
    await press('ArrowLeft', 'ArrowLeft', 'Shift+ArrowRight', ' ');
    expect(moves()).to.deep.equal(['shoot -3.9']);
  });

  it('steps through each cell that a shot can reach, and lands in the one that it named', async () => {
    const { game, events } = await focused('layout="0123" rows="4" queue="5"');
    await press('ArrowDown', 'ArrowDown', 'ArrowDown');
    expect(await spoken(game)).to.equal('Lands in row 2, column 1. Touches 1 blue, 1 green.');
    expect(await heard(game, 'ArrowUp')).to.contain('row 2, column 2.');
    expect(await heard(game, 'ArrowUp', 'ArrowUp')).to.contain('row 2, column 3.');
    await press('Enter');
    expect(events.of('bubble-place')[0]).to.include({ row: 2, column: 3 });
  });

  it('reads the board row by row, also once the game is over', async () => {
    const { game } = await focused(PAIRS);
    expect(await heard(game, 'PageDown')).to.equal('Row 1: 2 blue, 4 free, 2 red.');
    expect(await heard(game, 'PageDown')).to.equal('Row 2, indented: 1 yellow, 6 free.');
    await game.end();
    expect(await heard(game, 'PageUp')).to.equal('Row 1: 2 blue, 4 free, 2 red.');
  });

  it('says what is loaded and how much room is left, on focus and on request', async () => {
    const { game } = await focused(PAIRS);
    const room = '10 rows to spare. The bubbles come down after 6 more misses.';
    expect(await spoken(game)).to.equal(`Loaded: blue. Next: red. ${room}`);
    expect(await heard(game, 's')).to.equal('Loaded: red. Next: blue.');
    expect(await heard(game, 'l')).to.equal(`Loaded: red. Next: blue. ${room}`);
  });

  it('warns of the ceiling, and says when it drops', async () => {
    const { game } = await focused(`${PAIRS} pressure="2"`);
    expect(await heard(game, 'Enter')).to.equal(
      'Row 1, column 4: blue. The bubbles come down after 1 more miss. Loaded: red. Next: blue.',
    );
    expect(await heard(game, 'Enter')).to.contain('The ceiling drops.');
  });

  for (const mode of ['levels', 'place']) {
    it(`plays a hint with Enter in ${mode}`, async () => {
      const { game, moves } = await focused(`layout="......44" queue="4" mode="${mode}"`);
      const { move } = await game.hint();
      await press('Enter');
      expect(moves()).to.deep.equal([move]);
    });
  }

  it('is one tab stop, keeps its keys from the page, and lets others through', async () => {
    const { game } = await focused(PAIRS);
    const leaked = [];
    game.parentElement.addEventListener('keydown', ({ key }) => leaked.push(key));
    await press('ArrowLeft', 'ArrowUp', 'PageDown', ' ', 's', 'x');
    await game.end();
    await press(' ');
    expect(leaked).to.deep.equal(['x']);
    expect(findAll(game, '.stage *').filter(({ tabIndex }) => tabIndex >= 0)).to.have.length(1);
  });
});
