import { expect } from '@open-wc/testing';
import { mineProbabilities } from '../../../src/engine/mines/probabilities.ts';
import { listen, mount, part, play, spoken, textOf, until } from '../../support/elements.js';
import { cell, field, placesOf } from './field.js';

async function hintOf(game) {
  await game.hint();
  await game.updateComplete;
  return textOf(part(game, 'note'));
}

describe('<mine-field> hints', () => {
  it('highlight the cell, its clues and their mines until the next move', async () => {
    const game = await field('', 'oxo..x');
    const sentence = 'Row 1, column 4 is safe: the 1 beside it has all its mines elsewhere.';
    expect(await hintOf(game)).to.equal(sentence);
    expect(await spoken(game)).to.equal(sentence);
    const roles = () => ['hinted', 'clue', 'deduced'].map((role) => placesOf(game, role));
    expect(roles()).to.deep.equal([['1,4'], ['1,1', '1,3'], ['1,2']]);
    await play(game, 'flag 1,2');
    expect(roles().flat()).to.deep.equal([]);
  });

  it('do not trust a flag', async () => {
    const game = await field('', 'oxo..x');
    await play(game, 'flag 1,4');
    expect(await hintOf(game)).to.match(/^Row 1, column 4 is safe.* Take its flag off first\.$/);
  });

  it('explain a pair of clues', async () => {
    const game = await field('', 'x..x./ooooo');
    expect(await hintOf(game)).to.include('the 1 lacks must be in cells that it shares with the 1');
  });

  it('explain a deduction from the number of mines as such', async () => {
    const game = await field('', 'xo..');
    expect(await hintOf(game)).to.equal(
      'Row 1, column 4 is safe: the number of mines leaves none to spare for it.',
    );
  });

  it('give the chance of a guess', async () => {
    expect(await hintOf(await field('', 'x./..'))).to.include('with a 25% chance of a mine');
  });

  it('say that the first cell is safe', async () => {
    const game = await mount('<mine-field></mine-field>');
    expect(await hintOf(game)).to.include('Row 5, column 5 is safe: the first cell');
  });
});

describe('<mine-field odds="on">', () => {
  const hasOdds = (game) => placesOf(game, 'odds').length > 0;

  it('shows the chance of each covered cell, move by move', async () => {
    const game = await field('odds="on"');
    await until(() => hasOdds(game));
    expect(cell(game, 1, 1).textContent).to.equal('13');
    expect(cell(game, 1, 4).getAttribute('aria-label')).to.equal('covered, 33% chance of a mine');
    await play(game, 'open 1,4');
    const percent = Math.round(mineProbabilities(game.state.view, 2)[2][3] * 100);
    await until(() => cell(game, 3, 4).textContent === `${percent}`);
    expect(placesOf(game, 'odds')).to.deep.equal(placesOf(game, 'covered'));
  });

  it('counts as a hint, and is gone when the game is over', async () => {
    const game = await field('odds="on"');
    const events = listen(game);
    await until(() => hasOdds(game));
    await play(game, 'open 1,1');
    expect(events.of('game-lose')[0].hints).to.equal(1);
    expect(hasOdds(game)).to.equal(false);
  });

  it('comes and goes with the attribute, even if the game is moved meanwhile', async () => {
    const game = await field();
    game.odds = 'on';
    await game.updateComplete;
    game.parentElement.append(game);
    await until(() => hasOdds(game));
    game.odds = null;
    await game.updateComplete;
    expect(hasOdds(game)).to.equal(false);
    expect(cell(game, 1, 1).textContent).to.equal('');
  });

  it('says so when the position is too tangled to count', async () => {
    const symbol = (row, column) => {
      if (row % 2 && column % 2) return 'o';
      return (row * row * 7 + column * column * 13 + row * column * 3 + column) % 11 < 4
        ? 'x'
        : '.';
    };
    const places = [...Array(41).keys()];
    const layout = places.map((row) => places.map((column) => symbol(row, column)).join(''));
    const game = await field('odds="on"', layout.join('/'));
    await until(() => textOf(part(game, 'note')).includes('too tangled'));
    expect(hasOdds(game)).to.equal(false);
  });
});
