import { expect } from '@open-wc/testing';
import { emulateMedia, resetMouse } from '@web/test-runner-commands';
import Lenis from 'lenis';
import Swiper from 'swiper';
import { find, isFirefox, mount, play } from '../../support/elements.js';
import { drag, mouse } from '../../support/input.js';
import { cell, expectView, field, SMALL } from './field.js';

const LARGE = '<mine-field rows="60" columns="60" guarantee="none"></mine-field>';

describe('<mine-field> on a page', () => {
  afterEach(() => resetMouse());

  it("shows an author's pictures in place of its own, under the cross of a wrong flag", async () => {
    const game = await field();
    game.style.setProperty('--pastimes-flag-picture', 'linear-gradient(red, blue)');
    await play(game, 'flag 1,2', 'open 1,1');
    const styleOf = (selector) => getComputedStyle(find(game, `.minefield ${selector}`));
    expect(styleOf('.flag svg').backgroundImage).to.include('gradient');
    expect(
      ['.cloth', '.pole', '.cross', '.shell'].map((path) => styleOf(path).strokeOpacity),
    ).to.deep.equal(['0', '0', '1', '1']);
  });

  it('keeps a drag from a Swiper carousel', async () => {
    const game = await mount(
      `<div class="swiper" style="overflow: hidden"><div class="swiper-wrapper" style="display: flex">
        <div class="swiper-slide" style="flex: none"><mine-field layout="${SMALL}"></mine-field></div>
        <div class="swiper-slide" style="flex: none"></div>
      </div></div>`,
    );
    const swiper = new Swiper(game.closest('.swiper'));
    let slid = 0;
    swiper.on('sliderMove', () => slid++);
    await drag(mouse, cell(game, 1, 4), cell(game, 1, 2));
    expect(slid).to.equal(0);
    await expectView(game, '#1##/#1##/####');
    await drag(mouse, [780, 100], [700, 100]);
    expect(slid).to.be.above(0);
    swiper.destroy();
  });

  it('keeps the wheel from Lenis for as long as a large board can scroll', async () => {
    const game = await mount(LARGE);
    const lenis = new Lenis();
    const isLeftToBrowser = (deltaY) =>
      cell(game, 1, 1).dispatchEvent(
        new WheelEvent('wheel', { deltaY, bubbles: true, composed: true, cancelable: true }),
      );
    const found = [isLeftToBrowser(100), isLeftToBrowser(-100)];
    lenis.destroy();
    expect(found).to.deep.equal([true, false]);
  });

  it('prints the whole of a large board, with covered cells as empty boxes', async function () {
    if (isFirefox) this.skip();
    const game = await mount(LARGE);
    await emulateMedia({ media: 'print' });
    const [board, grid] = ['.plot', '.minefield'].map((selector) =>
      find(game, selector).getBoundingClientRect(),
    );
    const { printColorAdjust, backgroundColor, backgroundImage, boxShadow } = getComputedStyle(
      cell(game, 1, 1),
    );
    await emulateMedia({ media: 'screen' });
    expect(grid.width).to.be.within(200, board.width);
    expect(grid.height).to.be.at.most(board.height);
    expect(printColorAdjust).to.equal('exact');
    expect([backgroundColor, backgroundImage]).to.deep.equal(['rgb(255, 255, 255)', 'none']);
    expect(boxShadow).to.include('inset');
  });
});
