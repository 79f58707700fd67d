import { expect, nextFrame } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { find, isFirefox, part, textOf } from '../../support/elements.js';
import { mouse } from '../../support/input.js';
import { cell, expectDrawn, PAIRS, skipMotion, start, withGlobal } from './support.js';

const POP = 'shoot -10';
const overlay = (game) => find(game, 'canvas');

/** Plays a move and holds its animations at some time. */
async function freeze(game, move, time) {
  await game.play(move);
  await game.updateComplete;
  for (const animation of game.shadowRoot.getAnimations()) {
    animation.pause();
    animation.currentTime = time;
  }
  await nextFrame();
  await nextFrame();
}

/** The overlay's red, green, blue and alpha on the body of a bubble in a cell, beside its symbol. */
function pixelAt(game, row, column) {
  const canvas = overlay(game);
  const frame = canvas.getBoundingClientRect();
  const { x, y, width } = cell(game, row, column).getBoundingClientRect();
  const scale = canvas.width / frame.width;
  const at = [x + width * 0.18 - frame.x, y + width / 2 - frame.y].map((value) => value * scale);
  return [...canvas.getContext('2d').getImageData(...at, 1, 1).data];
}

/** Ends the animations, and waits for the frame in which the overlay sees that. */
async function comeToRest(game) {
  await skipMotion(game);
  await nextFrame();
}

async function framesRequested(during) {
  const request = requestAnimationFrame.bind(window);
  let count = 0;
  const counting = (callback) => (count++, request(callback));
  await withGlobal('requestAnimationFrame', counting, async () => {
    await during();
    for (let i = 0; i < 4; i++) await new Promise(request);
  });
  return count;
}

describe('<bubble-grid> in motion', () => {
  it('keeps doomed bubbles in sight until the shot lands, in the colours of the page', async () => {
    const { game } = await start(`${PAIRS} style="--pastimes-bubble-0: #f0f"`);
    await freeze(game, POP, 50);
    const [red, green, blue, alpha] = pixelAt(game, 1, 1);
    expect(Math.min(red, blue, alpha)).to.be.above(200);
    expect(green).to.be.below(60);
    expect(pixelAt(game, 2, 2)[3]).to.equal(0);

    await game.undo();
    game.style.setProperty('--pastimes-bubble-0', '#0f0');
    await freeze(game, POP, 50);
    expect(pixelAt(game, 1, 1)[1]).to.be.above(200);
  });

  it('shows a new bubble only once its shot has arrived', async () => {
    const { game } = await start(PAIRS);
    await freeze(game, 'shoot 0', 50);
    expect(getComputedStyle(cell(game, 1, 4)).opacity).to.equal('0');
  });

  it('writes the points of a shot as the score is written', async () => {
    const { game } = await start('layout="00000000/1212.../34343.../1212..." queue="0" swap="off"');
    const labels = new Set();
    const pen = overlay(game).getContext('2d');
    pen.fillText = (text) => labels.add(text);
    await freeze(game, (await game.hint()).move, 1000);
    const score = textOf(find(game, '.counter b'));
    expect(score).to.match(/^\d+,\d{3}/);
    expect([...labels]).to.deep.equal([`+${score}`]);
  });

  it('has a pixel for each of the screen', async () => {
    const { game } = await start(PAIRS);
    await withGlobal('devicePixelRatio', 2.5, () => freeze(game, POP, 50));
    expect(overlay(game).width).to.be.closeTo(overlay(game).getBoundingClientRect().width * 2.5, 1);
  });

  it('lands in the same cells at 30, 60 and 144 frames a second', async () => {
    const landings = [];
    for (const rate of [30, 60, 144]) {
      const { game, events } = await start('mode="endless" seed="rate"');
      // These frames are timers, told from real ones by their sign, and they too can be cancelled.
      const request = (callback) => -setTimeout(callback, 1000 / rate);
      const cancelFrame = cancelAnimationFrame.bind(window);
      const cancel = (id) => (id < 0 ? clearTimeout(-id) : cancelFrame(id));
      await withGlobal('requestAnimationFrame', request, async () => {
        for (const degrees of [-71.3, 12.5, 84.9, -33]) {
          await game.play(`shoot ${degrees}`);
          await nextFrame();
        }
        await skipMotion(game);
        await new Promise(request);
      });
      landings.push(events.of('bubble-place'));
      await withGlobal('cancelAnimationFrame', cancel, () => game.remove());
    }
    expect(landings[0]).to.have.length(4);
    expect(landings).to.deep.equal(Array(3).fill(landings[0]));
  });

  it('clears the overlay at once on undo', async () => {
    const { game } = await start(PAIRS);
    await freeze(game, POP, 50);
    await game.undo();
    expect(overlay(game).width).to.equal(0);
    await expectDrawn(game);
  });

  it('does not pile up animations when a script plays faster than frames come', async () => {
    const { game } = await start(PAIRS);
    for (let i = 0; i < 100; i++) {
      await game.play('swap');
      await game.updateComplete;
    }
    expect(game.shadowRoot.getAnimations().length).to.be.below(10);
  });

  it('asks for frames while bubbles move, and for none once they rest', async () => {
    const { game } = await start(PAIRS);
    expect(await framesRequested(() => game.play(POP))).to.be.above(0);
    await comeToRest(game);
    expect(await framesRequested(() => {})).to.equal(0);
  });

  it('keeps the overlay, wiped, for the next shot, and frees it if none comes', async () => {
    const { game } = await start(PAIRS);
    await freeze(game, POP, 50);
    const timers = [];
    await withGlobal(
      'setTimeout',
      (callback) => void timers.push(callback),
      () => comeToRest(game),
    );
    expect(overlay(game).width).to.be.above(0);
    expect(pixelAt(game, 1, 1)[3]).to.equal(0);
    for (const callback of timers) callback();
    expect(overlay(game).width).to.equal(0);
  });

  it('asks for no frame off screen, or once removed in mid-flight', async () => {
    const { game } = await start(PAIRS);
    await freeze(game, POP, 50);
    const holder = game.parentElement;
    expect(await framesRequested(() => game.remove())).to.equal(0);
    game.style.marginTop = '5000px';
    holder.append(game);
    expect(await framesRequested(() => game.play('shoot 0'))).to.equal(0);
  });

  it('moves nothing with reduced motion', async function () {
    // Firefox's driver cannot emulate media features.
    if (isFirefox) this.skip();
    const { game } = await start(PAIRS);
    await emulateMedia({ reducedMotion: 'reduce' });
    try {
      expect(await framesRequested(() => game.play(POP))).to.equal(0);
      expect(game.shadowRoot.getAnimations()).to.deep.equal([]);
    } finally {
      await emulateMedia({ reducedMotion: 'no-preference' });
    }
  });

  it('sounds the shot, the landing, each pop and the fall, but only with sound on', async () => {
    const { game } = await start(PAIRS);
    let tones = 0;
    class CountedGain extends GainNode {
      constructor(...given) {
        super(...given);
        tones++;
      }
    }
    await mouse.click(part(game, 'gauge'));
    await withGlobal('GainNode', CountedGain, async () => {
      await game.play(POP);
      expect(tones).to.equal(0);
      await game.undo();
      game.sound = 'on';
      await game.updateComplete;
      await game.play(POP);
    });
    expect(tones).to.equal(6);
  });
});
