import { expect, nextFrame } from '@open-wc/testing';
import { loadGame } from '../../../src/engine/index.ts';
import { find, listen, play, settled, spoken } from '../../support/elements.js';
import { drag, finger, mouse, pointOf, press } from '../../support/input.js';
import { gestureFor } from './driver.js';
import {
  box,
  card,
  CHOICES,
  column,
  expectDrawn,
  held,
  layoutOf,
  open,
  pile,
  SORTED,
  sortedMove,
  spot,
  targets,
  top,
} from './tables.js';

async function perform(game, pointer, move) {
  const { click, from, to } = gestureFor(game, move);
  if (!click) await drag(pointer, from, to, 1);
  else await (pointer === mouse ? mouse.click(click) : finger.tap(click));
  await game.updateComplete;
}

async function lift(from, to) {
  await mouse.move(from);
  await mouse.down();
  await mouse.move(to);
}

/** A point some card widths to the right of a spot's centre. */
function beside(element, widths) {
  const [x, y] = pointOf(element);
  return [x + widths * box(element).width, y];
}

describe('dragging cards', () => {
  for (const [name, pointer] of Object.entries({ mouse, finger })) {
    it(`wins a game by ${name}, with one game-win`, async () => {
      const game = await open(SORTED, 'draw="1"');
      const events = listen(game);
      for (let moves = 1; moves <= 76; moves++) {
        const move = sortedMove(game);
        await perform(game, pointer, move);
        expect(events.of('game-move'), move).to.have.length(moves);
      }
      expect(events.of('game-win').map(({ moves }) => moves)).to.deep.equal([76]);
      await expectDrawn(game);
    });
  }

  it('carries a run, a card from the waste, and one back from a foundation', async () => {
    const game = await open(CHOICES, 'draw="3"');
    for (const move of ['t1-t2', 't2-t4', 'draw', 'w-t4', 't6-f3'])
      await perform(game, mouse, move);
    expect(column(game, 4)).to.equal('9D 8S 7H 6S');
    expect(game.state.foundations[2]).to.deep.equal(['AS']);

    const other = await open(layoutOf({ columns: ['AS', '2H'] }));
    other.scrollIntoView();
    for (const move of ['t1-f', 'f1-t2']) await perform(other, mouse, move);
    expect(column(other, 2)).to.equal('2H AS');
  });

  it('keeps the grab offset and lights the legal piles, in a scaled page too', async () => {
    const game = await open(CHOICES);
    game.parentElement.style.cssText = 'transform: scale(0.6); transform-origin: 0 0';
    const [x, y] = pointOf(spot(game, '7H'));
    await lift([x + 15, y - 20], [x + 215, y + 130]);
    await settled(game);
    const [nowX, nowY] = pointOf(card(game, '7H'));
    expect(nowX).to.be.closeTo(x + 200, 2);
    expect(nowY).to.be.closeTo(y + 150, 2);
    expect(targets(game)).to.deep.equal(['t2', 't3']);
    await mouse.up();
  });

  it('lands on the legal pile that the card overlaps most, wherever the pointer is', async () => {
    const game = await open(CHOICES);
    await drag(mouse, beside(spot(game, '7H'), -0.45), beside(spot(game, '8S'), 0.3));
    expect(column(game, 3)).to.equal('8C 7H');
    await game.undo();
    await game.updateComplete;
    await drag(mouse, spot(game, '7H'), beside(spot(game, '8C'), 0.8));
    expect(column(game, 3)).to.equal('8C 7H');
  });

  it('sends back a miss, and a card that is let go near its own pile', async () => {
    const game = await open(CHOICES);
    await drag(mouse, spot(game, '7H'), spot(game, 'KD'));
    await drag(mouse, spot(game, '7H'), beside(spot(game, '7H'), 0.3));
    await expectDrawn(game);
    await settled(game);
    expect(game.status).to.equal('ready');
    expect(pointOf(card(game, '7H'))).to.deep.equal(pointOf(spot(game, '7H')));
  });

  it('drags a card that is still being drawn', async () => {
    const game = await open(CHOICES);
    await play(game, 't1-t2', 't2-t4', 'draw');
    await nextFrame();
    await nextFrame();
    game.shadowRoot.getAnimations().forEach((animation) => animation.updatePlaybackRate(0.01));
    await perform(game, mouse, 'w-t4');
    expect(column(game, 4)).to.equal('9D 8S 7H 6S');
  });

  const interruptions = {
    'a cancelled pointer': (game, pointerId) =>
      spot(game, '7H').dispatchEvent(
        new PointerEvent('pointercancel', { pointerId, bubbles: true }),
      ),
    Escape: () => press('Escape'),
    'an undo': (game) => game.undo(),
    'a pause': (game) =>
      game
        .pause()
        .then(nextFrame)
        .then(() => game.resume()),
    'a move in the page': (game) => game.parentElement.append(game),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`returns the cards after ${name}, and the release plays nothing`, async () => {
      const game = await open(CHOICES);
      await play(game, 'draw');
      let pointerId;
      game.addEventListener('pointerdown', (event) => ({ pointerId } = event), true);
      await lift(spot(game, '7H'), spot(game, '8S'));
      expect(held(game)).to.deep.equal(['7H']);
      await interrupt(game, pointerId);
      await mouse.up();
      await expectDrawn(game);
      expect([column(game, 1), held(game), targets(game)]).to.deep.equal(['7H', [], []]);
    });
  }

  it('captures touch only on a card that can be picked up', async () => {
    const game = await open(CHOICES);
    const captures = (element) => getComputedStyle(element).touchAction === 'none';
    expect(captures(spot(game, '7H'))).to.equal(true);
    const others = [find(game, '.table'), top(game, 'stock'), pile(game, 't7').children[1]];
    expect(others.some(captures)).to.equal(false);
    const [x, y] = pointOf(top(game, 'stock'));
    await drag(finger, [x, y], [x, y + 300]);
    expect(game.status).to.equal('ready');
  });
});

describe('tapping cards', () => {
  it('sends a card with one place straight there', async () => {
    const game = await open(CHOICES);
    await finger.tap(spot(game, '9D'));
    await finger.tap(spot(game, 'AS'));
    expect(column(game, 5)).to.equal('TS 9D');
    expect(game.state.foundations[0]).to.deep.equal(['AS']);
  });

  it('plays a card to its best place, and then to each next one, as one move', async () => {
    const game = await open(layoutOf({ columns: ['AH', '2S', '2C'] }));
    const [start, events] = [game.state, listen(game)];
    const places = [];
    for (let taps = 0; taps < 4; taps++) {
      await finger.tap(spot(game, 'AH'));
      await expectDrawn(game);
      places.push(card(game, 'AH').closest('.pile').dataset.pile);
    }
    expect(places).to.deep.equal(['f1', 't2', 't3', 'f1']);
    expect(
      events
        .of('game-move')
        .slice(0, 3)
        .map(({ kind, move }) => `${kind} ${move}`),
    ).to.deep.equal(['play t1-f1', 'undo t1-f1', 'play t1-t2']);
    expect((await loadGame(await game.save())).result).to.include({ moves: 1, undos: 0 });
    await game.undo();
    expect(game.state).to.deep.equal(start);
  });

  it('replaces a move along with the cards that went up after it', async () => {
    const layout = 't1: (JS) QH; t2: (KD) KS; t3: (QS) KC; stock: JH KH; foundations: TH TS QD QC';
    const game = await open(layout, 'autoplay="safe"');
    for (const expected of ['t2', 't3']) {
      await mouse.click(spot(game, 'QH'));
      await expectDrawn(game);
      expect(card(game, 'QH').closest('.pile').dataset.pile).to.equal(expected);
    }
    const { result } = await loadGame(await game.save());
    expect([result.moves, result.undos, game.state.foundations[1].at(-1)]).to.deep.equal([
      2,
      0,
      'JS',
    ]);
  });

  it('makes a new move of a tap that comes after another move', async () => {
    const game = await open(CHOICES);
    await finger.tap(spot(game, '7H'));
    expect(await spoken(game)).to.include('Tap the card again');
    await play(game, 'draw');
    await finger.tap(spot(game, '7H'));
    await game.undo();
    expect([column(game, 2), game.state.stock]).to.deep.equal(['8S 7H', 21]);
  });

  it('lets a click with no press, as from a screen reader, choose the place', async () => {
    const game = await open(CHOICES);
    spot(game, '7H').click();
    await game.updateComplete;
    expect([held(game), targets(game)]).to.deep.equal([['7H'], ['t2', 't3']]);
    spot(game, '8C').click();
    expect(column(game, 3)).to.equal('8C 7H');
  });

  it('takes the best of several places on a double click', async () => {
    const game = await open(CHOICES);
    const point = pointOf(spot(game, '7H'));
    await mouse.click(point);
    await mouse.click(point);
    expect(column(game, 2)).to.equal('8S 7H');
  });

  it('plays nothing when a card is in hand and the next tap is on a wrong target', async () => {
    const game = await open(CHOICES);
    spot(game, '7H').click();
    await mouse.click(spot(game, '9D'));
    expect([game.status, held(game)]).to.deep.equal(['ready', ['9D']]);
  });

  it('never plays two cards on a double click, but draws twice', async () => {
    const game = await open(CHOICES);
    // Real clicks cannot be relied on to come quickly enough on a busy machine.
    for (const name of ['t6', 'stock']) {
      for (const detail of [1, 2]) {
        top(game, name).dispatchEvent(new MouseEvent('click', { detail, bubbles: true }));
        await game.updateComplete;
      }
    }
    expect([column(game, 6), game.state.waste.length]).to.deep.equal(['2S', 6]);
  });

  it('takes a card off a foundation only on a second tap', async () => {
    const game = await open(layoutOf({ columns: ['AS', '2H', 'KH', 'KD', 'QH', 'QD', 'JH'] }));
    await play(game, 't1-f');
    await mouse.click(top(game, 'f1'));
    expect(column(game, 2)).to.equal('2H');
    await mouse.click(top(game, 'f1'));
    expect(column(game, 2)).to.equal('2H AS');
  });

  it('takes a tap where a card belongs while that card is still in flight', async () => {
    const game = await open(CHOICES);
    await play(game, 't1-t2');
    await nextFrame();
    await nextFrame();
    game.shadowRoot.getAnimations().forEach((animation) => animation.pause());
    await mouse.click(spot(game, '7H'));
    expect(column(game, 3)).to.equal('8C 7H');
  });

  it('leaves an uncovered card for a click with flip="manual"', async () => {
    const game = await open(CHOICES, 'flip="manual"');
    await play(game, 't6-f');
    expect(card(game, '2S')).to.equal(null);
    await perform(game, mouse, 'flip t6');
    expect(column(game, 6)).to.equal('2S');
  });
});
