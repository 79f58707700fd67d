import { expect } from '@open-wc/testing';
import { find, part, until } from '../../support/elements.js';
import { drag, finger, mouse, pointOf } from '../../support/input.js';
import { cell, expectDrawn, followHints, PAIRS, pointFor, start } from './support.js';

describe('<bubble-grid> by mouse', () => {
  it('is won by clicks, with one game-win', async () => {
    const { game, events } = await start('level="2"');
    await followHints(game, (move) => mouse.click(pointFor(game, move)));
    expect(events.of('game-win')).to.have.length(1);
    await expectDrawn(game);
  });

  it('lands where the full guide said it would', async () => {
    const { game, events } = await start('layout="01234567" queue="0" guide="full"');
    const point = pointFor(game, 'shoot 52');
    await mouse.move(point);
    await until(() => find(game, '.full polyline').points.length === 4);
    const [x, y] = pointOf(find(game, '.full circle'));
    await mouse.click(point);
    await expectDrawn(game);
    const [{ row, column }] = events.of('bubble-place');
    const [landedX, landedY] = pointOf(cell(game, row, column));
    expect(Math.hypot(x - landedX, y - landedY)).to.be.below(3);
  });

  it('swaps at a click on the launcher or the next bubble, unless swap is off', async () => {
    const { game, moves } = await start(PAIRS);
    await mouse.click(part(game, 'launcher'));
    await mouse.click(part(game, 'next'));
    expect(moves()).to.deep.equal(['swap', 'swap']);
    game.swap = 'off';
    await game.updateComplete;
    await mouse.click(part(game, 'launcher'));
    expect(moves()).to.have.length(2);
  });

  it('swaps at a click on the top of the launcher, which lies over the field', async () => {
    const { game, moves } = await start(PAIRS);
    const [x, y] = pointOf(part(game, 'launcher'));
    await mouse.click([x, y - 15]);
    expect(moves()).to.deep.equal(['swap']);
  });

  it('shoots once for a drag from the launcher, and not at all for other buttons or the deck', async () => {
    const { game, moves } = await start(PAIRS);
    await mouse.click(cell(game, 5, 4), 'middle');
    await mouse.click(part(game, 'gauge'));
    await drag(mouse, part(game, 'launcher'), pointFor(game, 'shoot 5'));
    expect(moves()).to.deep.equal(['shoot 5']);
  });

  it('loses none of a run of fast shots', async () => {
    const { game, moves } = await start('mode="endless" seed="fast" pressure="2" rows="20"');
    const shots = [-40, 40, -20, 20, 0, 60].map((degrees) => `shoot ${degrees}`);
    for (const point of shots.map((shot) => pointFor(game, shot))) await mouse.click(point);
    expect(moves()).to.deep.equal(shots);
    await expectDrawn(game);
  });

  it('takes the hinted angle from a click that is nearly on its line', async () => {
    const { game, moves } = await start(`${PAIRS} swap="off"`);
    const { move } = await game.hint();
    await mouse.click(pointFor(game, `shoot ${+move.split(' ')[1] + 1}`));
    expect(moves()).to.deep.equal([move]);
  });

  for (const style of [
    'transform: scale(.6); transform-origin: 0 0',
    'zoom: .7',
    'direction: rtl',
  ]) {
    it(`aims true under ${style}`, async () => {
      const { game, moves } = await start(PAIRS, (tag) => `<div style="${style}">${tag}</div>`);
      await mouse.click(pointFor(game, 'shoot -31.5'));
      expect(moves()).to.deep.equal(['shoot -31.5']);
      await expectDrawn(game);
    });
  }

  it('in place mode carries the bubble, and puts it on the nearest cell only if that is free', async () => {
    const { game, moves } = await start('mode="place" layout="00......" queue="0"');
    const [x, y] = pointOf(cell(game, 1, 3));
    await mouse.move([x + 9, y + 7]);
    await until(() => find(game, '.held'));
    const [heldX, heldY] = pointOf(find(game, '.held'));
    expect(Math.hypot(heldX - x - 9, heldY - y - 7)).to.be.below(2);
    await mouse.click(cell(game, 1, 2));
    await mouse.click([x + 9, y + 7]);
    expect(moves()).to.deep.equal(['place 1,3']);
    expect(game.status).to.equal('won');
  });

  it('takes no move once the game is over', async () => {
    const { game, moves } = await start(`${PAIRS} shots="1"`);
    await mouse.click(pointFor(game, 'shoot 0'));
    await mouse.click(pointFor(game, 'shoot 10'));
    expect(moves()).to.deep.equal(['shoot 0']);
    expect(game.status).to.equal('lost');
  });
});

describe('<bubble-grid> by touch', () => {
  it('is won by dragging from the launcher and letting go', async () => {
    const { game, events } = await start(`${PAIRS} swap="off"`);
    await followHints(game, (move) => drag(finger, part(game, 'launcher'), pointFor(game, move)));
    expect(events.of('game-win')).to.have.length(1);
  });

  it('hides the guide and does not shoot when the finger comes back', async () => {
    const { game, moves } = await start(PAIRS);
    await finger.down(part(game, 'launcher'));
    await finger.move(cell(game, 6, 2));
    await finger.move(part(game, 'launcher'));
    await until(() => getComputedStyle(find(game, '.guides')).opacity === '0');
    await finger.up();
    await until(() => getComputedStyle(find(game, '.guides')).opacity === '1');
    expect(moves()).to.deep.equal([]);
  });

  it('swaps at a tap on the launcher, and shoots at a tap on the field', async () => {
    const { game, moves } = await start(PAIRS);
    await finger.tap(part(game, 'launcher'));
    await until(() => moves().length === 1);
    await finger.tap(pointFor(game, 'shoot 12'));
    await until(() => moves().length === 2);
    expect(moves()).to.deep.equal(['swap', 'shoot 12']);
  });

  it('takes a tap that comes straight after a flick', async () => {
    const { game, moves } = await start(PAIRS);
    await drag(finger, part(game, 'launcher'), pointFor(game, 'shoot 0'), 5);
    await finger.tap(part(game, 'launcher'));
    await until(() => moves().length === 2);
    await drag(finger, part(game, 'launcher'), pointFor(game, 'shoot 5'), 5);
    await finger.tap(pointFor(game, 'shoot -5'));
    await expectDrawn(game);
    expect(moves()).to.deep.equal(['shoot 0', 'swap', 'shoot 5', 'shoot -5']);
  });

  it('places at a tap, and leaves no bubble hanging under the lifted finger', async () => {
    const { game, moves } = await start('mode="place"');
    await finger.tap(cell(game, 4, 5));
    await until(() => moves().length);
    await expectDrawn(game);
    expect(moves()).to.deep.equal(['place 4,5']);
    expect(find(game, '.held')).to.equal(null);
  });

  it('in place mode, once under way, places where a slide ends', async () => {
    const { game, moves } = await start('mode="place"');
    await game.play('place 1,1');
    await drag(finger, cell(game, 10, 3), cell(game, 4, 5));
    expect(moves()).to.deep.equal(['place 1,1', 'place 4,5']);
  });
});
