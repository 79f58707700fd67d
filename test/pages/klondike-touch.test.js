// Klondike on a phone, by real touches. Each carries its own time, so a busy machine slows no gesture.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { loadGame } from '../../src/engine/index.ts';
import { gestureFor } from '../elements/klondike-table/driver.js';
import { drawn, heard, PHONE, SCRIPT, STILL, usePages } from '../support/pages.js';
import { winByHints } from '../support/playing.js';

const pages = usePages();

async function openTable(attributes, options) {
  const page = await pages.open(
    `${SCRIPT}<div style="margin: 8px; height: 2000px"><klondike-table ${attributes}></klondike-table></div>`,
    { ...PHONE, ...options },
  );
  const game = await page.locator('klondike-table').elementHandle();
  await drawn(game);
  const devTools = await page.context().newCDPSession(page);
  let time = Date.now();
  const send = (type, point, ms) =>
    devTools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: point ? [{ x: point[0], y: point[1] }] : [],
      timestamp: (time += ms) / 1000,
    });

  /** One touch, which starts `pause` ms after the last, and rests for `rest` ms before it ends. */
  async function touch(from, to, { pause = 500, ms = 60, steps = 3, rest = 2 } = {}) {
    const sent = [send('touchStart', from, pause)];
    for (let step = 1; to && step <= steps; step++) {
      const point = from.map((start, axis) => start + ((to[axis] - start) * step) / steps);
      sent.push(send('touchMove', point, ms / steps));
    }
    await Promise.all([...sent, send('touchEnd', null, rest)]);
    await drawn(game);
  }

  const middleOf = async (selector) => {
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2];
  };
  const state = () => game.evaluate((element) => element.state);
  return { page, game, touch, middleOf, state };
}

it('a tap on the stock or on Undo works straight after a flick', async () => {
  const { touch, middleOf, state } = await openTable('seed="a"', STILL);
  for (const [selector, stock] of [
    ['[data-pile=stock]', 21],
    ['[part~=undo]', 24],
  ]) {
    const [x, y] = await middleOf('[data-pile=t7] > :last-child');
    const target = await middleOf(selector);
    await touch([x, y], [x - 250, y + 50], { ms: 150, steps: 10 });
    await touch(target, null, { pause: 150 });
    assert.equal((await state()).stock, stock, selector);
  }
});

it('a game is won with one thumb, by careful, quick and sloppy gestures', async () => {
  const { page, game, touch, middleOf } = await openTable('seed="a"', STILL);
  const { moves } = await winByHints('klondike-table', { seed: 'a' });
  const shifted = ([x, y], across, down) => [x + across, y + down];
  const lastMove = async () => (await heard(page, 'move')).at(-1)?.move;

  /** Taps the card wherever it has gone, until it lies where it is wanted. */
  async function tapTo(move, from, tap) {
    const card = await game.evaluate(
      ({ shadowRoot }, point) => shadowRoot.elementFromPoint(...point).dataset.card,
      from,
    );
    await tap();
    for (let taps = 0; taps < 2 && (await lastMove()) !== move; taps++) {
      await touch(await middleOf(`.spot:has(> [data-card="${card}"])`));
    }
  }
  const gestures = [
    ({ from, to }) => touch(from, to, { ms: 600, rest: 200 }),
    ({ from }, move) => tapTo(move, from, () => touch(from)),
    // A flick lets go in motion, and wide of the mark.
    ({ from, to }) => touch(from, shifted(to, 10, 18), { ms: 80 }),
    ({ from }, move) => tapTo(move, from, () => touch(from, shifted(from, 9, 14))),
    // A double tap by habit, whose second half lands a little way off.
    ({ from }, move) =>
      tapTo(move, from, async () => {
        await touch(from);
        await touch(shifted(from, 8, 9), null, { pause: 120 });
      }),
  ];

  for (const [index, move] of moves.entries()) {
    const points = await game.evaluate(gestureFor, move);
    const { click } = points;
    if (click) await touch(click, index % 2 ? shifted(click, 6, 7) : null, { pause: 150 });
    else await gestures[move[0] === 'f' ? 0 : index % gestures.length](points, move);
    assert.equal(await lastMove(), move, `move ${index + 1}`);
  }
  const [{ record }] = await heard(page, 'win');
  const { result } = await loadGame(record);
  assert.deepEqual([result.moves, result.undos, result.assisted], [moves.length, 0, false]);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

it('the table teaches its gestures until the first move, beside the guarantee', async () => {
  const { page, game, touch, middleOf } = await openTable('seed="a"');
  const fingertips = () =>
    game.evaluate(
      ({ shadowRoot }) =>
        shadowRoot.getAnimations().filter((each) => each.animationName === 'tap').length,
    );
  const lesson = page.getByText('Tap a card to play it');
  await page.locator('.frame:not(.still)').waitFor();
  assert.deepEqual([await lesson.isVisible(), await fingertips()], [true, 1]);
  assert.match(await page.locator('[part~=note]').textContent(), /This deal can be won/);

  await page.emulateMedia(STILL);
  assert.deepEqual([await lesson.isVisible(), await fingertips()], [true, 0]);

  await touch(await middleOf('.taught > :last-child'));
  assert.equal((await heard(page, 'move')).length, 1);
  await game.evaluate((element) => element.newGame());
  await drawn(game);
  assert.equal(await lesson.count(), 0);
});
