// Minesweeper on a phone, by real touches, in a post with margins of 16 px.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { drawn, heard, LOADER, PHONE, STILL, usePages } from '../support/pages.js';
import { winByHints } from '../support/playing.js';

const pages = usePages();

const POST = '<style>body { margin: 120px 16px 1500px; padding: 0; max-width: none }</style>';

async function openPhone(attributes, options = STILL) {
  const body = `${LOADER}${POST}<mine-field ${attributes}></mine-field>`;
  const page = await pages.open(body, { ...PHONE, ...options });
  const game = page.locator('mine-field');
  await drawn(game);
  // The aids for touch come in a part of their own, with their styles.
  await page.waitForFunction(() =>
    document
      .querySelector('mine-field')
      .shadowRoot.adoptedStyleSheets.some(({ cssRules }) => cssRules[0]?.selectorText === '.loupe'),
  );
  const devtools = await page.context().newCDPSession(page);
  // A fingertip is wider than a small cell, and the browser looks for a target under all of it.
  const send = (type, point) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: point ? [{ ...point, radiusX: 12, radiusY: 12 }] : [],
    });
  const finger = {
    down: (point) => send('touchStart', point),
    up: () => send('touchEnd'),
    slide: ({ x, y }, across, down) =>
      Promise.all(
        [0.3, 0.6, 1].map((share) =>
          send('touchMove', { x: x + across * share, y: y + down * share }),
        ),
      ),
  };
  /** A point on a cell, some share of its side away from the middle. */
  const pointOn = async (row, column, off = 0) => {
    const cell = page.locator(`[data-row="${row}"][data-column="${column}"]`);
    const { x, y, width, height } = await cell.boundingBox();
    return { x: x + width * (0.5 + off), y: y + height * (0.5 - off) };
  };
  const moves = async () => (await heard(page, 'move')).map(({ move }) => move);
  return { page, game, finger, pointOn, moves };
}

const measure = (page) =>
  page.$eval('.scroller', (box) => ({
    cell: Math.round(box.querySelector('[part~=cell]').getBoundingClientRect().width),
    pansAcross: box.scrollWidth > box.clientWidth,
    pansDown: box.scrollHeight > box.clientHeight,
  }));

const change = async (game, attributes) => {
  await game.evaluate((element, all) => void Object.assign(element, all), attributes);
  await drawn(game);
};

/** Whether a finger would hit the element near two opposite corners. */
const isInSight = (element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [
    [left + 4, top + 4],
    [right - 4, bottom - 4],
  ].every((point) => element.contains(element.getRootNode().elementFromPoint(...point)));
};

async function untilInSight(page, selector) {
  await page.waitForFunction(
    `(${isInSight})(document.querySelector('mine-field').shadowRoot.querySelector('${selector}') ?? document.head)`,
  );
}

describe('a minefield on a phone', () => {
  it('shows the whole width of every preset, and the whole of every day of the week', async () => {
    const { page, game } = await openPhone('seed="a"');
    for (const difficulty of ['beginner', 'intermediate', 'expert']) {
      await change(game, { difficulty });
      for (const width of [320, 390, 360]) {
        await page.setViewportSize({ width, height: 740 });
        assert.equal((await measure(page)).pansAcross, false, `${difficulty} at ${width}`);
      }
    }
    await change(game, { difficulty: null });
    for (const day of ['04', '05', '06', '07', '08', '09', '10']) {
      await change(game, { seed: `2027-01-${day}`, schedule: 'week' });
      const { cell, pansAcross, pansDown } = await measure(page);
      assert.deepEqual([cell >= 24, pansAcross, pansDown], [true, false, false], day);
    }
  });

  for (const [cells, attributes] of Object.entries({
    large: { seed: 'a' },
    small: { seed: 'a', rows: 16, columns: 16, mines: 20 },
  })) {
    it(`is won on ${cells} cells by careful, quick and sloppy touches`, async () => {
      const { game: won, moves: solution } = await winByHints('mine-field', attributes);
      const markup = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
      const { page, game, finger, pointOn, moves } = await openPhone(markup.join(' '));
      const row = won.state.view.findIndex((cells) => cells.includes('F')) + 1;
      const column = won.state.view[row - 1].indexOf('F') + 1;
      const mine = await pointOn(row, column);

      // A finger lands on a mine and slides off. Then it holds the mine, and rolls as it does so.
      await Promise.all([finger.down(mine), finger.slide(mine, 45, 0), finger.up()]);
      await finger.down(mine);
      await finger.slide(mine, 5, 6);
      await page.waitForSelector('svg[data-picture=cloth]');
      await finger.up();

      for (const [index, move] of solution.entries()) {
        const style = ['careful', 'quick', 'sloppy'][index % 3];
        const point = await pointOn(...move.match(/\d+/g), style === 'sloppy' ? 0.35 : 0);
        // The touches are sent without waiting, so that a busy machine cannot make them long ones.
        const touches = [finger.down(point)];
        if (style === 'careful') await sleep(90);
        // It lifts over the next cell.
        if (style === 'sloppy') touches.push(finger.slide(point, 9, -5));
        await Promise.all([...touches, finger.up()]);
        await page.waitForFunction(
          (count) => window.heard.filter(({ type }) => type === 'move').length === count,
          index + 2,
        );
      }
      assert.deepEqual(await moves(), [`flag ${row},${column}`, ...solution]);
      assert.equal(await drawn(game), 'won');
    });
  }

  it('shows a small cell clear of the finger, and does nothing if that slides off or scrolls', async () => {
    const layout = Array(16).fill('.'.repeat(30));
    layout[1] = 'xo'.padEnd(30, '.');
    const { page, finger, pointOn, moves } = await openPhone(`layout="${layout.join('/')}"`);
    const loupe = page.locator('.loupe');
    for (const [row, column] of [
      [1, 1],
      [16, 1],
      [16, 20],
      [3, 2],
    ]) {
      const point = await pointOn(row, column);
      await finger.down(point);
      await page.waitForSelector('.way-out');
      const { x, y, width, height } = await loupe.boundingBox();
      const gap = Math.max(x - point.x, point.x - x - width, point.y - y - height);
      assert.ok(gap >= 30 && x >= 16 && x + width <= 344, `${row},${column}`);
      if (row === 3) {
        // The board is turned, so the 1 in the row before is at the left, as on the screen.
        const shown = await loupe
          .locator('.minefield > * > *')
          .evaluateAll((all) => all.map(({ className }) => className));
        assert.deepEqual(shown.slice(3, 6), ['open count-1', 'covered flag', 'covered']);
      }
      await finger.slide(point, row === 16 ? -40 : 40, 0);
      await finger.up();
      await loupe.waitFor({ state: 'detached' });
    }
    const point = await pointOn(8, 15);
    await finger.down(point);
    await finger.slide(point, 0, -300);
    await finger.up();
    await page.waitForFunction(() => scrollY > 0);
    assert.deepEqual(await moves(), []);
  });

  it('pans at the least size that an author sets, and has an arrow where there is more', async () => {
    const { page, game, moves } = await openPhone(
      'difficulty="intermediate" style="--pastimes-min-cell: 28px"',
    );
    assert.deepEqual(await measure(page), { cell: 28, pansAcross: true, pansDown: false });
    const arrows = () =>
      page.$$eval('.edge.more', (all) => all.map(({ classList }) => classList[1]));
    assert.deepEqual(await arrows(), ['right']);
    await page.tap('.edge.right > *');
    await page.waitForSelector('.edge.left.more');
    assert.deepEqual([await arrows(), await moves()], [['left'], []]);
    await game.evaluate(({ style }) => style.removeProperty('--pastimes-min-cell'));
    await page.waitForSelector('.edge.more', { state: 'detached' });
  });

  it('teaches the long press in a line, and in a gesture unless motion is reduced', async () => {
    const still = await openPhone('');
    assert.equal(await still.page.locator('.fingertip').count(), 0);
    const { page, pointOn } = await openPhone('', {});
    await page.waitForSelector('.fingertip');
    const { x, y } = await pointOn(5, 5);
    await page.touchscreen.tap(x, y);
    await page.waitForSelector('.fingertip', { state: 'detached' });
    const note = page.locator('[part=note]');
    assert.equal(
      await note.innerText(),
      'Tap to open, hold to flag. Logic alone clears this board.',
    );
    await page.tap('[part~=flag-mode]');
    await note.getByText('Tap to flag, hold to open.').waitFor();
  });

  it("brings a hint's cell and text into sight, and a review's cross", async () => {
    const { page, game } = await openPhone('difficulty="expert" seed="a"', {
      ...STILL,
      viewport: { width: 360, height: 600 },
    });
    await page.tap('[part~=hint]');
    await untilInSight(page, '[part~=hinted]');
    await untilInSight(page, '[part=note] p');
    // The hint is at the bottom of this board, and the mine is at the top.
    await game.evaluate((element) => {
      const row = element.startLayout.split('/').findIndex((cells) => cells[0] === 'x');
      return element.play(`open ${row + 1},1`);
    });
    await page.tap('[part~=review]');
    await untilInSight(page, '[part~=played]');
    assert.equal(await page.innerText('[part~=played]'), '✕');
  });
});
