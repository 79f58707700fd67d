import { expect } from '@open-wc/testing';
import {
  counters,
  expectAccessible,
  find,
  findAll,
  listen,
  mount,
  part,
  play,
  settled,
  textOf,
  THEMES,
  until,
  whenAnimated,
} from '../../support/elements.js';
import { disagreement } from './driver.js';
import { cell, expectView, field, placesOf } from './field.js';

const box = (element) => element.getBoundingClientRect();
const VAST = [...Array(99).fill('.'.repeat(100)), `${'.'.repeat(97)}x.x`].join('/');

describe('<mine-field> shows', () => {
  it('part tokens that a page can style', async () => {
    const game = await mount(`
      <style>
        mine-field::part(cell open count-1) { color: rgb(1, 2, 3) }
        mine-field::part(cell row-3 column-4) { opacity: 0.5 }
        mine-field { --pastimes-tile: rgb(4, 5, 6) }
      </style>
      <mine-field layout="x.../.o../...x"></mine-field>`);
    expect(getComputedStyle(cell(game, 2, 2)).color).to.equal('rgb(1, 2, 3)');
    expect(getComputedStyle(cell(game, 3, 4)).opacity).to.equal('0.5');
    expect(getComputedStyle(cell(game, 3, 4)).backgroundColor).to.equal('rgb(4, 5, 6)');
  });

  it('nothing of hidden mines or targets', async () => {
    const [one, other] = [await field('', 'xT../....'), await field('', '..../.T.x')];
    expect(part(one, 'board').innerHTML).to.equal(part(other, 'board').innerHTML);
  });

  it('every mine, the one hit and wrong flags after a loss, and takes them back', async () => {
    const game = await field('', 'x..F/.o../...x');
    const events = listen(game, 'mine-explode');
    await play(game, 'flag 3,1', 'chord 2,2');
    expect(placesOf(game, 'mine')).to.deep.equal(['1,1', '3,4']);
    expect(placesOf(game, 'exploded')).to.deep.equal(['1,1']);
    expect(placesOf(game, 'wrong')).to.deep.equal(['3,1']);
    expect(events.of('mine-explode')).to.deep.equal([{ game: 'mine-field', row: 1, column: 1 }]);
    await game.undo();
    await expectView(game, '###F/#1##/F###');
  });

  it('the mines left, below zero too', async () => {
    const game = await field();
    expect(counters(game)).to.deep.equal(['Mines 2']);
    await play(game, 'flag 1,1', 'flag 1,2', 'flag 1,3');
    expect(counters(game)).to.deep.equal(['Mines -1']);
  });

  it('the guarantee that holds', async () => {
    const CAPTIONS = {
      '': 'Logic alone',
      'mines="40"': 'opens an area',
      'mines="78"': 'first cell is safe',
      'guarantee="none"': 'no guarantee',
    };
    for (const [attributes, words] of Object.entries(CAPTIONS)) {
      const game = await mount(`<mine-field ${attributes}></mine-field>`);
      expect(textOf(part(game, 'note'))).to.include(words);
    }
  });

  it('how to flag, until the player has planted a flag', async () => {
    const game = await field('', 'F.../.o../...x');
    await play(game, 'open 1,2');
    expect(textOf(part(game, 'note'))).to.equal(
      'Click to open, right-click to flag. Open every safe cell.',
    );
    await play(game, 'flag 3,4');
    expect(textOf(part(game, 'note'))).to.equal('Open every safe cell.');
  });

  it('only the guarantee beside "Back to my game", which leaves little room', async () => {
    const game = await mount('<mine-field difficulty="intermediate"></mine-field>');
    await play(game, 'open 8,8');
    part(game, 'new').click();
    await until(() => find(game, '[part=note] button'));
    expect(textOf(find(game, '[part=note] p'))).to.equal('Logic alone clears this board.');
  });

  it('the goal of a puzzle, which its targets win', async () => {
    const game = await field('', 'xTx.T/ooo..');
    expect(textOf(part(game, 'note'))).to.equal('Find the 2 safe cells.');
    await play(game, 'open 1,2');
    expect(counters(game)).to.deep.equal(['Mines 2', 'To find 1']);
    await play(game, 'open 1,5');
    await until(() => part(game, 'won'));
    expect(textOf(part(game, 'won')))
      .to.include('You won!')
      .and.not.include('3BV');
  });

  it('3BV, speed and efficiency after a win, in the menu alone', async () => {
    const game = await field('', 'x.../..../...x');
    await play(game, 'flag 1,1', 'flag 3,4');
    await until(() => textOf(part(game, 'timer')).includes('00:01'));
    await play(game, 'open 1,4', 'open 3,1');
    await until(() => part(game, 'won'));
    expect(textOf(part(game, 'won'))).not.to.match(/3BV|efficiency/);
    part(game, 'menu').click();
    await until(() => /3BV 2 · \d\.\d\d 3BV\/s · 50% efficiency/.test(textOf(game.shadowRoot)));
  });

  it('every row of a 100×100 cascade', async () => {
    const game = await field('', VAST);
    await play(game, 'open 1,1');
    expect(placesOf(game, 'covered')).to.deep.equal(['100,98', '100,99', '100,100']);
    expect(disagreement(game)).to.equal(null);
    await until(() => !find(game, '.postponed'));
  });
});

describe('<mine-field> size', () => {
  const sized = (style, attributes) =>
    mount(`<div style="${style}"><mine-field ${attributes}></mine-field></div>`);
  const overflow = (game) => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = find(game, '.scroller');
    return [scrollWidth > clientWidth, scrollHeight > clientHeight];
  };

  it('fits 25×25 in 400 px', async () => {
    const game = await sized('width: 400px', 'rows="25" columns="25" mines="100"');
    expect(overflow(game)).to.deep.equal([false, false]);
    expect(box(cell(game, 25, 25)).width).to.be.closeTo(16, 0.05);
    expect(box(cell(game, 25, 25)).right).to.be.at.most(box(game).right);
  });

  it('scrolls sideways once cells reach the least size', async () => {
    const game = await sized('width: 320px; --pastimes-min-cell: 22px', 'difficulty="expert"');
    expect(overflow(game)).to.deep.equal([true, false]);
    expect(box(cell(game, 1, 1)).width).to.be.closeTo(22, 0.05);
  });

  it('scrolls the board, not the page, to what is open and to a hint', async () => {
    const game = await sized('width: 320px', `layout="${'x'.repeat(90)}.xox.o${'x'.repeat(4)}"`);
    const isInSight = (column) => box(cell(game, 1, column)).right < box(game).right;
    await until(() => isInSight(93));
    find(game, '.scroller').scrollLeft = 0;
    await game.hint();
    await game.updateComplete;
    await until(() => isInSight(+part(game, 'hinted').dataset.column));
    expect([scrollX, scrollY]).to.deep.equal([0, 0]);
  });

  for (const theme of ['light', 'classic']) {
    it(`keeps square cells and its height through a game in the ${theme} theme`, async () => {
      const game = await field(`theme="${theme}" odds="on"`);
      const { height } = box(game);
      for (const move of ['flag 1,2', 'open 1,4', 'open 1,1']) {
        await play(game, move);
        await settled(game);
        const sides = findAll(game, '[part~=cell]').flatMap((each) => [
          Math.round(box(each).width),
          Math.round(box(each).height),
        ]);
        expect(new Set(sides).size).to.equal(1);
        expect(box(game).height).to.equal(height);
      }
    });
  }
});

describe('<mine-field> motion', () => {
  const delayOf = (element) => parseFloat(getComputedStyle(element, '::before').animationDelay);

  it('ripples outwards, sets mines off in turn, and leaves nothing behind', async () => {
    const game = await field('', '....x.x.x');
    await whenAnimated(game);
    game.play('open 1,1');
    expect(delayOf(cell(game, 1, 3))).to.be.above(delayOf(cell(game, 1, 2)));
    game.play('open 1,9');
    expect(delayOf(cell(game, 1, 5))).to.be.above(delayOf(cell(game, 1, 7)));
    await until(() => !find(game, '[data-motion], .sky *'));
  });

  it('celebrates a win, and stops at an undo', async () => {
    const game = await field('', '...x');
    await whenAnimated(game);
    await play(game, 'open 1,1');
    await until(() => find(game, '.confetti'));
    await game.undo();
    expect(findAll(game, '[data-motion], .sky *').length).to.equal(0);
  });
});

describe('<mine-field> passes axe', () => {
  for (const theme of THEMES) {
    it(`in every status of the ${theme} theme`, async () => {
      const game = await field(`theme="${theme}"`, 'xxxxx.../xoxox.../xxx.o..x');
      await expectAccessible(game);
      await play(game, 'flag 1,1', 'mark 1,2', 'flag 1,8', 'open 2,6');
      game.odds = 'on';
      await game.hint();
      await until(() => placesOf(game, 'odds').length);
      await expectAccessible(game);
      await game.pause();
      await expectAccessible(game);
      await game.resume();
      await play(game, 'open 1,3');
      await expectAccessible(game);
      game.layout = '..x';
      await play(game, 'open 1,1');
      await expectAccessible(game);
    });
  }

  it('with the smallest cells, on a board that scrolls', async () => {
    const markup =
      '<div style="width: 320px"><mine-field rows="4" columns="30"></mine-field></div>';
    await expectAccessible(await mount(markup));
  });
});
