import { expect, fixture } from '@open-wc/testing';
import { emulateMedia, resetMouse } from '@web/test-runner-commands';
import Swiper from 'swiper';
import '../../../src/locales/it.ts';
import { find, findAll, isFirefox, mount, play, textOf, until } from '../../support/elements.js';
import { drag, finger, mouse, pointOf } from '../../support/input.js';
import { box, card, CHOICES, column, landCards, open, pile, spot, whenGliding } from './tables.js';

const glides = (game, name) => card(game, name).getAnimations().length > 0;

describe('<klondike-table> on a page', () => {
  afterEach(() => resetMouse());

  it('has a choice of backs, and takes a picture or a colour for them', async () => {
    const game = await open(CHOICES);
    const back = (pseudo) => getComputedStyle(find(game, '.stock .down'), pseudo);
    const patterns = new Set();
    for (game.back of ['lattice', 'stripes', 'dots', 'plaid']) {
      await game.updateComplete;
      patterns.add(back().backgroundImage);
    }
    expect(patterns.size).to.equal(4);
    game.style.setProperty('--pastimes-card-back', 'rgb(1, 2, 3)');
    expect([back().backgroundColor, back('::before').backgroundImage]).to.deep.equal([
      'rgb(1, 2, 3)',
      'none',
    ]);
    game.style.setProperty('--pastimes-card-back', 'url("data:,")');
    expect(back('::before').backgroundImage).to.match(/^url.*gradient/);
  });

  it('prints its cards whole with backgrounds off', async function () {
    if (isFirefox) this.skip();
    const game = await open(CHOICES);
    await emulateMedia({ media: 'print' });
    const { printColorAdjust, outlineStyle } = getComputedStyle(card(game, 'TS'));
    await emulateMedia({ media: 'screen' });
    expect([printColorAdjust, outlineStyle]).to.deep.equal(['exact', 'solid']);
  });

  it('still glides a card that was once picked up and put back', async () => {
    const game = await open(CHOICES);
    await whenGliding(game);
    await play(game, 'draw');
    const [x, y] = pointOf(spot(game, '6S'));
    await drag(mouse, [x, y], [x + 60, y]);
    await play(game, 'draw');
    await landCards(game);
    await game.undo();
    await until(() => glides(game, '6S'));
  });

  it('glides a card from where it lay, after the table has changed its size', async () => {
    const game = await open(CHOICES);
    await whenGliding(game);
    await play(game, 'draw');
    await landCards(game);
    game.style.width = '400px';
    await landCards(game);
    const start = pointOf(spot(game, '9D'));
    await play(game, 't4-t5');
    await until(() => glides(game, '9D'));
    const [flight] = card(game, '9D').getAnimations();
    flight.pause();
    flight.currentTime = 0;
    for (const axis of [0, 1])
      expect(pointOf(card(game, '9D'))[axis]).to.be.closeTo(start[axis], 1);
  });

  it('glides a dropped card on from where it was let go', async () => {
    const game = await open(CHOICES);
    await whenGliding(game);
    // With time held still, the card stays at the start of each flight.
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...values) {
      const animation = animate.apply(this, values);
      animation.pause();
      return animation;
    };
    try {
      const [x, y] = pointOf(spot(game, 'TS'));
      await drag(mouse, spot(game, '9D'), [x + 10, y + 70]);
      await until(() => column(game, 5) === 'TS 9D' && glides(game, '9D'));
      const [nowX, nowY] = pointOf(card(game, '9D'));
      expect(Math.hypot(nowX - x - 10, nowY - y - 70)).to.be.below(2);
    } finally {
      Element.prototype.animate = animate;
    }
  });

  it('starts the first card of a draw at once', async () => {
    const game = await open(CHOICES);
    await whenGliding(game);
    await play(game, 'draw');
    await until(() => glides(game, '4D'));
    expect(card(game, '4D').getAnimations()[0].effect.getTiming().delay).to.equal(0);
  });

  it('keeps a drag of cards from a Swiper carousel, and leaves it the bare table', async () => {
    const game = await mount(
      `<div class="swiper" style="overflow: hidden"><div class="swiper-wrapper" style="display: flex">
        <div class="swiper-slide" style="flex: none"><klondike-table layout="${CHOICES}"></klondike-table></div>
        <div class="swiper-slide" style="flex: none"></div>
      </div></div>`,
    );
    const swiper = new Swiper(game.closest('.swiper'));
    const heard = [];
    swiper.on('sliderMove', () => heard.push('slide'));
    for (const type of [
      'pointerdown',
      'pointerup',
      'mousedown',
      'mouseup',
      'touchstart',
      'touchmove',
      'touchend',
    ]) {
      swiper.el.addEventListener(type, () => heard.push(type));
    }
    await drag(mouse, spot(game, '9D'), spot(game, 'TS'));
    await drag(isFirefox ? mouse : finger, spot(game, '7H'), spot(game, '8C'));
    expect([column(game, 3), column(game, 5), heard]).to.deep.equal(['8C 7H', 'TS 9D', []]);
    const { right, top } = box(pile(game, 'w'));
    await drag(mouse, [right + 20, top + 20], [right - 80, top + 20]);
    expect(heard).to.include('slide');
    swiper.destroy();
  });

  it('plays, glides and finishes after it is moved into an iframe', async () => {
    const game = await open('t1: KH QS; t2: KS QH; foundations: JH JS KD KC');
    const frame = await fixture('<iframe width="600" height="560"></iframe>');
    frame.contentDocument.body.append(game);
    await game.updateComplete;
    await whenGliding(game);
    spot(game, 'QS').click();
    await until(() => glides(game, 'QS'));
    find(game, '[part~=board] button').click();
    await until(() => game.status === 'won');
  });

  it('uses the whole width of a phone on its side', async () => {
    const game = await open(
      CHOICES,
      'controls="none" style="width: 524px; --pastimes-max-height: 340px"',
    );
    const board = box(find(game, '[part~=board]'));
    const piles = findAll(game, '.pile').map(box);
    expect(box(card(game, 'TS')).width).to.be.above(48);
    expect(
      Math.max(...piles.map(({ right }) => right)) - Math.min(...piles.map(({ left }) => left)),
    ).to.be.above(0.95 * board.width);
    expect(Math.max(...piles.map(({ bottom }) => bottom))).to.be.at.most(board.bottom);
  });

  it('gives Italian hints their articles', async () => {
    const game = await open('waste: KD; foundations: KH KS QD KC', 'lang="it" scoring="none"');
    await game.hint();
    await game.updateComplete;
    expect(textOf(find(game, '[part~=note] p'))).to.include(
      'Sposta il re di quadri dagli scarti alla base 3.',
    );
  });
});
