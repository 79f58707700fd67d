import { expect, fixture, nextFrame } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import Lenis from 'lenis';
import Swiper from 'swiper';
import { find, part, play, until, whenAnimated } from '../../support/elements.js';
import { drag, finger, mouse } from '../../support/input.js';
import { cell, PAIRS, pointFor, start, withGlobal } from './support.js';

const MAGENTA = `url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='9' height='9'%3E%3Cpath d='M0 0H9V9H0' fill='%23f0f'/%3E%3C/svg%3E")`;

const inCarousel = (markup) =>
  `<div class="swiper" style="overflow: hidden"><div class="swiper-wrapper" style="display: flex">
    <div class="swiper-slide" style="flex: none">${markup}</div>
    <div class="swiper-slide" style="flex: none"></div>
  </div></div>`;

/** Pops the blue pair, and holds the animations just after the shot has left. */
async function freezeShot(game) {
  await play(game, 'shoot -10');
  for (const animation of game.shadowRoot.getAnimations()) {
    animation.pause();
    animation.currentTime = 50;
  }
}

/** The colour that the overlay has at the centre of the first cell. */
function firstPixel(game) {
  const canvas = find(game, 'canvas');
  if (!canvas.width) return '';
  return canvas
    .getContext('2d')
    .getImageData(canvas.width / 16, canvas.width / 16, 1, 1)
    .data.join();
}

describe('<bubble-grid> on a page', () => {
  afterEach(() => resetMouse());

  it("shows an author's picture in place of one colour's symbol, at rest and in motion", async () => {
    const { game } = await start(PAIRS);
    game.style.setProperty('--pastimes-symbol-0', MAGENTA);
    const looks = [cell(game, 1, 1), cell(game, 1, 8)].map(({ firstElementChild: bubble }) => [
      getComputedStyle(bubble).backgroundImage.startsWith('url'),
      getComputedStyle(bubble.firstElementChild).fillOpacity,
    ]);
    expect(looks).to.deep.equal([
      [true, '0'],
      [false, '1'],
    ]);
    await freezeShot(game);
    await until(() => firstPixel(game) === '255,0,255,255');
  });

  for (const [name, pointer] of Object.entries({ mouse, finger })) {
    it(`keeps a drag of the ${name} from the launcher from a Swiper carousel`, async () => {
      const { game, moves } = await start(PAIRS, inCarousel);
      const swiper = new Swiper(game.closest('.swiper'));
      let slid = 0;
      swiper.on('sliderMove', () => slid++);
      await drag(pointer, part(game, 'launcher'), pointFor(game, 'shoot -60'));
      expect([slid, moves()]).to.deep.equal([0, ['shoot -60']]);
      await drag(pointer, [780, 100], [700, 100]);
      expect(slid).to.be.above(0);
      swiper.destroy();
    });
  }

  it("keeps a finger's drag, and the wheel over the level map, from Lenis", async () => {
    const { game, moves } = await start('');
    const lenis = new Lenis({ syncTouch: true });
    let taken = 0;
    lenis.on('virtual-scroll', () => taken++);
    await drag(finger, part(game, 'launcher'), pointFor(game, 'shoot 5'));
    part(game, 'map').click();
    await until(() => part(game, 'level'));
    const turnWheel = (target) =>
      target.dispatchEvent(new WheelEvent('wheel', { deltaY: 9, bubbles: true, composed: true }));
    turnWheel(part(game, 'level'));
    expect([taken, moves()]).to.deep.equal([0, ['shoot 5']]);
    turnWheel(game);
    lenis.destroy();
    expect(taken).to.equal(1);
  });

  it("animates by its own window's frames after a move into an iframe", async () => {
    const { game } = await start(PAIRS);
    const frame = await fixture(
      '<iframe width="500" height="800" style="position: fixed; top: 0"></iframe>',
    );
    frame.contentDocument.body.append(game);
    await game.updateComplete;
    await nextFrame();
    await whenAnimated(game);
    // A window that is hidden behind a picture-in-picture one gives no frames.
    await withGlobal(
      'requestAnimationFrame',
      () => 1,
      async () => {
        await freezeShot(game);
        await until(() => firstPixel(game).endsWith(',255'));
      },
    );
  });
});
