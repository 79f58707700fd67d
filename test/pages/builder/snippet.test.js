import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { elements } from '../../../src/build/catalogue.mjs';
import { usePages } from '../../support/pages.js';
import { startNode } from '../../support/servers.js';
import { ROOT } from '../../support/site.js';
import {
  choose,
  copy,
  fill,
  openBuilder,
  press,
  preview,
  publish,
  radio,
  shows,
  snippet,
} from './author.js';

const pages = usePages();
const WANTS = ['A game', 'A daily page', 'A puzzle', 'A diagram', 'A replay'];

describe('the builder’s fields', () => {
  it('reach every attribute and custom property in the manifest', async () => {
    const page = await openBuilder(pages);
    await radio(page, 'Where you publish', 'WordPress');
    const found = {};
    for (const game of ['Minesweeper', 'Klondike', 'Bubbles']) {
      await radio(page, 'Which game', game);
      for (const want of WANTS) {
        await choose(page, want);
        if (want === 'A puzzle') await press(page, 'Add a level');
        const tag = await page.$eval('.scene > *', ({ localName }) => localName);
        const ids = await page.$$eval('.step [id]', (all) => all.map(({ id }) => id));
        assert.equal(new Set(ids).size, ids.length);
        found[tag] = [...(found[tag] ?? []), ...ids];
      }
    }
    // These are painted or played, which other tests do.
    const made = ['highlight', 'labels', 'replay', 'notes', 'variations'];
    const boards = elements().filter(({ tagName }) => !tagName.startsWith('pastimes-'));
    assert.equal(boards.length, 6);
    for (const { tagName, attributes, cssProperties } of boards) {
      const names = [...attributes, ...cssProperties].map(({ name }) => name);
      assert.deepEqual(
        names.filter((name) => ![...found[tagName], ...made].includes(name)),
        [],
        tagName,
      );
    }
  });

  it('leave room around each game’s name on a phone, and show the bar’s whole heading', async () => {
    const page = await openBuilder(pages, null, null, { viewport: { width: 360, height: 740 } });
    for (const tile of await page.locator('.games label').all()) {
      const [outer, inner] = [await tile.boundingBox(), await tile.locator('> b').boundingBox()];
      assert.ok(outer.width - inner.width >= 16);
    }
    assert.equal(await page.locator('#dock-title :not(a)').count(), 0);
  });

  for (const [width, colorScheme, want, game] of [
    [360, 'light', 'A puzzle', 'Klondike'],
    [360, 'dark', 'A diagram', 'Minesweeper'],
    [1280, 'dark', 'A puzzle', 'Bubbles'],
    [1920, 'light', 'A replay', 'Minesweeper'],
  ]) {
    it(`pass axe and fit ${width} px for ${want.toLowerCase()}, ${colorScheme}`, async () => {
      const page = await openBuilder(pages, want, game, {
        colorScheme,
        viewport: { width, height: 800 },
      });
      await page.$$eval('details', (folds) => folds.forEach((fold) => (fold.open = true)));
      await page.addScriptTag({ url: '/node_modules/axe-core/axe.min.js' });
      const { violations } = await page.evaluate(() => window.axe.run({ exclude: ['.scene'] }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    });
  }
});

describe('the snippet', () => {
  it('is copied with a warning if it would not work, and leaves out what has no effect', async () => {
    const page = await openBuilder(pages, 'A game', 'Minesweeper');
    await fill(page, 'mines', '900');
    await copy(page);
    await shows(page, '.notice .fault', 'Mines “900” is not allowed');

    await choose(page, 'A puzzle');
    await press(page, 'Add a level');
    await fill(page, 'level', '7');
    await copy(page);
    await shows(page, '.notice .fault', 'Start on level “7”');
    await press(page, 'Delete this level');
    assert.doesNotMatch(await snippet(page), /level=|mines=/);

    await choose(page, 'A game', 'Bubbles');
    await fill(page, 'level', '3');
    await radio(page, 'Mode', 'Endless');
    assert.match(await snippet(page), /<bubble-grid mode="endless">/);

    await radio(page, 'Which game', 'Klondike');
    await radio(page, 'Difficulty', 'Hard');
    await fill(page, 'deal', 'JWCSD-TWKA5');
    assert.match(await snippet(page), /<klondike-table deal="JWCSD-TWKA5">/);
  });

  it('keeps whatever is typed as text, in a page and in an iframe', async () => {
    const seed = 'a"><img src=x></script> &amp; [b] *é* 😀';
    const page = await openBuilder(pages, 'A game', 'Minesweeper');
    await fill(page, 'seed', seed);
    const post = await publish(pages, page);
    assert.equal(await post.getAttribute('mine-field', 'seed'), seed);
    await radio(page, 'Where you publish', 'Iframe');
    const framed = await publish(pages, page);
    assert.equal(
      await framed.frameLocator('iframe').locator('mine-field').getAttribute('seed'),
      seed,
    );
    for (const each of [page, post, framed]) assert.equal(await each.locator('img').count(), 0);
  });

  it('comes with CSS for a brand’s colour and picture, and says where that goes', async () => {
    const page = await openBuilder(pages, 'A game', 'Bubbles');
    await fill(page, '--pastimes-accent', '#ffd52b');
    await fill(page, '--pastimes-symbol-0', '/my logo").svg');
    await radio(page, 'Where you publish', 'WordPress');
    const css = await page.textContent('#css');
    assert.equal(
      await snippet(page),
      `[pastimes game="bubble-grid" class="${/^\.(\S+)/.exec(css)[1]}"]`,
    );
    assert.match(css, /symbol-0: url\("\/my%20logo%22%29\.svg"\);/);
    assert.match(css, /-accent: #ffd52b;.*on-accent: #000000;/);

    const file = { name: 'a.svg', mimeType: 'image/svg+xml', buffer: Buffer.from('<svg/>') };
    await page.locator('.field:has([id="--pastimes-symbol-0"]) [type=file]').setInputFiles(file);
    await shows(page, '#css', 'url("data:image/svg+xml;base64,PHN2Zy8+")');
    await radio(page, 'Where you publish', 'Iframe');
    await shows(page, '.dock .fault', 'cannot reach into an iframe');
  });

  it('keeps text readable on a brand colour, however that is written', async () => {
    const page = await openBuilder(pages);
    for (const [ink, ...colors] of [
      [
        '#000000',
        'yellow',
        '#f60',
        'rgb(255, 102, 0)',
        'hsl(60deg 100% 50%)',
        'oklch(0.9 0.2 100)',
      ],
      ['#ffffff', 'navy', '#006', 'oklch(0.3 0.1 260)'],
      ['light-dark(#000000, #ffffff)', '#00008020'],
    ]) {
      for (const color of colors) {
        await fill(page, '--pastimes-accent', color);
        assert.ok((await snippet(page)).includes(`${color}; --pastimes-on-accent: ${ink};`), color);
      }
    }
    await fill(page, '--pastimes-accent', 'yellow');
    assert.equal(await page.getByLabel('Pick: Buttons and banners').inputValue(), '#ffff00');
  });

  it('takes colours, fonts and addresses as people type them, or says what it wants', async () => {
    const page = await openBuilder(pages, 'A puzzle');
    await page.route(/^https:/, (route) => route.abort());
    for (const [name, typed, written] of [
      ['tile', 'Dark Blue', 'darkblue'],
      ['tile', '#ff6600;', '#ff6600'],
      ['tile', '255, 102, 0', 'rgb(255, 102, 0)'],
      ['font', '“Open Sans”, sans-serif;', '"Open Sans", sans-serif'],
      ['flag-picture', 'my flag (1).png', 'url("my%20flag%20%281%29.png")'],
      ['flag-picture', 'www.example.com/flag.png', 'url("https://www.example.com/flag.png")'],
      ['flag-picture', "url('flag.png');", 'url("flag.png")'],
    ]) {
      await fill(page, `--pastimes-${name}`, typed);
      assert.ok((await snippet(page)).includes(`--pastimes-${name}: ${written};`), typed);
    }
    for (const typed of ['bluish', 'inherit', 'rgb(1, 2']) {
      await fill(page, '--pastimes-tile', typed);
      await shows(
        page,
        '.dock .fault',
        `Covered cells: “${typed}” is not a colour, such as orange`,
      );
      assert.doesNotMatch(await snippet(page), /-tile:/);
    }
    await fill(page, 'src', '“www.example.com/levels.txt”');
    assert.match(await snippet(page), / src="https:\/\/www.example.com\/levels.txt"/);
  });

  it('speaks a language that a single file lacks, as the preview does, and offers its file', async () => {
    const page = await openBuilder(pages);
    const speaksGerman = (place) => place.getByRole('button', { name: 'Menü' }).waitFor();
    await page.getByText('Language and the rest').click();
    await page.selectOption('#lang', 'de');
    await speaksGerman(preview(page));
    for (const [host, count] of Object.entries({
      Hugo: 0,
      WordPress: 0,
      Iframe: 0,
      'One file': 1,
    })) {
      await radio(page, 'Where you publish', host);
      assert.equal(await page.getByText('Download locale-de.js').count(), count, host);
    }
    await speaksGerman(await publish(pages, page));
    await page.fill('#address', '/js/games.js?v=1/2');
    assert.match(await snippet(page), /<script src="\/js\/locale-de.js" defer>/);
    await radio(page, 'Where you publish', 'Iframe');
    await page.selectOption('#lang', 'ja');
    assert.match(await snippet(page), / title="(&#\d+;)+"/);
  });

  it('takes the place of the folder as itself, the folder around it or a bare site, and offers it', async () => {
    const page = await openBuilder(pages);
    for (const [typed, address] of [
      ['/js/pastimes', '/js/pastimes/'],
      [' /blog/js/ ', '/blog/js/pastimes/'],
      ['“/js/pastimes/pastimes.js”', '/js/pastimes/'],
      ['example.com', 'https://example.com/pastimes/'],
    ]) {
      await page.getByLabel('Where will pastimes/ be?').fill(typed);
      assert.ok((await snippet(page)).startsWith(`<script src="${address}pastimes.js">`), typed);
    }
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Download pastimes-folder.zip').click(),
    ]);
    assert.ok(
      readFileSync(await download.path()).equals(readFileSync(`${ROOT}/dist/pastimes-folder.zip`)),
    );
  });

  it('names our server when the builder has come from there, and takes the contest off with the board', async () => {
    const server = await startNode();
    const page = await pages.visit(server.origin);
    await fill(page, 'contest', 'Yes.');
    await page.getByLabel('Show a leaderboard').uncheck();
    await page.getByLabel('Show a leaderboard').check();
    await server.stop();
    const text = await snippet(page);
    assert.ok(text.startsWith(`<script src="${server.origin}/pastimes/pastimes.js">`));
    assert.ok(text.includes(`<mine-field scores="${server.origin}/scores">`), text);
  });
});
