// The bubble shooter in a post on a phone, played by one finger.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { gestureFor } from '../elements/bubble-grid/driver.js';
import { drawn, heard, PHONE, SCRIPT, STILL, usePages } from '../support/pages.js';

const pages = usePages();
const ENDLESS = 'mode="endless" seed="a"';

async function openPost(attributes, options = {}) {
  const page = await pages.open(
    `${SCRIPT}<body style="margin: 0 16px; height: 4000px"><bubble-grid ${attributes}></bubble-grid>`,
    { ...PHONE, ...STILL, ...options },
  );
  const game = page.locator('bubble-grid');
  await drawn(game);
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  /** The press and the first step go together, or a busy machine would make a hold of them. */
  async function flick(from, to) {
    const along = (share) => from.map((start, axis) => start + (to[axis] - start) * share);
    await Promise.all([touch('Start', from), touch('Move', along(0.4))]);
    for (const share of [0.6, 0.8, 1]) await touch('Move', along(share));
    await touch('End');
  }
  const tap = (point) => Promise.all([touch('Start', point), touch('End')]);
  async function pointIn(selector, across = 0.5, down = 0.5) {
    const { x, y, width, height } = await game.locator(selector).boundingBox();
    return [x + width * across, y + height * down];
  }
  const moves = async () =>
    (await heard(page, 'move')).map(({ move, kind }) => (kind === 'undo' ? kind : move));
  const play = (move) => game.evaluate((element, move) => element.play(move), move);
  const scrolled = () => page.evaluate(() => scrollY);
  return { page, game, touch, flick, tap, pointIn, moves, play, scrolled };
}

it('a Saturday is won by careful, quick and sloppy gestures, and the page stays still', async () => {
  const { page, game, touch, flick, tap, pointIn, moves, scrolled } = await openPost(
    'seed="2027-01-09" schedule="week"',
    { reducedMotion: 'no-preference' },
  );
  const launcher = await pointIn('.launcher');
  const middle = await pointIn('.field');
  const shots = [
    async function holdAndSlide(target) {
      await touch('Start', middle);
      await game.locator('.pointing').waitFor();
      await touch('Move', await pointIn('.field', 0.1, 0.6));
      await touch('Move', target);
      await touch('End');
    },
    (target) => flick(launcher, target),
    tap,
    async (target) => flick(await pointIn('.field', 0.9, 0.85), target),
    async function strayAndComeBack(target) {
      await touch('Start', middle);
      for (const point of [[4, middle[1]], launcher, target]) await touch('Move', point);
      await touch('End');
    },
  ];
  const sloppySwap = () => flick(launcher, [launcher[0] + 12, launcher[1] - 12]);
  const hinted = [];
  while ((await drawn(game)) !== 'won') {
    const { move } = await game.evaluate((element) => element.hint());
    if (move === 'swap') await sloppySwap();
    else {
      await shots[0]((await game.evaluate(gestureFor, move)).click);
      shots.push(shots.shift());
    }
    await page.waitForFunction(
      (count) => window.heard.filter(({ move }) => move).length >= count,
      hinted.push(move),
    );
  }
  assert.deepEqual(await moves(), hinted);
  assert.equal(await scrolled(), 0);
  assert.ok((await heard(page, 'win'))[0].stars >= 2);
});

it('a press shows the guide at once, and the launcher, the deck or a second finger cancels', async () => {
  const { game, touch, flick, pointIn, moves, play, scrolled } = await openPost(ENDLESS);
  await play('shoot 0');
  const left = await pointIn('.field', 0.1, 0.6);
  await touch('Start', left);
  await drawn(game);
  assert.match(await game.locator('.turret g').getAttribute('transform'), /rotate\(-\d\d/);
  await touch('Move', left, await pointIn('.field', 0.8, 0.6));
  await touch('End');
  await flick(left, await pointIn('.launcher'));
  await flick(left, await pointIn('.gauge'));
  await drawn(game);
  assert.deepEqual([await moves(), await scrolled()], [['shoot 0'], 0]);
});

it('a tap straight after a flick counts, on the field and on a button', async () => {
  const { page, flick, tap, pointIn, moves, play } = await openPost(ENDLESS);
  await play('shoot 0');
  const [left, right, low, launcher, undo, next] = await Promise.all([
    pointIn('.field', 0.1, 0.1),
    pointIn('.field', 0.9, 0.1),
    pointIn('.field', 0.5, 0.8),
    pointIn('.launcher'),
    pointIn('[part~=undo]'),
    pointIn('.waiting'),
  ]);
  for (const [from, top] of [
    [low, left],
    [launcher, right],
  ]) {
    for (const tapped of [top, next, undo]) {
      await flick(from, top);
      await tap(tapped);
    }
  }
  await page.waitForFunction(() => window.heard.filter(({ kind }) => kind === 'undo').length > 1);
  const round = ['shoot', 'shoot', 'shoot', 'swap', 'shoot', 'undo'];
  const kinds = (await moves()).map((move) => move.split(' ')[0]);
  assert.deepEqual(kinds, ['shoot', ...round, ...round]);
});

it('a swipe scrolls over a field that is unstarted, finished or half out of view', async () => {
  for (const [attributes, made, from] of [
    [ENDLESS, [], 0],
    ['mode="place"', [], 0],
    [`${ENDLESS} shots="1"`, ['shoot 0'], 0],
    [ENDLESS, ['shoot 0'], 340],
  ]) {
    const { page, flick, pointIn, moves, play } = await openPost(attributes);
    for (const move of made) await play(move);
    await page.evaluate((from) => scrollTo(0, from), from);
    await flick(await pointIn('.field', 0.2, 0.9), await pointIn('.field', 0.2, 0.7));
    await page.waitForFunction((from) => scrollY > from + 30, from);
    assert.deepEqual(await moves(), made);
  }
});

it('a game under way that fills the window is aimed on its field, and scrolled past by its deck', async () => {
  for (const [width, height] of [
    [360, 740],
    [320, 640],
    [740, 360],
  ]) {
    const { page, flick, pointIn, moves, play } = await openPost(ENDLESS, {
      viewport: { width, height },
    });
    await play('shoot 0');
    await flick(await pointIn('.field', 0.5, 0.8), await pointIn('.field', 0.5, 0.3));
    await flick(await pointIn('.gauge'), await pointIn('.field', 0.8, 0.3));
    await page.waitForFunction(() => scrollY > 50);
    assert.deepEqual(await moves(), ['shoot 0', 'shoot 0']);
  }
});

it('a won game opens again after a reload, with nothing pointing at it', async () => {
  const { page, game, play } = await openPost('layout="00......" queue="0" persist', {
    reducedMotion: 'no-preference',
  });
  await play('shoot -10');
  await page.reload();
  assert.equal(await drawn(game), 'won');
  // The fountain of a win would have begun by now, and any error in it fails the test.
  await page.waitForTimeout(900);
});
