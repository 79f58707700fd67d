import { expect } from '@open-wc/testing';
import { mineProbabilities } from '../../../src/engine/mines/probabilities.ts';
import { listen, mount, part, play, spoken, textOf, until } from '../../support/elements.js';
import { mouse } from '../../support/input.js';
import { cell, field, placesOf } from './field.js';

async function hintOf(game) {
  await game.hint();
  await game.updateComplete;
  return noteOf(game);
}

const noteOf = (game) => textOf(part(game, 'note').querySelector('p'));
const lettersOf = (game) =>
  placesOf(game, 'lettered').map(
    (place) => `${place}=${cell(game, ...place.split(',')).textContent}`,
  );

async function turnPage(game) {
  await mouse.click(part(game, 'note').querySelector('button'));
  await game.updateComplete;
  return noteOf(game);
}

describe('<mine-field> hints', () => {
  it('highlight the cell, its clues and their mines until the next move', async () => {
    const game = await field('', 'oxo..x');
    const sentence = 'Row 1, column 4 is safe: the circled 1 has all its mines elsewhere.';
    expect(await hintOf(game)).to.equal(sentence);
    expect(await spoken(game)).to.equal(`${sentence} circled: row 1, column 3.`);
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

  it('go through a 1-2-1 a step at a time, with shapes and letters that are spoken too', async () => {
    const game = await field('', 'xTx/121/000');
    const events = listen(game);
    const answer = await hintOf(game);
    expect(await turnPage(game)).to.equal(
      'Step 1 of 2. This is the 1-2 pattern. With what is underlined, it makes a 1-2-1. ' +
        'The A cells touch the circled 1, so together they hold one mine at most. ' +
        'The boxed 2 needs 2 mines, and outside A it has only B left. So B is a mine.',
    );
    expect(lettersOf(game)).to.deep.equal(['1,1=B', '1,2=A', '1,3=A']);
    expect([placesOf(game, 'circled'), placesOf(game, 'boxed')]).to.deep.equal([['2,3'], ['2,2']]);
    expect(await spoken(game)).to.include('B: row 1, column 1. boxed: row 2, column 2.');
    expect(await spoken(game)).to.include('underlined: row 2, column 1.');
    expect(cell(game, 2, 2).getAttribute('aria-label')).to.equal('2, boxed');

    expect(await turnPage(game)).to.include('touches a known mine, which is all it needs');
    expect([placesOf(game, 'deduced'), placesOf(game, 'hinted')]).to.deep.equal([['1,1'], ['1,2']]);
    expect(await turnPage(game)).to.equal(answer);
    await play(game, 'open 1,2');
    expect(lettersOf(game)).to.deep.equal([]);
    expect(events.of('game-win')[0].hints).to.equal(1);
  });

  it('use the numbers and the cells that the author has marked', async () => {
    for (const [marks, place] of [
      ['', '1,1'],
      ['highlight="2,3 2,4"', '1,5'],
      ['labels="1,3=C"', '1,3'],
    ]) {
      const game = await field(marks, 'TxTxT/ooooo');
      await until(() => !marks || placesOf(game, 'ringed')[0] || placesOf(game, 'labelled')[0]);
      await hintOf(game);
      expect(placesOf(game, 'hinted'), marks).to.deep.equal([place]);
    }
  });

  it('never cover a cell, however long a step is', async () => {
    const game = await field('style="width: 280px"', 'xTx/121/000');
    await hintOf(game);
    await turnPage(game);
    const { top, height } = part(game, 'note').getBoundingClientRect();
    expect(height).to.be.above(80);
    expect(top).to.be.at.least(part(game, 'board').getBoundingClientRect().bottom - 1);
  });

  it('say at each step that a mine is only supposed, until the clash', async () => {
    const game = await field('', 'x.x./.oo./xo../...x');
    await hintOf(game);
    expect(await turnPage(game)).to.include('Suppose that A were a mine');
    expect(await turnPage(game)).to.include('Still supposing a mine at row 1, column 4:');
    expect(placesOf(game, 'supposed')).to.include.members(placesOf(game, 'cleared'));
    await turnPage(game);
    expect(cell(game, 1, 4).getAttribute('aria-label')).to.equal('covered, supposed mine');
    expect(await turnPage(game)).to.match(/too many mines.* So row 1, column 4 is safe\.$/);
  });

  it('add up the groups of cells that use up the mines', async () => {
    const game = await field('', '...../...../.oxxo/..o.x');
    await hintOf(game);
    await turnPage(game);
    await turnPage(game);
    expect(await turnPage(game)).to.include(
      'Mines on this board: 3. Accounted for: 1 (A) + 2 (B).',
    );
  });

  it('explain a deduction from the number of mines as such', async () => {
    const game = await field('', 'xo..');
    expect(await hintOf(game)).to.equal(
      'Row 1, column 4 is safe: the number of mines leaves none to spare for it.',
    );
  });

  it('give the chance of a guess', async () => {
    expect(await hintOf(await field('', 'x./..'))).to.include('its chance of a mine is 25%');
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
