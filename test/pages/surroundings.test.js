// What stands around a game: styles, boxes, keys, forms and scrolling.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  assertAgrees,
  drawn,
  focusBoard,
  heard,
  PHONE,
  playByMouse,
  SCRIPT,
  usePages,
  winSeeded,
} from '../support/pages.js';
import { TAGS } from '../support/puzzles.js';

const pages = usePages();
const hintOf = async (game) => (await game.evaluate((element) => element.hint())).move;

/** How many colour values differ between two PNGs. Smoothing varies by a shade from paint to paint. */
async function countDifferences(pictures) {
  const [first, second] = await Promise.all(
    pictures.map(async (base64) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${base64}`)).blob(),
      );
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  if (first.length !== second.length) return Infinity;
  return first.reduce((count, value, i) => count + (Math.abs(value - second[i]) > 48), 0);
}

/** Counts the listeners, observers, timers, frames and audio that the page's scripts hold. */
function watchResources() {
  const live = new Map();
  window.liveResources = () => [...live.values()];
  const wrap = (owner, name, around) => {
    const original = owner[name];
    owner[name] = function (...values) {
      return around(this, values, (...changed) => original.apply(this, changed));
    };
  };
  const isOurs = () => new Error().stack.includes('pastimes.js');
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    wrap(window, start, (_, [run, delay], call) => {
      const id = call((time) => {
        if (start !== 'setInterval') live.delete(start + id);
        run(time);
      }, delay);
      if (isOurs()) live.set(start + id, start);
      return id;
    });
    wrap(window, stop, (_, [id], call) => (live.delete(start + id), call(id)));
  }
  for (const { prototype, name } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    wrap(
      prototype,
      'observe',
      (observer, values, call) => (isOurs() && live.set(observer, name), call(...values)),
    );
    wrap(prototype, 'disconnect', (observer, _, call) => (live.delete(observer), call()));
  }
  wrap(AudioContext.prototype, 'close', (audio, _, call) => (live.delete(audio), call()));
  wrap(
    AudioScheduledSourceNode.prototype,
    'stop',
    (source, values, call) => (live.set(source.context, 'audio'), call(...values)),
  );
  wrap(EventTarget.prototype, 'addEventListener', (target, [type, listener, options], call) => {
    const isOutside = !(
      target instanceof AbortSignal ||
      target instanceof Element ||
      target instanceof ShadowRoot ||
      target instanceof Animation
    );
    if (isOutside && isOurs()) {
      const entry = { target, type, listener };
      live.set(entry, `${type} listener`);
      options?.signal?.addEventListener('abort', () => live.delete(entry));
    }
    return call(type, listener, options);
  });
  wrap(EventTarget.prototype, 'removeEventListener', (target, [type, listener, options], call) => {
    for (const entry of live.keys()) {
      if (entry.target === target && entry.type === type && entry.listener === listener)
        live.delete(entry);
    }
    return call(type, listener, options);
  });
}

for (const tag of TAGS) {
  const GAME = `<${tag} seed="a"></${tag}>`;
  const open = async (body, options) => {
    const page = await pages.open(SCRIPT + body, options);
    const game = page.locator(tag);
    await drawn(game);
    return { page, game };
  };

  describe(`<${tag}>`, () => {
    it("looks the same under the page's type settings and direction", async () => {
      const hostile = `html { font-size: 10px } body { font: italic 900 31px/3 serif; color: red;
        letter-spacing: 4px; word-spacing: 9px; text-align: right; text-transform: uppercase;
        text-indent: 30px; white-space: pre; text-shadow: 1px 1px red } * { box-sizing: border-box }`;
      const picture = async (css, root) => {
        const style = `<style>${css} ${tag} { position: absolute; top: 0; left: 0; width: 400px }</style>`;
        const { game } = await open(style + GAME, { root, reducedMotion: 'reduce' });
        await assertAgrees(game);
        return game.screenshot();
      };
      const pictures = [await picture(''), await picture(hostile, 'lang="en" dir="rtl"')];
      const page = await pages.open('');
      assert.equal(
        await page.evaluate(
          countDifferences,
          pictures.map((png) => png.toString('base64')),
        ),
        0,
      );
    });

    for (const style of [
      'transform: scale(0.6); transform-origin: 30% 0',
      'zoom: 0.7',
      'zoom: 1.15',
    ]) {
      it(`takes the pointer true under ${style.split(';')[0]}, and after the page shifts`, async () => {
        const { page, game } = await open(`<div style="${style}">${GAME}</div>`);
        const move = await hintOf(game);
        await playByMouse(game, move);
        await game.evaluate((element) => element.undo());
        await page.evaluate(() => (document.body.style.margin = '37px 0 0 83px'));
        await winSeeded(game, 4);
      });
    }

    for (const [place, before, after] of [
      ['a closed details', '<details><summary>Play</summary>', '</details>'],
      ['a hidden tab', '<div hidden>', '</div>'],
      ['a flex row', '<div style="display: flex"><p>Beside it</p>', '</div>'],
      [
        'a centred flex column',
        '<div style="display: flex; flex-direction: column; align-items: center">',
        '</div>',
      ],
      [
        'a grid',
        '<div style="display: grid; grid-template-columns: auto auto; justify-content: start">',
        '<p>Beside it</div>',
      ],
      ['a table cell', '<table><tr><td>', '<td>Beside it</table>'],
      ['a float', '<div style="float: left">', '</div>'],
    ]) {
      it(`lays out in ${place}, within a phone's width`, async () => {
        const { page, game } = await open(before + GAME + after, {
          viewport: { width: 400, height: 800 },
        });
        await page.$$eval('body > details, body > [hidden]', (all) =>
          all.forEach((holder) => Object.assign(holder, { open: true, hidden: false })),
        );
        const { width, height } = await game.locator('[part~=board]').boundingBox();
        assert.ok(width > 200 && height > 200, `${width} by ${height}`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
        await playByMouse(game, await hintOf(game));
      });
    }

    it('keeps its game, and plays on, when it is moved in the page', async () => {
      const { page, game } = await open(`${GAME}<section></section>`);
      await playByMouse(game, await hintOf(game));
      await game.evaluate((element) => document.querySelector('section').append(element));
      await playByMouse(game, await hintOf(game));
      assert.equal((await heard(page, 'ready')).length, 1);
    });

    it('leaves no listener, observer, timer, frame, search or audio when it is removed', async () => {
      const { page, game } = await open(`<${tag} seed="a" sound="on" persist></${tag}>`, {
        init: watchResources,
      });
      await playByMouse(game, await hintOf(game));
      const { during, hint } = await game.evaluate(async (element) => {
        await element.play((await element.hint()).move);
        await element.updateComplete;
        const [during, hint] = [window.liveResources(), element.hint()];
        element.remove();
        await element.updateComplete;
        return { during, hint: await hint };
      });
      for (const kind of ['audio', 'setTimeout', 'visibilitychange listener'])
        assert.ok(during.includes(kind), kind);
      assert.equal(hint.move, null);
      assert.deepEqual(await page.evaluate(() => window.liveResources()), []);
    });

    it('takes no focus or scroll, acts on keys only with focus, keeps them, and submits no form', async () => {
      const { page, game } = await open(
        `<div style="height: 2000px"></div><form action="/sent">${GAME}</form>`,
      );
      assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, scrollY]), [
        'body',
        0,
      ]);
      await page.evaluate(() => {
        window.keys = [];
        document.addEventListener('keydown', ({ key }) => window.keys.push(key));
      });
      for (const key of ['n', 'Enter']) await page.keyboard.press(key);
      assert.equal(await page.evaluate(() => window.heard.length), 1);

      await game.locator('[part~=hint][part~=button]').press('Enter');
      await focusBoard(game);
      for (const key of [
        'ArrowRight',
        'ArrowLeft',
        'ArrowDown',
        'ArrowUp',
        ' ',
        'Enter',
        'h',
        'F9',
      ]) {
        await page.keyboard.press(key);
      }
      await game.locator('[part~=new]').click();
      assert.deepEqual(await page.evaluate(() => window.keys), ['n', 'Enter', 'F9']);
      assert.doesNotMatch(page.url(), /sent/);
    });

    it('lets a reader scroll past on a phone, and makes no move', async () => {
      const { page, game } = await open(`${GAME}<div style="height: 3000px"></div>`, PHONE);
      const { x, y, width, height } = await game.locator('[part~=board]').boundingBox();
      const devtools = await page.context().newCDPSession(page);
      const touch = (type, rise) =>
        devtools.send('Input.dispatchTouchEvent', {
          type,
          touchPoints:
            rise === undefined ? [] : [{ x: x + width * 0.2, y: y + height * 0.65 - rise }],
        });
      // Sent together, or on a busy machine the finger might rest for as long as a long press.
      await Promise.all([touch('touchStart', 0), touch('touchMove', 20)]);
      for (const rise of [50, 90, 140]) await touch('touchMove', rise);
      await touch('touchEnd');
      await page.waitForFunction(() => scrollY > 50);
      assert.deepEqual(await heard(page, 'move'), []);
    });

    it('leaves the rest of the post visible when its tag is not closed', async () => {
      const { page } = await open(`<p><${tag} /><br></p><p id="rest">The rest</p>`);
      const [board, rest] = await Promise.all(
        ['[part~=board]', '#rest'].map((each) => page.locator(each).boundingBox()),
      );
      assert.ok(rest.height > 0 && rest.y > board.y + board.height);
    });
  });
}
