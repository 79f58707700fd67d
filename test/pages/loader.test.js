import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  drawn,
  heard,
  LOADER,
  SCRIPT,
  STRICT,
  usePages,
  winByMouse,
  winSeeded,
} from '../support/pages.js';
import { winByHints } from '../support/playing.js';
import { PUZZLE, SOLUTION, TAGS } from '../support/puzzles.js';

const pages = usePages();
const GAP = '<div style="height: 3000px"></div>';
const gamesOf = (more = '') => TAGS.map((tag) => `<${tag} seed="a" ${more}></${tag}>`).join('');
const fetched = () => pages.site.requests.filter((path) => path.startsWith('/auto/')).join();

/** Opens a page on which the files that match fail, until `mend` is called. */
async function openBroken(body, files) {
  const page = await pages.open('');
  await page.route(files, (route) => route.abort());
  await page.goto(
    pages.site.put('/broken.html', `<!doctype html><html lang="en">${LOADER}${body}`),
  );
  return { page, game: page.locator('mine-field'), mend: () => page.unroute(files) };
}
const retry = (page) => page.getByRole('button', { name: 'Try again' });

describe('the loader', () => {
  it('fetches nothing until a game nears the window, and then that game alone', async () => {
    pages.site.requests.length = 0;
    const page = await pages.open(
      `${LOADER}${GAP}<mine-field seed="a"></mine-field>${GAP}<bubble-grid></bubble-grid>`,
    );
    await page.waitForLoadState('networkidle');
    assert.equal(fetched(), '/auto/pastimes.js');
    await page.locator('mine-field').scrollIntoViewIfNeeded();
    await winSeeded(page.locator('mine-field'));
    assert.doesNotMatch(fetched(), /bubble|klondike|menu|hints|persistence|sound|controls|daily/);
  });

  it('fetches an eager game at once, and finds one that is added later', async () => {
    const page = await pages.open(`${LOADER}${GAP}<bubble-grid loading="eager"></bubble-grid>`);
    assert.equal(await drawn(page.locator('bubble-grid')), 'ready');
    await page.evaluate(() => {
      const game = Object.assign(document.createElement('mine-field'), { rows: 5 });
      game.addEventListener('game-ready', ({ detail }) => (window.rows = detail.settings.rows));
      document.body.prepend(game);
    });
    await page.waitForFunction(() => window.rows === 5);
  });

  for (const tag of TAGS) {
    it(`shows no counter of a ${tag} until all can take their places`, async () => {
      const asked = new Promise((resolve) => pages.site.put('/slow.txt', resolve));
      const page = await pages.open(`${LOADER}<${tag} src="/slow.txt"></${tag}>`);
      const response = await asked;
      const counters = page.locator('[part~=counter]:visible');
      await page.locator('[part~=toolbar]').waitFor({ state: 'attached' });
      assert.equal(await counters.count(), 0);
      response.end((await winByHints(tag, { seed: 'a' })).game.startLayout);
      await counters.first().waitFor();
    });
  }

  it('plays from another origin under the strict policy, with every feature and a language', async () => {
    const { origin } = pages.otherSite;
    const policy = STRICT['content-security-policy'].replace("'self'", origin);
    const page = await pages.open(
      `<script src="${origin}/auto/pastimes.js"></script>${gamesOf('persist sound="on" odds="on" loading="eager"')}`,
      { headers: { 'content-security-policy': policy }, root: 'lang="it"' },
    );
    for (const tag of TAGS) {
      for (const name of ['hint', 'menu', 'close'])
        await page.click(`${tag} [part~=${name}][part~=button]`);
      await winSeeded(page.locator(tag));
    }
    assert.match(await page.innerText('mine-field [part~=won]'), /Hai vinto/);
    assert.deepEqual(await heard(page, 'error'), []);
  });
});

describe('before a tag has loaded', () => {
  for (const markup of [
    '<klondike-table seed="daily" difficulty="medium" persist lang="de"></klondike-table>',
    '<klondike-table seed="a"></klondike-table>',
    '<bubble-grid mode="arcade"></bubble-grid>',
    `<mine-field layout="${PUZZLE}"></mine-field>`,
  ]) {
    it(`all that its attributes call for is asked for at once: ${markup}`, async () => {
      const page = await pages.open('');
      const asked = [];
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route(
        '**/auto/*-*',
        (route) => (asked.push(route), released.then(() => route.continue())),
      );
      await page.goto(pages.site.put('/wave.html', `<!doctype html>${LOADER}${markup}`), {
        waitUntil: 'commit',
      });
      await page.getByRole('progressbar').waitFor();
      const { length } = asked;
      release();
      assert.equal(await drawn(page.locator(TAGS.join())), 'ready');
      // Klondike fetches its animations once it is drawn.
      const later = asked.slice(length).map((route) => route.request().url());
      assert.deepEqual(
        later.filter((url) => !url.endsWith('-animations.js')),
        [],
      );
    });
  }

  for (const [tag, layout, tolerance] of [
    ['mine-diagram', '#####/11211', 2],
    ['mine-diagram', '# # # # # # # # # # # # # #\n1 1 1 1 1 1 1 1 1 1 1 1 1 1', 2],
    ['bubble-diagram', '0011/012/0011', 3],
    ['klondike-diagram', 't1: 9C 8H; t2: KS', 3],
  ]) {
    it(`a ${tag} has its room: ${layout}`, async () => {
      const page = await pages.open('');
      await page.route('**/auto/*-*', (route) => route.abort());
      await page.goto(
        pages.site.put(
          '/room.html',
          `<!doctype html>${LOADER}${GAP}<${tag} layout="${layout}"></${tag}>`,
        ),
      );
      const kept = await page.locator(tag).boundingBox();
      await page.unrouteAll();
      await page.reload();
      await page.locator('[role=img]').first().waitFor();
      const taken = await page.locator(tag).boundingBox();
      for (const side of ['width', 'height']) {
        assert.ok(
          Math.abs(kept[side] - taken[side]) <= tolerance,
          `${side}: ${kept[side]} for ${taken[side]}`,
        );
      }
    });
  }
});

describe('a part that fails to load', () => {
  for (const part of ['game', 'persistence', 'pack-reader']) {
    it(`gives a message and a retry that brings the saved game: ${part}`, async () => {
      const { page, game, mend } = await openBroken(
        `<mine-field layout="${PUZZLE}" persist></mine-field>`,
        `**/*-${part}.js*`,
      );
      await page.getByText('could not be loaded').waitFor();
      await mend();
      await retry(page).click();
      await game.locator('[data-row="1"][data-column="1"]').click();
      await page.route(`**/*-${part}.js*`, (route) => route.abort());
      await page.reload();
      // A stored game needs no reading of the author's levels.
      if (part !== 'pack-reader') {
        await retry(page).waitFor();
        await page.unrouteAll();
        await retry(page).click();
      }
      await page.waitForFunction(() => window.heard.some(({ moves }) => moves === 1));
    });
  }

  for (const [control, sign] of [
    ['menu', '[part=dialog]'],
    ['hint', '[part~=hinted]'],
  ]) {
    it(`leaves the game as it is, and can be tried again: ${control}`, async () => {
      const { page, game, mend } = await openBroken(
        `<mine-field layout="${PUZZLE}"></mine-field>`,
        `**/*-${control}*`,
      );
      await drawn(game);
      await game.evaluate((element, move) => element.play(move), SOLUTION[0]);
      await game.locator(`[part~=${control}]`).click();
      await retry(page).waitFor();
      await mend();
      await retry(page).click();
      await game.locator(sign).waitFor();
      assert.equal((await heard(page, 'ready')).length, 1);
    });
  }

  it('leaves the first campaign playable, if it is the arcade, until the retry', async () => {
    const page = await pages.open('');
    let isDown = true;
    await page.route('**/auto/*', async (route) => {
      const response = await route.fetch();
      const hasArcade = (await response.text()).includes('1 @ @ @ @ @ 1');
      return hasArcade && isDown ? route.abort() : route.fulfill({ response });
    });
    const games = '<bubble-grid></bubble-grid><bubble-grid mode="arcade"></bubble-grid>';
    await page.goto(pages.site.put('/arcade.html', `<!doctype html>${LOADER}${games}`));
    const [first, arcade] = await page.locator('bubble-grid').all();
    assert.deepEqual([await drawn(first), await drawn(arcade)], ['ready', 'error']);
    isDown = false;
    await retry(page).click();
    await arcade.locator('[part~=stone]:visible').first().waitFor();
  });

  it('leaves English in place of a language, until the retry', async () => {
    const { page, mend } = await openBroken('<mine-field lang="it"></mine-field>', '**/*-it.js*');
    await retry(page).waitFor();
    await mend();
    await retry(page).click();
    await page.getByRole('button', { name: 'Annulla' }).waitFor();
  });
});

const built = (name) => readFileSync(`dist/auto/${name}`, 'utf8');
const FILES = readdirSync('dist/auto');
const [DIGEST] = FILES.find((name) => name.endsWith('-base.js')).split('-');
const GAME = `<mine-field layout="${PUZZLE}"></mine-field>`;

/** Puts the folder on a site without CORS, as if it were the build with some digest. */
function upload(site, folder, digest = DIGEST, headers = {}) {
  const own = (text) => text.replaceAll(DIGEST, digest);
  for (const name of FILES) site.put(folder + own(name), own(built(name)), headers);
  return () =>
    FILES.forEach((name) =>
      site.put(folder + own(name), (response) => response.writeHead(404).end()),
    );
}

describe('the loader, wherever a site has put it', () => {
  it('plays from another origin that has no CORS', async () => {
    upload(pages.otherSite, '/plain/');
    const page = await pages.open(
      `<script src="${pages.otherSite.origin}/plain/pastimes.js"></script>${GAME}`,
    );
    await winByMouse(page.locator('mine-field'));
  });

  it('plays as a module', async () => {
    const page = await pages.open(`<script type="module" src="/auto/pastimes.js"></script>${GAME}`);
    await winByMouse(page.locator('mine-field'));
  });

  it('plays when it is moved and joined to others, if it is told its folder', async () => {
    const joined = pages.site.put(
      '/cache/all.js',
      `var a = 1\n${built('pastimes.js')}${built('pastimes.js')}`,
    );
    const page = await pages.open(
      `<meta name="pastimes-folder" content="/auto">${GAME}<script src="${joined}" defer></script>`,
    );
    await winByMouse(page.locator('mine-field'));
  });

  it('says how to name its folder, when it is moved and not told', async () => {
    const page = await pages.open(GAME);
    const warning = page.waitForEvent('console', (message) => message.type() === 'warning');
    await page.addScriptTag({ url: pages.site.put('/cache/moved.js', built('pastimes.js')) });
    assert.match(
      (await warning).text(),
      /\/cache\/\w+-mine-field\.js.*<meta name="pastimes-folder"/,
    );
    await retry(page).waitFor();
  });

  for (const scripts of [SCRIPT + LOADER, SCRIPT.replace(' defer', '') + GAME + LOADER]) {
    it(`brings a language to the games of pastimes.js, ${scripts.includes('defer') ? 'before' : 'after'} it`, async () => {
      const page = await pages.open(scripts + GAME, { root: 'lang="de"' });
      await page.getByRole('button', { name: 'Menü' }).first().waitFor();
    });
  }

  it('fetches diagrams that nobody has scrolled to, so that they print', async () => {
    const page = await pages.open(
      `${LOADER}${GAP}<mine-diagram layout="###/121"></mine-diagram>${GAME}`,
    );
    await page.locator('[role=img]').waitFor();
    await page.emulateMedia({ media: 'print' });
    assert.equal(await page.$eval('mine-field', (game) => game.offsetWidth), 0);
  });

  it('shows a sign while a part stalls, then offers another try in the page’s language', async () => {
    const page = await pages.open('', { root: 'lang="de-AT"' });
    await page.clock.install();
    await page.route('**/*-game.js', () => {});
    await page.evaluate((game) => (document.body.innerHTML = game), GAME);
    await page.addScriptTag({ url: '/auto/pastimes.js' });
    await page.getByRole('progressbar').waitFor();
    await page.clock.fastForward(10_000);
    await page.getByRole('button', { name: 'Erneut versuchen' }).click();
    await winByMouse(page.locator('mine-field'));
    assert.equal(await page.$eval('mine-field', (game) => game.children.length), 0);
  });
});

describe('after an update of the folder', () => {
  const FOR_A_YEAR = { 'cache-control': 'max-age=31536000' };

  it('a page with the old loader recovers by itself', async () => {
    upload(pages.site, '/updated/');
    const old = pages.site.put('/cache/old.js', built('pastimes.js').replaceAll(DIGEST, 'older'));
    const page = await pages.open(
      `<meta name="pastimes-folder" content="/updated/"><script src="${old}"></script>${GAME}`,
    );
    await winByMouse(page.locator('mine-field'));
    assert.equal(await retry(page).count(), 0);
  });

  it('a game that is open offers a reload, which helps though the browser has kept the old files', async () => {
    const remove = upload(pages.site, '/kept/', 'older', FOR_A_YEAR);
    const page = await pages.open(`<script src="/kept/pastimes.js"></script>${GAME}`);
    await drawn(page.locator('mine-field'));
    remove();
    upload(pages.site, '/kept/');
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('button', { name: 'Reload' }).click();
    await page.getByRole('button', { name: 'Reload' }).waitFor({ state: 'detached' });
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.locator('[part=dialog]').waitFor();
  });
});
