// What other people's pages, keyboards and browsers do to a game.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  drawn,
  focusBoard,
  heard,
  inMenu,
  LOADER,
  SCRIPT,
  usePages,
  winByMouse,
} from '../support/pages.js';
import { PUZZLE, SOLUTION, TAGS } from '../support/puzzles.js';

const pages = usePages();
const GAME = `<mine-field layout="${PUZZLE}"><span slot="won">Plum</span></mine-field>`;
const library = (path) => `<script src="/node_modules/${path}"></script>`;
const button = (page, name) => page.getByRole('button', { name, exact: true });
const play = (game, move) => game.evaluate((element, move) => element.play(move), move);

async function open(body = GAME, options) {
  const page = await pages.open(LOADER + body, options);
  const game = page.locator('mine-field');
  await drawn(game);
  return { page, game };
}

describe('letter keys', () => {
  for (const [keyboard, key, code, undoes] of [
    ['Russian', 'я', 'KeyZ', true],
    ['Greek', 'ζ', 'KeyZ', true],
    ['QWERTZ', 'z', 'KeyY', true],
    ['Dvorak', ';', 'KeyZ', false],
  ]) {
    it(`${undoes ? 'undo' : 'do not undo'} for ${key} on a ${keyboard} keyboard`, async () => {
      const { page, game } = await open();
      await play(game, SOLUTION[0]);
      const view = () => game.evaluate(({ state }) => state.view.join());
      const before = await view();
      await focusBoard(game);
      const devTools = await page.context().newCDPSession(page);
      await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers: 2 });
      assert.equal((await view()) !== before, undoes);
    });
  }

  it('work after a click on a button, in a browser that does not focus it', async () => {
    const { page, game } = await open();
    await page.evaluate(() => addEventListener('mousedown', (event) => event.preventDefault()));
    await button(page, 'Menu').click();
    await page.locator('[part=dialog]:focus-within').waitFor();
    await page.keyboard.press('Escape');
    await page.keyboard.press('h');
    await game.locator('[part~=hinted]').waitFor();
  });
});

for (const [tag, letters] of [
  ['mine-field', 'af'],
  ['klondike-table', 'adfr'],
  ['bubble-grid', 'ls'],
]) {
  it(`the keys of ${tag} never reach the page, even with nothing to do`, async () => {
    const page = await pages.open(`${LOADER}<${tag} seed="a"></${tag}>`);
    const game = page.locator(tag);
    await drawn(game);
    await page.evaluate(() => {
      window.keys = '';
      document.addEventListener('keydown', ({ key }) => (window.keys += key));
    });
    await focusBoard(game);
    await page.keyboard.type(letters);
    await game.evaluate((element) => element.end());
    await game.locator('[part~=menu]').focus();
    await page.keyboard.type(`${letters}x`);
    // The second is a repeat, as from a key that is held.
    for (const step of ['down', 'down', 'up']) await page.keyboard[step]('h');
    assert.equal(await page.evaluate(() => window.keys), 'x');
  });
}

describe('in a dialog', () => {
  it("Escape closes our menu and leaves the page's open", async () => {
    const { page } = await open(
      `<dialog>${GAME}</dialog><script>document.querySelector('dialog').showModal()</script>`,
    );
    await button(page, 'Menu').click();
    await page.locator('[part=dialog]').waitFor();
    await page.keyboard.press('Escape');
    await page.locator('[part=dialog]').waitFor({ state: 'detached' });
    assert.equal(await page.isVisible('dialog'), true);
  });

  for (const [name, files, start] of [
    [
      'focus-trap',
      ['tabbable/dist/index.umd.js', 'focus-trap/dist/focus-trap.umd.js'],
      () =>
        window.focusTrap
          .createFocusTrap('#box', { tabbableOptions: { getShadowRoot: true } })
          .activate(),
    ],
    ['Micromodal', ['micromodal/dist/micromodal.js'], () => window.MicroModal.show('box')],
  ]) {
    it(`Tab leads to the board under ${name}, by the documented cure`, async () => {
      const after = name === 'Micromodal' ? '<button>Done</button>' : '';
      const { page } = await open(
        `${files.map(library).join('')}<div id="box"><button>Close</button>${GAME}${after}</div>`,
      );
      await page.evaluate(start);
      await page.locator('#box > button:focus').waitFor();
      const board = page.locator('[part~=board]:focus-within');
      for (let left = 12; left > 0 && !(await board.count()); left--)
        await page.keyboard.press('Tab');
      assert.equal(await board.count(), 1);
    });
  }
});

describe('in another document', () => {
  for (const tag of TAGS) {
    for (const how of ['moved', 'only made']) {
      it(`${tag} keeps its looks and its menu, ${how} in this one`, async () => {
        const page = await pages.open(`${SCRIPT}<iframe width="900" height="850"></iframe>`);
        await page.evaluate(
          async ([tag, how]) => {
            const game = document.createElement(tag);
            if (how === 'moved') await document.body.appendChild(game).updateComplete;
            document.querySelector('iframe').contentDocument.body.append(game);
          },
          [tag, how],
        );
        const inner = page.frameLocator('iframe');
        await button(inner, 'Menu').click();
        const styleOf = (part) =>
          inner.locator(`[part=${part}]`).evaluate((each) => getComputedStyle(each).position);
        assert.deepEqual(
          [await styleOf('frame'), await styleOf('dialog')],
          ['relative', 'absolute'],
        );
        await page.evaluate((tag) => {
          document.body.prepend(
            document.querySelector('iframe').contentDocument.querySelector(tag),
          );
        }, tag);
        const position = (each) => getComputedStyle(each).position;
        assert.equal(await page.locator('[part=dialog]').evaluate(position), 'absolute');
      });
    }
  }
});

it('full screen shows the text of a win, animates, and names the way out', async () => {
  const { page, game } = await open();
  await inMenu(page, 'Full screen');
  await page.locator('mine-field:fullscreen').waitFor();
  await winByMouse(game);
  const { y, height } = await page.getByText('Plum', { exact: true }).boundingBox();
  assert.ok(y + height <= page.viewportSize().height);
  assert.equal(await game.locator('.still').count(), 0);
  await inMenu(page, 'Leave full screen');
  await page.locator('mine-field:not(:fullscreen)').waitFor();
});

it('counters, hints and speech go on after a translator has swapped their text', async () => {
  const { page, game } = await open();
  await game.evaluate(({ shadowRoot }) => {
    const walker = document.createTreeWalker(shadowRoot, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter(({ data }) => data.trim())) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  });
  const textOf = (selector) => drawn(game).then(() => page.locator(selector).first().textContent());
  const parts = ['[part~=counter]', '[part=note]', '[role=status]'];
  const before = await Promise.all(parts.map(textOf));
  await play(game, 'flag 1,2');
  await game.evaluate((element) => element.hint());
  for (const [i, part] of parts.entries()) assert.notEqual(await textOf(part), before[i], part);
});

it('a browser that darkens light pages gets the dark theme, and no other does', async () => {
  const { page, game } = await open();
  await game.locator('.frame.auto').waitFor();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await page.reload();
  await game.locator('.frame.dark').waitFor();
});

it('on paper every game keeps its backgrounds, stays whole and has no buttons', async () => {
  const page = await pages.open(SCRIPT + TAGS.map((tag) => `<${tag}></${tag}>`).join(''));
  await page.emulateMedia({ media: 'print' });
  for (const tag of TAGS) {
    await drawn(page.locator(tag));
    const style = (part, name) =>
      page.$eval(`${tag} [part~=${part}]`, (each, name) => getComputedStyle(each)[name], name);
    assert.equal(await style('board', 'printColorAdjust'), 'exact');
    assert.equal(await style('frame', 'breakInside'), 'avoid');
    assert.equal(await page.locator(`${tag} [part~=button]:visible`).count(), 0);
  }
});

for (const scheme of ['dark', 'light']) {
  it(`the iframe page follows a ${scheme} page`, async () => {
    const page = await pages.open(
      `<style>:root { color-scheme: ${scheme} }</style><iframe src="${pages.otherSite.origin}/embed.html?game=mine-field"></iframe>`,
      { colorScheme: null },
    );
    const frame = page.frameLocator('iframe').locator('[part=frame]');
    const background = await frame.evaluate((each) => getComputedStyle(each).backgroundColor);
    assert.equal(+/\d+/.exec(background)[0] < 128, scheme === 'dark');
  });
}

it('text that curly quotes have cut short is reported at once', async () => {
  const page = await pages.open(`${SCRIPT}<mine-field won-text=“Well done”></mine-field>`);
  assert.equal(await drawn(page.locator('mine-field')), 'ready');
  const [{ attribute, message }] = await heard(page, 'error');
  assert.equal(attribute, 'won-text');
  assert.match(message, /straight quotes/);
});
