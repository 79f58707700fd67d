// How the script gets onto a page, and what pages do to it.

import assert from 'node:assert/strict';
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { drawn, heard, SCRIPT, STILL, STRICT, usePages, winSeeded } from '../support/pages.js';
import { TAGS } from '../support/puzzles.js';
import { htmlPage, ROOT } from '../support/site.js';

const pages = usePages();
const ALL_GAMES = TAGS.map((tag) => `<${tag} seed="a" sound="on"></${tag}>`).join('');
const built = (name) => readFileSync(join(ROOT, 'dist', name), 'utf8');
const undoLabel = (game) => game.locator('[part~=undo]').getAttribute('title');

async function winAll(page) {
  for (const tag of TAGS) await winSeeded(page.locator(tag));
  assert.deepEqual(
    (await heard(page, 'win')).map(({ game }) => game),
    TAGS,
  );
}

describe('from a second origin', () => {
  for (const tag of TAGS) {
    it(`a whole game of ${tag} is won by mouse, heard once, and leaves its twin alone`, async () => {
      const { origin, requests } = pages.otherSite;
      requests.length = 0;
      const game = `<${tag} seed="a"></${tag}>`;
      const page = await pages.open(
        `<script src="${origin}/pastimes.js" defer></script>${game}${game}`,
        STILL,
      );
      await winSeeded(page.locator(tag).first(), Infinity);
      const wins = await heard(page, 'win');
      assert.deepEqual(
        wins.map(({ game, hints }) => [game, hints]),
        [[tag, 0]],
      );
      assert.equal(await drawn(page.locator(tag).last()), 'ready');
      assert.deepEqual(requests, ['/pastimes.js']);
      assert.equal(await page.evaluate(() => localStorage.length + document.cookie.length), 0);
    });

    it(`${tag}.js defines that game alone, which plays`, async () => {
      const page = await pages.open(
        `<script src="${pages.otherSite.origin}/${tag}.js"></script>${ALL_GAMES}`,
      );
      await winSeeded(page.locator(tag));
      assert.deepEqual(
        await page.evaluate((tags) => tags.filter((each) => customElements.get(each)), TAGS),
        [tag],
      );
    });
  }
});

describe('under a strict policy with Trusted Types', () => {
  it('repeated and mixed scripts play, with menus and hints, and violate nothing', async () => {
    const scripts = ['mine-field', 'pastimes', 'locale-it', 'pastimes', 'bubble-grid'];
    const page = await pages.open(
      scripts.map((name) => `<script src="/${name}.js"></script>`).join('') + ALL_GAMES,
      { headers: STRICT },
    );
    for (const tag of TAGS) {
      for (const name of ['hint', 'menu', 'close'])
        await page.click(`${tag} [part~=${name}][part~=button]`);
    }
    await winAll(page);
  });
});

describe('an optimiser', () => {
  for (const attribute of ['async', 'type="module"']) {
    it(`may make the script ${attribute}`, async () => {
      await winAll(
        await pages.open(`<script src="/pastimes.js" ${attribute}></script>${ALL_GAMES}`, STILL),
      );
    });
  }

  it('may join it to other scripts, in a page that is not UTF-8, and it adds no global name', async () => {
    const joined = [
      'var names = Object.keys(window)',
      built('locale-ja.js'),
      built('mine-field.js'),
      '(window.after = 1)',
    ];
    pages.site.put('/joined.js', joined.join('\n'), { 'content-type': 'text/javascript' });
    const page = await pages.open(
      '<mine-field seed="a" lang="ja"></mine-field><script src="/joined.js"></script>',
      {
        headers: { 'content-type': 'text/html; charset=windows-1252' },
      },
    );
    await winSeeded(page.locator('mine-field'));
    assert.equal(await undoLabel(page.locator('mine-field')), '元に戻す');
    const added = await page.evaluate(() =>
      Object.keys(window).filter((name) => !window.names.includes(name)),
    );
    assert.deepEqual(
      added.filter((name) => !/^(lit|reactiveElement|__pw|__playwright)/.test(name)),
      ['after'],
    );
  });
});

describe('the bundles', () => {
  it("are pure ASCII, and keep Lit's notice", () => {
    for (const name of readdirSync(join(ROOT, 'dist')).filter((name) =>
      /\.(js|html)$/.test(name),
    )) {
      assert.doesNotMatch(built(name), /[^\n -~]/, name);
      if (!name.startsWith('locale-')) assert.match(built(name), /Google LLC.*BSD-3-Clause/, name);
    }
  });

  it('play from a file on disk', async (t) => {
    const folder = mkdtempSync(join(tmpdir(), 'pastimes-'));
    t.after(() => rmSync(folder, { recursive: true }));
    copyFileSync(join(ROOT, 'dist/pastimes.js'), join(folder, 'pastimes.js'));
    writeFileSync(join(folder, 'post.html'), htmlPage(SCRIPT.replace('"/', '"') + ALL_GAMES));
    await winAll(await pages.visit(pathToFileURL(join(folder, 'post.html')).href));
  });

  it('take a language that arrives after the game, for the elements that ask for it', async () => {
    const page = await pages.open(
      '<script src="/mine-field.js"></script><mine-field lang="pt-BR"></mine-field><mine-field></mine-field>',
    );
    const [first, second] = await page.locator('mine-field').all();
    assert.equal(await undoLabel(first), 'Undo');
    await page.addScriptTag({ url: '/locale-pt.js' });
    assert.deepEqual([await undoLabel(first), await undoLabel(second)], ['Desfazer', 'Undo']);
  });
});

describe('a script that arrives late', () => {
  it('finds the properties that were set before it', async () => {
    const page = await pages.open('<mine-field></mine-field>');
    const game = page.locator('mine-field');
    await game.evaluate((element) =>
      Object.assign(element, { rows: 5, messages: { undo: 'Back' } }),
    );
    await page.addScriptTag({ url: '/pastimes.js' });
    await drawn(game);
    assert.deepEqual(
      (await heard(page, 'ready')).map(({ settings }) => settings.rows),
      [5],
    );
    assert.equal(await undoLabel(game), 'Back');
  });

  for (const width of [360, 1000]) {
    it(`keeps its height from the start to the win at ${width} px`, async () => {
      const games = TAGS.map((tag) => `<${tag} seed="a"></${tag}>`);
      const page = await pages.open(SCRIPT + games.join(''), {
        viewport: { width, height: 900 },
        ...STILL,
      });
      const heights = () => page.$$eval(TAGS.join(), (all) => all.map((game) => game.offsetHeight));
      for (const tag of TAGS) await drawn(page.locator(tag));
      const atStart = await heights();
      await winAll(page);
      assert.deepEqual(await heights(), atStart);
    });
  }
});
