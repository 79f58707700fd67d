import { expect } from '@open-wc/testing';
import { find, findAll, listen, mount, play, spoken, until } from '../../support/elements.js';
import { press } from '../../support/input.js';
import { cell, expectView, field, placesOf } from './field.js';

const focused = (game) => game.shadowRoot.activeElement;
const focusedName = (game) => focused(game).getAttribute('aria-label');
const enter = (game) => find(game, '[role=gridcell][tabindex]').focus();

describe('<mine-field> by keyboard and screen reader', () => {
  it('is won by keys alone', async () => {
    const game = await field('controls="none"');
    const events = listen(game);
    await press('Tab', 'Tab', 'ArrowUp', 'ArrowLeft', 'f', 'ArrowDown', 'ArrowRight', 'Enter');
    await expectView(game, 'F100/1111/001F');
    expect(events.of('game-win')).to.have.length(1);
    expect(await spoken(game)).to.include('You won!');
  });

  it('is won by following hints', async () => {
    const game = await mount('<mine-field seed="a" rows="6" columns="6" mines="6"></mine-field>');
    enter(game);
    while (game.status !== 'won') {
      await press('h');
      await until(() => placesOf(game, 'hinted').length);
      await press(' ');
      expect(game.status).not.to.equal('lost');
    }
  });

  it('is a grid with one tab stop', async () => {
    const game = await field();
    enter(game);
    await press('ArrowDown', 'ArrowRight');
    expect(findAll(game, '[role=grid] > [role=row] > [role=gridcell]')).to.have.length(12);
    expect(findAll(game, '[part=board] [tabindex]')).to.deep.equal([cell(game, 3, 3)]);
    expect(cell(game, 2, 2).getAttribute('aria-label')).to.equal('1');
  });

  it('stops at the edges and speaks the position', async () => {
    const game = await mount('<mine-field></mine-field>');
    enter(game);
    const STEPS = [
      ['ArrowUp', 1, 1],
      ['ArrowLeft', 1, 1],
      ['PageDown', 6, 1],
      ['End', 6, 9],
      ['ArrowRight', 6, 9],
      ['Home', 6, 1],
      ['Control+End', 9, 9],
      ['ArrowDown', 9, 9],
      ['PageUp', 4, 9],
      ['Control+Home', 1, 1],
    ];
    for (const [key, row, column] of STEPS) {
      await press(key);
      expect(focusedName(game), key).to.equal(`Row ${row}, column ${column}: covered.`);
    }
  });

  it('keeps the keys that it handles from the page', async () => {
    const game = await field();
    const heard = [];
    game.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
    enter(game);
    await press('ArrowLeft', 'ArrowLeft', 'f', ' ', 'a', 'j', 'x');
    expect(heard).to.deep.equal(['x']);
  });

  it('speaks what each move did', async () => {
    const game = await field();
    const SPEECH = {
      'open 1,2': 'Row 1, column 2: 1.',
      'flag 1,1': 'Row 1, column 1: flag. 1 mine left.',
      'open 1,4': 'Row 1, column 4: empty. 4 cells opened.',
      'open 3,4': 'Row 3, column 4: exploded mine. You hit a mine',
    };
    for (const [move, words] of Object.entries(SPEECH)) {
      await play(game, move);
      expect((await spoken(game)).slice(0, words.length)).to.equal(words);
    }
  });

  it('speaks each number that a move uncovers, and the wrong flags of a loss', async () => {
    const game = await field();
    await play(game, 'open 1,4');
    expect(await spoken(game)).to.equal(
      'Row 1, column 4: empty. 5 cells opened. Row 1, column 2: 1. Row 2, column 3: 1. Row 2, column 4: 1.',
    );
    await play(game, 'flag 3,1', 'open 1,1');
    expect(await spoken(game)).to.include('Row 3, column 1: wrong flag.');
  });

  it('speaks what an undo took back', async () => {
    const game = await field();
    await play(game, 'open 1,4', 'flag 1,1');
    await game.undo();
    expect(await spoken(game)).to.include('Row 1, column 1: covered. 2 mines left.');
    await game.undo();
    expect(await spoken(game)).to.include('Row 1, column 2: covered.');
  });

  it('speaks how many cells of a puzzle are left to find', async () => {
    const game = await field('', 'TxTxT/ooooo');
    await play(game, 'open 1,1');
    expect(await spoken(game)).to.equal('Row 1, column 1: 1. Find the 2 safe cells.');
  });

  it('jumps with J from number to number, past those with nothing left to open', async () => {
    const game = await field('', 'oFo.xo');
    enter(game);
    for (const column of [3, 6, 3]) {
      await press('j');
      expect(focusedName(game)).to.equal(`Row 1, column ${column}: 1.`);
    }
  });

  it('flags with Enter in flag mode', async () => {
    const game = await field();
    find(game, '[part~=flag-mode]').click();
    enter(game);
    await press('ArrowUp', 'ArrowLeft', 'Enter');
    await expectView(game, 'F###/#1##/####');
  });

  it('says why Enter did nothing', async () => {
    const game = await field();
    enter(game);
    await press('Enter');
    expect(await spoken(game)).to.equal('Nothing opened. Flags around: 0, but the number is 1.');
    await press('ArrowUp', 'f', 'Enter');
    expect(await spoken(game)).to.equal('This cell has a flag. Take it off to open the cell.');
  });

  it('starts a new game with F2, and gives a finished time in hundredths', async () => {
    const game = await field();
    await play(game, 'open 1,1');
    expect(await spoken(game)).to.match(/ 00:0\d\.\d\d, /);
    enter(game);
    await press('F2');
    await until(() => game.status === 'ready');
  });

  it('tells what is around a cell', async () => {
    const game = await field('', 'oF./o../..x');
    enter(game);
    await press('a');
    expect(await spoken(game)).to.equal(
      'Flags around: 1. Other covered cells: 1. Row 2, column 2: covered. Row 1, column 2: flag.',
    );
  });

  it('lets a lost board be read', async () => {
    const game = await field();
    await play(game, 'flag 2,1', 'open 1,1');
    enter(game);
    await press('ArrowLeft');
    expect(focusedName(game)).to.equal('Row 2, column 1: wrong flag.');
  });

  it('keeps the focus when the board changes size, and never takes it', async () => {
    const game = await mount('<mine-field></mine-field>');
    await game.hint();
    await game.updateComplete;
    expect(focused(game)).to.equal(null);
    enter(game);
    game.rows = 5;
    await game.updateComplete;
    expect(focused(game) === cell(game, 1, 1)).to.equal(true);
  });

  it('renames its cells when the messages change', async () => {
    const game = await field();
    game.messages = { 'mines.covered': 'coperta', 'mines.cell': '{row}/{column} {content}' };
    await game.updateComplete;
    expect(cell(game, 1, 1).getAttribute('aria-label')).to.equal('coperta');
    expect(cell(game, 2, 2).getAttribute('aria-label')).to.equal('2/2 1');
  });
});
