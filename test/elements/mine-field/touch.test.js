import { expect } from '@open-wc/testing';
import { find, isFirefox, listen, part, until } from '../../support/elements.js';
import { drag, finger, pointOf } from '../../support/input.js';
import { cell, expectView, field, movesOf, placesOf } from './field.js';
import { fakeLongPress } from './long-press.js';

/** Plays out a phone's own sequence of events, which no desktop browser sends. */
function send(target, ...types) {
  const init = {
    bubbles: true,
    cancelable: true,
    pointerType: 'touch',
    isPrimary: true,
    detail: 1,
  };
  return types.map((type) => target.dispatchEvent(new PointerEvent(type, init)));
}

describe('<mine-field> by touch', () => {
  const passLongPress = fakeLongPress();
  afterEach(() => scrollTo(0, 0));

  it('is won by taps', async () => {
    const game = await field();
    const events = listen(game);
    await finger.tap(cell(game, 1, 4));
    await until(() => game.status === 'playing');
    await finger.tap(cell(game, 3, 1));
    await until(() => game.status === 'won');
    expect(movesOf(events)).to.deep.equal(['open 1,4', 'open 3,1']);
  });

  it('flags once on a long press', async () => {
    const game = await field();
    const events = listen(game);
    await finger.down(cell(game, 1, 1));
    await until(() => find(game, '.hold'));
    passLongPress();
    await until(() => events.length);
    passLongPress();
    await finger.up();
    await expectView(game, 'F###/#1##/####');
    expect(movesOf(events)).to.deep.equal(['flag 1,1']);
  });

  it('flags on a long press that drifts, and opens nothing if it strays', async () => {
    for (const [drift, view] of [
      [13, 'F###/#1##/####'],
      [24, '####/#1##/####'],
    ]) {
      const game = await field();
      const [clientX, clientY] = pointOf(cell(game, 1, 1));
      const init = { bubbles: true, pointerType: 'touch', isPrimary: true, clientY };
      cell(game, 1, 1).dispatchEvent(new PointerEvent('pointerdown', { ...init, clientX }));
      cell(game, 1, 1).dispatchEvent(
        new PointerEvent('pointermove', { ...init, clientX: clientX + drift }),
      );
      passLongPress();
      send(cell(game, 1, 1), 'pointerup', 'click');
      await expectView(game, view);
    }
  });

  it('shows the progress of a long press around the finger', async () => {
    const game = await field();
    game.parentElement.style.scale = 0.7;
    send(cell(game, 2, 3), 'pointerdown');
    const [x, y] = pointOf(find(game, '.hold'));
    const [cellX, cellY] = pointOf(cell(game, 2, 3));
    expect(Math.hypot(x - cellX, y - cellY)).to.be.below(2);
    expect(find(game, '.hold').getAnimations()).to.have.length(1);
    send(cell(game, 2, 3), 'pointerup');
    expect(find(game, '.hold')).to.equal(null);
  });

  it('flags once when Android sends contextmenu early', async () => {
    const game = await field();
    const [, menuOpens] = send(cell(game, 1, 1), 'pointerdown', 'contextmenu');
    passLongPress();
    send(cell(game, 1, 1), 'pointerup');
    expect(menuOpens).to.equal(false);
    await expectView(game, 'F###/#1##/####');
  });

  it('flags once when Android sends contextmenu late', async () => {
    const game = await field();
    send(cell(game, 1, 1), 'pointerdown');
    passLongPress();
    await until(() => game.status === 'playing');
    send(cell(game, 1, 1), 'contextmenu', 'pointerup');
    await expectView(game, 'F###/#1##/####');
  });

  it('does not open a cell when iOS clicks after the long press that unflagged it', async () => {
    const game = await field('', 'F.../.o../...x');
    send(cell(game, 1, 1), 'pointerdown');
    passLongPress();
    await until(() => game.status === 'playing');
    send(cell(game, 1, 1), 'pointerup', 'click');
    await expectView(game, '####/#1##/####');
  });

  it('drops a long press when the page starts to scroll, or the game is removed', async () => {
    const [scrolled, removed] = [await field(), await field()];
    send(cell(scrolled, 1, 1), 'pointerdown', 'pointercancel');
    send(cell(removed, 1, 1), 'pointerdown');
    removed.remove();
    passLongPress();
    for (const game of [scrolled, removed]) {
      expect(game.status).to.equal('ready');
      expect(placesOf(game, 'pressed')).to.deep.equal([]);
    }
  });

  it('lets a swipe scroll the page, and makes no move', async function () {
    // Firefox's driver sends touches that do not scroll.
    if (isFirefox) this.skip();
    const game = await field();
    game.style.marginBottom = '3000px';
    await drag(finger, cell(game, 3, 1), [400, 5]);
    await until(() => scrollY > 0);
    passLongPress();
    expect(game.status).to.equal('ready');
  });

  it('flags on a tap and opens on a long press in flag mode, and still chords', async () => {
    const game = await field('', 'x.../.o../...x/x.x.');
    const events = listen(game);
    part(game, 'flag-mode').click();
    send(cell(game, 1, 1), 'pointerdown', 'pointerup', 'click');
    send(cell(game, 1, 2), 'pointerdown', 'contextmenu', 'pointerup');
    send(cell(game, 2, 2), 'pointerdown', 'pointerup', 'click');
    expect(movesOf(events)).to.deep.equal(['flag 1,1', 'open 1,2', 'chord 2,2']);
  });
});
