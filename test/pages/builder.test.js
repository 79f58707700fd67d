import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createGame, klondike } from '../../src/engine/index.ts';
import { copyBy, drawn, heard, usePages, winByMouse } from '../support/pages.js';
import { ROOT } from '../support/site.js';

const pages = usePages();
const TITLES = {
  'mine-field': 'Minesweeper',
  'klondike-table': 'Klondike',
  'bubble-grid': 'Bubbles',
};

async function openBuilder(tag) {
  const page = await pages.visit(`${pages.site.origin}/demo/builder.html`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.locator('.games').getByText(TITLES[tag]).click();
  return page;
}

async function paint(page, brush, ...cells) {
  await page.locator('.brush', { hasText: new RegExp(`^\\W*\\d?\\s*${brush}\\s*$`) }).click();
  for (const cell of cells) await page.click(`[data-at="${cell}"]`);
}

async function pasteIntoEmptyPage(page) {
  const snippet = await copyBy(page.getByRole('button', { name: 'Copy the snippet' }));
  assert.doesNotMatch(snippet, /[^ -~]/);
  return pages.open(snippet);
}

const verdict = (page, text) => page.locator('.verdict', { hasText: text }).waitFor();

describe('the builder', () => {
  const { modules } = JSON.parse(readFileSync(`${ROOT}/custom-elements.json`));
  for (const { tagName, attributes } of modules
    .flatMap((each) => each.declarations)
    .filter((each) => each.tagName in TITLES)) {
    it(`has a field for every attribute of ${tagName}`, async () => {
      const page = await openBuilder(tagName);
      const fields = await page.$$eval('.field label', (all) => all.map((label) => label.htmlFor));
      assert.deepEqual([...fields, 'controls'].sort(), attributes.map(({ name }) => name).sort());
    });
  }

  it('turns a painted minefield into a snippet that is won on an empty page', async () => {
    const page = await openBuilder('mine-field');
    await paint(page, 'mine', '0,1', '0,3');
    await verdict(page, 'Needs a guess');
    await paint(page, 'open', '5,7');
    await verdict(page, 'Solvable by logic');
    await page.selectOption('#theme', 'classic');
    await page.locator('.checks').getByLabel('undo').uncheck();
    const post = await pasteIntoEmptyPage(page);
    await winByMouse(post.locator('mine-field'));
    assert.equal((await heard(post, 'win')).length, 1);
    assert.equal(await post.getAttribute('mine-field', 'controls'), 'all -undo');
    assert.equal(await post.getAttribute('mine-field', 'theme'), 'classic');
  });

  it('judges a painted bubble level, and logs the events of the preview', async () => {
    const page = await openBuilder('bubble-grid');
    await paint(page, 'red', '0,3');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await verdict(page, 'Solvable');
    await winByMouse(page.locator('bubble-grid'));
    assert.match(await page.innerText('.log'), /game-win[^]*bubble-pop[^]*game-ready/);
    assert.match(await page.innerText('#snippet'), /layout="\.\.\.44\.\.\.\//);
  });

  it('adds a level, and judges the one being painted', async () => {
    const page = await openBuilder('mine-field');
    await page.fill('#layout', '.x.x./ooooo');
    await page.getByRole('button', { name: 'Add a level' }).click();
    await paint(page, 'covered', '1,0', '1,1', '1,2', '1,3', '1,4');
    await verdict(page, 'Level 2 of 2. Needs a guess');
    assert.match(
      await page.innerText('#snippet'),
      /<mine-field layout=".x.x.\/ooooo\|.x.x.\/\.{5}">/,
    );
  });

  it('does not paint over a layout that is too wide for it, or that it cannot read', async () => {
    const page = await openBuilder('mine-field');
    for (const layout of [`${'.'.repeat(35)}x`, 'x..\nHello\n...']) {
      await page.fill('#layout', layout);
      await page.getByText('Painting needs').waitFor();
      assert.equal(await page.locator('[data-at]').count(), 0);
    }
  });

  it('judges a pasted deal, and shows what is wrong with a bad one', async () => {
    const page = await openBuilder('klondike-table');
    const { startLayout } = await createGame(klondike, { seed: 'a' });
    await page.fill(
      '#layout',
      `# My deal\n${startLayout.toLowerCase().replace(/(\S+ ){10}/g, '$&\n')}`,
    );
    await verdict(page, 'Solvable');
    const game = (await pasteIntoEmptyPage(page)).locator('klondike-table');
    await drawn(game);
    assert.equal(await game.evaluate((element) => element.startLayout), startLayout);
    await page.fill('#layout', 'AS AS');
    await page.locator('[part~=error]').waitFor();
  });

  it('keeps whatever is typed as text, in both snippets, and stores nothing itself', async () => {
    const seed = 'a"><img src=x onerror=alert(1)></script> &amp; [b] *é* 😀';
    const page = await openBuilder('mine-field');
    await page.fill('#persist', 'key');
    await page.fill('#seed', seed);
    await page.locator('.log', { hasText: 'onerror' }).waitFor();
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    const post = await pasteIntoEmptyPage(page);
    assert.equal(await post.getAttribute('mine-field', 'seed'), seed);
    await page.getByRole('button', { name: 'Iframe' }).click();
    const framed = await pages.open(await page.textContent('#snippet'));
    assert.equal(
      await framed.frameLocator('iframe').locator('mine-field').getAttribute('seed'),
      seed,
    );
    for (const each of [page, post, framed]) assert.equal(await each.locator('img').count(), 0);
  });

  it('takes the place of the script as a file, a folder or a bare site', async () => {
    const page = await openBuilder('mine-field');
    for (const [typed, address] of [
      ['/js/games.js', '/js/games.js'],
      [' /blog/js/ ', '/blog/js/pastimes.js'],
      ['example.com', 'https://example.com/pastimes.js'],
    ]) {
      await page.getByLabel('Where will pastimes.js be?').fill(typed);
      assert.ok((await page.innerText('#snippet')).startsWith(`<script src="${address}" `), typed);
    }
  });

  it('downloads the script', async () => {
    const page = await openBuilder('mine-field');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Download pastimes.js').click(),
    ]);
    assert.ok(readFileSync(await download.path()).equals(readFileSync(`${ROOT}/dist/pastimes.js`)));
  });
});
