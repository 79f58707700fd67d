import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, klondike } from '../../src/engine/index.ts';
import { avf } from '../formats/writers.js';
import { drawn, heard, SCRIPT, usePages, winByMouse } from '../support/pages.js';

const pages = usePages();
const LEVELS = '# Première\r\n.x.x.\r\nooooo\r\n\r\n# Second\r\nTxx\r\nooo\r\n';
const layoutOf = (game) => game.evaluate((element) => element.startLayout);

async function openFile(body, { tag = 'mine-field', more = '', ...options } = {}) {
  const src = pages.site.put('/levels.txt', body);
  const page = await pages.open(`${SCRIPT}<${tag} src="${src}" ${more}></${tag}>`, options);
  return { page, game: page.locator(tag) };
}

describe('a level file', () => {
  it('is played level by level, and with persist the level reached outlasts a reload', async () => {
    const { page, game } = await openFile(LEVELS, { more: 'persist' });
    await winByMouse(game);
    await game.getByRole('button', { name: 'Next level' }).click();
    await game.locator('[part=note]', { hasText: 'Level 2 of 2' }).waitFor();
    await page.reload();
    await winByMouse(game);
    assert.deepEqual(
      (await heard(page, 'win')).map(({ level, levels }) => [level, levels]),
      [[2, 2]],
    );
    await game.getByRole('button', { name: 'Play again' }).click();
    await game.locator('[part=note]', { hasText: 'Level 1 of 2' }).waitFor();
  });

  it('works for the other games, from the level that the author names', async () => {
    const deals = await Promise.all(
      ['a', 'b'].map(async (seed) => (await createGame(klondike, { seed })).startLayout),
    );
    const cards = await openFile(deals.join('\n\n'), { tag: 'klondike-table', more: 'level="2"' });
    await drawn(cards.game);
    assert.equal(await layoutOf(cards.game), deals[1]);
    const bubbles = await openFile('0 0 - -\n - - -\n\n- 1 1 -\n - - -', {
      tag: 'bubble-grid',
      more: 'level="2"',
    });
    await winByMouse(bubbles.game);
    assert.equal((await heard(bubbles.page, 'win'))[0].level, 2);
  });

  const utf16 = (text) => Buffer.from(text, 'utf16le');
  for (const [encoding, bytes] of Object.entries({
    'UTF-8 with a byte-order mark': Buffer.from(`\ufeff${LEVELS}`),
    'Windows-1252': Buffer.from(LEVELS, 'latin1'),
    'UTF-16': utf16(`\ufeff${LEVELS}`),
    'UTF-16 without a mark': utf16(LEVELS),
    'big-endian UTF-16': utf16(`\ufeff${LEVELS}`).swap16(),
  })) {
    it(`reads as ${encoding}`, async () => {
      const { game } = await openFile(bytes);
      await drawn(game);
      assert.equal(await layoutOf(game), '.x.x./ooooo');
    });
  }

  for (const [what, reply, code, cause] of [
    ['a 404', (response) => response.writeHead(404).end(), 'network', /answered 404/],
    ['an HTML page', '\n<!doctype html><title>Log in</title>', 'network', /web page/],
    ['a dropped connection', (response) => response.destroy(), 'network', /failed or was blocked/],
    [
      'an oversized reply that never ends',
      (response) => response.write('.'.repeat(1_100_000)),
      'limit',
      /over 1 MB/,
    ],
    ['an empty file', '', 'layout', /no layout/],
    ['all bad levels', '\nx..\n.?.\n\n...', 'layout', /Level 1, from line 2.*ow 2, column 2/],
    ['a replay', Buffer.from(avf(['x..'], [])), 'layout', /binary file, not layout text.*builder/],
  ]) {
    it(`that is ${what} gets a clear message and a retry`, async () => {
      const { page, game } = await openFile(reply);
      assert.equal(await drawn(game), 'error');
      assert.match(await game.locator('[part~=error]').innerText(), cause);
      assert.deepEqual(
        (await heard(page, 'error')).map((error) => [error.code, error.attribute]),
        [[code, 'src']],
      );
      pages.site.put('/levels.txt', LEVELS);
      await game.getByRole('button', { name: 'Try again' }).click();
      assert.equal(await drawn(game), 'ready');
    });
  }

  it('with a bad level plays the rest, and only the author hears of it', async () => {
    const { page, game } = await openFile(`${LEVELS}\r\nx..\r\n.9.`);
    await game.locator('[part=note]', { hasText: 'Level 1 of 2' }).waitFor();
    await winByMouse(game);
    await game.getByRole('button', { name: 'Next level' }).click();
    await game.locator('[part=note]', { hasText: 'Level 2 of 2' }).waitFor();
    const errors = await heard(page, 'error');
    assert.deepEqual(
      errors.map((error) => [error.code, error.attribute]),
      [['layout', 'src']],
    );
    assert.match(errors[0].message, /Level 3, from line 9.*left out/);
  });

  it('that is really a board link says so', async () => {
    const src = `${pages.site.put('/editor.html', '<!doctype html>')}?b=52&m=g1`;
    const page = await pages.open(`${SCRIPT}<mine-field src="${src}"></mine-field>`);
    assert.match(await page.innerText('[part~=error]'), /link to a board.*builder/);
  });

  it('on a site that does not allow it says so', async () => {
    const page = await pages.open(
      `${SCRIPT}<mine-field src="${pages.otherSite.put('/levels.txt', LEVELS)}"></mine-field>`,
    );
    assert.match(await page.innerText('[part~=error]'), /CORS/);
  });

  it('that is slow shows progress, and then gives up', async () => {
    const page = await pages.open(`${SCRIPT}<mine-field></mine-field>`);
    await page.clock.install();
    await page.$eval(
      'mine-field',
      (game, src) => (game.src = src),
      pages.site.put('/slow.txt', () => {}),
    );
    await page.getByRole('progressbar').waitFor();
    await page.clock.fastForward(16_000);
    assert.match(await page.innerText('[part~=error]'), /within 15 seconds/);
  });

  it('that comes late never replaces a newer game', async () => {
    let arrive;
    const requested = new Promise((resolve) => (arrive = resolve));
    const { page, game } = await openFile(arrive);
    const response = await requested;
    await game.evaluate((element) => (element.layout = 'x../...'));
    await drawn(game);
    response.end(LEVELS);
    await page.evaluate(() => fetch('/favicon.ico'));
    await drawn(game);
    assert.equal(await layoutOf(game), 'x../...');
    assert.equal(await page.evaluate(() => window.heard.length), 1);
  });
});
