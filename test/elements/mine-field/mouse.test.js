import { expect } from '@open-wc/testing';
import { resetMouse, sendKeys } from '@web/test-runner-commands';
import { find, listen, mount, part, play, until } from '../../support/elements.js';
import { mouse } from '../../support/input.js';
import { gestureFor } from './driver.js';
import { cell, expectView, field, movesOf, placesOf } from './field.js';

describe('<mine-field> with a mouse', () => {
  afterEach(() => resetMouse());

  it('is won by clicks, with one game-win', async () => {
    const game = await field();
    const events = listen(game);
    for (const place of [cell(game, 1, 4), cell(game, 3, 1)]) await mouse.click(place);
    await expectView(game, 'F100/1111/001F');
    expect(movesOf(events)).to.deep.equal(['open 1,4', 'open 3,1']);
    expect(events.of('game-win')).to.have.length(1);
  });

  it('lays the mines around a first click anywhere', async () => {
    const game = await mount('<mine-field difficulty="intermediate"></mine-field>');
    await mouse.click(cell(game, 2, 15));
    await until(() => game.status === 'playing');
    expect(placesOf(game, 'count-0')).to.include('2,15');
    await expectView(game, game.state.view.join('/'));
  });

  it('flags with the right button, and never opens a flagged cell', async () => {
    const game = await field();
    await mouse.click(cell(game, 1, 1), 'right');
    await mouse.click(cell(game, 1, 1));
    await expectView(game, 'F###/#1##/####');
    await mouse.click(cell(game, 1, 1), 'right');
    await expectView(game, '####/#1##/####');
  });

  it('goes from flag to question mark to covered with marks on', async () => {
    const game = await field('marks="on"');
    for (const symbol of 'F?#') {
      await mouse.click(cell(game, 1, 1), 'right');
      await expectView(game, `${symbol}###/#1##/####`);
    }
  });

  it('flags with a click in flag mode', async () => {
    const game = await field();
    await mouse.click(part(game, 'flag-mode'));
    await mouse.click(cell(game, 1, 1));
    await expectView(game, 'F###/#1##/####');
    expect(part(game, 'flag-mode').getAttribute('aria-pressed')).to.equal('true');
  });

  const HABITS = {
    'a click': '+left -left',
    'a middle click': '+middle -middle',
    'both buttons, left first and last': '+left +right -right -left',
    'both buttons, left first both times': '+left +right -left -right',
    'both buttons, right first and last': '+right +left -left -right',
    'both buttons, right first both times': '+right +left -right -left',
  };
  for (const [habit, steps] of Object.entries(HABITS)) {
    it(`chords by ${habit}, and leaves no cell pressed`, async () => {
      const game = await field('', 'F.../.o../...x/x.x.');
      const events = listen(game);
      await mouse.move(cell(game, 2, 2));
      for (const step of steps.split(' ')) {
        await mouse[step[0] === '+' ? 'down' : 'up'](step.slice(1));
      }
      expect(movesOf(events)).to.deep.equal(['chord 2,2']);
      expect(placesOf(game, 'pressed')).to.deep.equal([]);
    });
  }

  it('flags, slides to the number and chords without letting go of the right button', async () => {
    const game = await field();
    await mouse.move(cell(game, 1, 1));
    await mouse.down('right');
    await mouse.move(cell(game, 2, 2));
    await mouse.down();
    await mouse.up();
    await mouse.up('right');
    await expectView(game, 'F100/1111/001F');
  });

  it('neither opens nor flags a covered cell with both buttons or with Shift', async () => {
    const game = await field();
    await mouse.move(cell(game, 1, 1));
    for (const button of ['left', 'right']) await mouse.down(button);
    for (const button of ['right', 'left']) await mouse.up(button);
    await sendKeys({ down: 'Shift' });
    await mouse.click(cell(game, 1, 1));
    await sendKeys({ up: 'Shift' });
    await expectView(game, '####/#1##/####');
  });

  it('shows which cells a chord would open, and opens none without the flags', async () => {
    const game = await field('', 'x.../o.../...x');
    await mouse.move(cell(game, 2, 1));
    await mouse.down();
    expect(placesOf(game, 'pressed')).to.deep.equal(['1,1', '1,2', '2,2', '3,1', '3,2']);
    await mouse.up();
    expect(placesOf(game, 'pressed')).to.deep.equal([]);
    await expectView(game, '####/1###/####');
  });

  it('opens the cell where the button is released, and none off the board', async () => {
    const game = await field();
    await mouse.move(cell(game, 1, 1));
    await mouse.down();
    await mouse.move([2, 2]);
    await until(() => !placesOf(game, 'pressed').length);
    await mouse.up();
    await mouse.move(cell(game, 1, 1));
    await mouse.down();
    await mouse.move(cell(game, 1, 2));
    await mouse.up();
    await expectView(game, '#1##/#1##/####');
  });

  it('opens a cell after a drag off the board and back, but not after a release out there', async () => {
    const game = await field();
    const outside = part(game, 'note');
    await mouse.move(cell(game, 1, 1));
    await mouse.down();
    await mouse.move(outside);
    await mouse.up();
    await mouse.down();
    await mouse.move(cell(game, 1, 1));
    await mouse.up();
    await expectView(game, '####/#1##/####');
    getSelection().removeAllRanges();

    await mouse.move(cell(game, 1, 2));
    await mouse.down();
    await mouse.move(outside);
    await mouse.move(cell(game, 1, 2));
    await mouse.up();
    await expectView(game, '#1##/#1##/####');
  });

  it('takes no move after a loss', async () => {
    const game = await field();
    await play(game, 'open 1,1');
    await mouse.click(cell(game, 1, 4));
    await expectView(game, '*###/#1##/###*');
  });

  it('lands true in a scaled ancestor, and after being moved in the page', async () => {
    const game = await field();
    const slide = game.parentElement.appendChild(document.createElement('div'));
    slide.style.transform = 'scale(0.6)';
    slide.append(game);
    const { click, button } = gestureFor(game, 'flag 3,4');
    await mouse.click(click, button);
    await expectView(game, '####/#1##/###F');
  });

  it('takes a click that comes from an assistive tool', async () => {
    const game = await field();
    await mouse.click(cell(game, 1, 1), 'right');
    cell(game, 1, 2).click();
    await expectView(game, 'F1##/#1##/####');
  });

  it("takes a screen reader's click, whose pointer has no button down", async () => {
    const game = await field();
    for (const type of ['pointerdown', 'pointerup', 'click']) {
      const init = { bubbles: true, pointerType: 'mouse', detail: 1 };
      cell(game, 1, 2).dispatchEvent(new PointerEvent(type, init));
    }
    await expectView(game, '#1##/#1##/####');
  });

  it('has a face in the classic theme, which follows the game and starts another', async () => {
    const game = await field('theme="classic"');
    const face = () => find(game, '[part~=face] path').getAttribute('d');
    const faces = [face()];
    await mouse.move(cell(game, 1, 1));
    await mouse.down();
    faces.push(face());
    await mouse.up();
    faces.push(face());
    expect(new Set(faces).size).to.equal(3);
    await mouse.click(part(game, 'face'));
    await expectView(game, '####/#1##/####');
    expect(face()).to.equal(faces[0]);
  });
});
