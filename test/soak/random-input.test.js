// Real input at random, seeded: no error may come of it, and the board must agree with the engine.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hash, Random } from '../../src/engine/random.ts';
import { assertAgrees, drawn, heard, SCRIPT, usePages } from '../support/pages.js';

const INPUTS = Number(process.env.INPUTS ?? 600);
const CHECK_EVERY = 50;
const pages = usePages();

const KEYS = [
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown Enter Space Enter Space Escape Home End PageUp PageDown'.split(
    ' ',
  ),
  ...'Tab Shift+ArrowLeft Control+z Control+y a d f h l r s 3 7'.split(' '),
];
const COMMON = {
  theme: ['light', 'dark', 'classic'],
  lang: ['it', 'ja', 'sr'],
  sound: ['on'],
  controls: ['all -hint', 'undo new'],
  seed: ['a', 'b'],
  persist: ['soak'],
};
const ATTRIBUTES = {
  'mine-field': {
    rows: [5, 20],
    columns: [7, 24],
    marks: ['on'],
    odds: ['on'],
    guarantee: ['safe', 'none'],
    layout: ['.x.x./ooooo|x..T/....'],
  },
  'klondike-table': {
    draw: [1],
    decks: [2],
    flip: ['manual'],
    stock: ['right'],
    scoring: ['vegas'],
    redeals: [5],
    guarantee: ['none'],
  },
  'bubble-grid': {
    mode: ['arcade', 'endless', 'place'],
    columns: [5, 11],
    rows: [8],
    guide: ['full', 'off'],
    groups: ['on'],
    pressure: [2],
    level: [9],
  },
};

/** The kinds of input, each listed as often as it should happen. */
async function inputsFor(page, tag, random) {
  const game = page.locator(tag);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  let box;
  const measure = async () => (box = await game.locator('.stage').boundingBox());
  const point = () => ({ x: box.x + random.below(box.width), y: box.y + random.below(box.height) });
  const moveMouse = ({ x, y } = point()) => page.mouse.move(x, y);
  const settings = Object.entries({ ...COMMON, ...ATTRIBUTES[tag] });
  const { mouse, keyboard } = page;

  const click = ({ x, y } = point()) =>
    mouse.click(x, y, { button: random.pick(['left', 'left', 'left', 'right']) });
  const key = () => keyboard.press(random.pick(KEYS));
  const swipe = async () => {
    await touch('touchStart', point());
    if (random.below(2)) await touch('touchMove', point());
    await touch(random.pick(['touchEnd', 'touchEnd', 'touchCancel']));
  };
  const disturbances = [
    () => page.setViewportSize({ width: 300 + random.below(600), height: 700 + random.below(200) }),
    () => game.evaluate((element) => document.body.append(element)),
    () =>
      game.evaluate(
        (element, method) => element[method](),
        random.pick(['undo', 'redo', 'restart', 'newGame']),
      ),
    () => {
      const [name, values] = random.pick(settings);
      const value = random.below(2) ? String(random.pick(values)) : null;
      return game.evaluate(
        (element, [name, value]) =>
          value ? element.setAttribute(name, value) : element.removeAttribute(name),
        [name, value],
      );
    },
  ];
  const disturb = () => random.pick(disturbances)().then(measure);
  const drag = async () => {
    await moveMouse();
    await mouse.down();
    await moveMouse();
    if (!random.below(5)) await random.pick([key, disturb])();
    await mouse.up();
  };
  const button = async () => {
    const boxes = await game
      .locator('.toolbar button:not([part~=menu]), .footer button')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
    const { x, y, width, height } = random.pick(boxes);
    await mouse.click(x + width / 2, y + height / 2);
  };
  await measure();
  return [
    ...Array(6).fill(click),
    ...Array(7).fill(key),
    swipe,
    swipe,
    drag,
    drag,
    moveMouse,
    button,
    disturb,
  ];
}

function prepare(seed) {
  // Keys can reach the menu, and a window in full screen cannot be resized.
  delete Document.prototype.fullscreenEnabled;
  // A game without a seed deals from this. Confetti draws on it too, at the pace of the frames, so
  // it is set back before each input.
  let state = seed;
  Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  window.reseed = (count) => (state = seed + count);
}

for (const tag of Object.keys(ATTRIBUTES)) {
  it(`${tag} takes ${INPUTS} random inputs`, async () => {
    const seed = hash(process.env.FC_SEED ?? tag);
    const page = await pages.open(
      `${SCRIPT}<style>html { overscroll-behavior: none; overflow: hidden }</style><${tag} seed="a"></${tag}>`,
      { hasTouch: true, init: `(${prepare})(${seed})` },
    );
    const game = page.locator(tag);
    await drawn(game);
    const random = new Random(seed);
    const inputs = await inputsFor(page, tag, random);

    for (let count = 1; count <= INPUTS; count++) {
      await game.evaluate(
        (element, count) => element.updateComplete.then(() => window.reseed(count)),
        count,
      );
      await random.pick(inputs)();
      if (count % CHECK_EVERY) continue;
      // Twice, as the first may only close the menu or put a card down.
      await page.keyboard.press('Escape');
      await page.keyboard.press('Escape');
      await game.evaluate((element) => element.resume());
      await assertAgrees(game);
    }
    assert.deepEqual(await heard(page, 'error'), []);
    assert.ok((await heard(page, 'move')).length > INPUTS / 50);
  });
}
