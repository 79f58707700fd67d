import assert from 'node:assert/strict';
import { after, afterEach, describe, it } from 'node:test';
import { assertShown, PIECES, written } from '../support/article.js';
import { drawn, usePages } from '../support/pages.js';
import { PUZZLE } from '../support/puzzles.js';
import { fromBuilder, recipe, SECRET, winForText } from './authors.js';
import { PASSWORD, startWordPress } from './wordpress-site.js';

const pages = usePages();
const site = await startWordPress();
after(() => site.stop());
afterEach(() => assert.deepEqual(site.faults(), []));

const fetchText = async (path) => (await fetch(site.origin + path)).text();

async function logIn(user, path, cookies = {}) {
  const page = await pages.visit('about:blank', { viewport: { width: 1400, height: 900 } });
  await page
    .context()
    .addCookies(
      Object.entries({ wordpress_test_cookie: 'WP%20Cookie%20check', ...cookies }).map(
        ([name, value]) => ({ name, value, url: site.origin }),
      ),
    );
  const form = { log: user, pwd: PASSWORD };
  await page.request.post(`${site.origin}/wp-login.php`, { form, maxRedirects: 0 });
  await page.goto(site.origin + path);
  return page;
}

async function insertBlock(user, cookies) {
  const page = await logIn(user, '/wp-admin/post-new.php', cookies);
  await page.waitForFunction(() => window.wp?.data?.select('core/editor').getCurrentPostId());
  await page.evaluate(() =>
    window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
  );
  await page.getByRole('textbox', { name: 'Add title' }).fill(`By the ${user}`);
  await page.getByRole('button', { name: 'Toggle block inserter' }).click();
  await page.getByPlaceholder('Search').fill('pastimes');
  await page.getByRole('option', { name: 'Pastimes' }).click();
  await page.evaluate(() =>
    window.wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block'),
  );
  return page;
}

async function makePuzzle(page) {
  await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('Minesweeper');
  await page.getByLabel('Text after a win').fill(SECRET);
  await page.getByRole('button', { name: 'Puzzles, replays and more' }).click();
  await page.getByLabel('Your own puzzle').fill(PUZZLE.replace('/', '\n'));
  await page.waitForFunction(() => document.querySelector('mine-field')?.settings?.rows === 2);
}

/** Presses Publish, or a Contributor's Submit for Review, and gives the post's number. */
async function publish(page) {
  await page.click('.editor-post-publish-panel__toggle');
  await page.click('.editor-post-publish-panel .editor-post-publish-button');
  await page.locator('.components-snackbar').waitFor();
  return page.evaluate(() => window.wp.data.select('core/editor').getCurrentPostId());
}

/** Types into the classic editor's Visual or Text tab, publishes, and gives the post's number. */
async function publishClassic(user, text, tab = 'html') {
  const page = await logIn(user, '/wp-admin/post-new.php', { classic: '1' });
  await page.fill('#title', 'Classic');
  await page.click(`#content-${tab}`);
  if (tab === 'html') await page.fill('#content', text);
  else await page.frameLocator('#content_ifr').locator('body').fill(text);
  const id = await page.inputValue('#post_ID');
  await page.locator('#publish:not(.disabled)').press('Enter');
  await page.locator('#message').waitFor();
  return { id, page };
}

const approve = (id) => site.php(`wp_publish_post(${id});`);
const read = (id) => pages.visit(`${site.origin}/?p=${id}`);

describe('the WordPress plugin', () => {
  let built;

  it("installs from the builder's download on the Plugins page", async () => {
    built = await fromBuilder(pages, 'WordPress');
    const [[name, buffer]] = Object.entries(built.files);
    const page = await logIn('administrator', '/wp-admin/plugin-install.php?tab=upload');
    await page.setInputFiles('#pluginzip', { name, buffer, mimeType: 'application/zip' });
    await page.click('#install-plugin-submit');
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
  });

  it("publishes an Author's block, which a reader wins", async () => {
    const page = await insertBlock('author');
    await makePuzzle(page);
    await page.getByLabel('Remember each reader’s game').check();
    assert.equal(await page.getAttribute('mine-field', 'persist'), null);
    const id = await publish(page);
    const post = await read(id);
    await winForText(post, SECRET);
    assert.equal(await post.getAttribute('mine-field', 'persist'), `post-1-${id}`);

    await page.goto(`${site.origin}/wp-admin/post.php?action=edit&post=${id}`);
    await page.locator('mine-field [part=toolbar]').click({ position: { x: 4, y: 4 } });
    assert.equal(await page.getByLabel('Text after a win').inputValue(), SECRET);
  });

  it("publishes a Contributor's block, and keeps it through the classic editor", async () => {
    const page = await insertBlock('contributor');
    await makePuzzle(page);
    const id = await publish(page);
    const classic = await logIn('contributor', `/wp-admin/post.php?action=edit&post=${id}`, {
      classic: '1',
    });
    await classic.click('#content-tmce');
    await classic.locator('#publish').press('Enter');
    await classic.locator('#message').waitFor();
    approve(id);
    await winForText(await read(id), SECRET);
  });

  it("has controls in the author's language, and a preview where the editor is an iframe", async () => {
    const page = await insertBlock('author', { locale: 'it_IT' });
    await page.getByRole('button', { name: 'Gioco', exact: true }).click();
    await page.getByRole('menuitemradio', { name: 'Solitario', exact: true }).click();
    await page.locator('klondike-table .card.up').first().waitFor();
    await page.getByRole('combobox', { name: 'Gioco' }).selectOption('Campo minato');
    await page.getByLabel('Difficoltà').selectOption('Esperto');
    await page.getByRole('button', { name: 'Preview', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Tablet' }).click();
    const game = page.frameLocator('[name=editor-canvas]').locator('mine-field');
    await game.getByRole('button', { name: 'Annulla' }).waitFor();
    assert.equal(await drawn(game), 'ready');
    assert.equal(await game.evaluate(({ settings }) => settings.mines), 99);
  });

  for (const user of ['administrator', 'author', 'contributor']) {
    it(`takes shortcodes from the ${user} in the classic editor`, async () => {
      const marked = `[pastimes game="mine-field" layout=".x.x./ooooo"]A <em>pear</em>.[/pastimes]`;
      const { id } = await publishClassic(user, [built.snippet, 'Between.', marked].join('\n\n'));
      approve(id);
      const page = await read(id);
      await winForText(page, SECRET);
      await winForText(page, 'A pear.', page.locator('mine-field').last());
      assert.equal(await page.getByText('Between.').isVisible(), true);
    });
  }

  it('takes the recipe, and typed signs, in the Visual tab', async () => {
    const typed = `[pastimes game="mine-field" layout=".x.x./ooooo" won-text='a < b ] "c"']`;
    const { id } = await publishClassic(
      'author',
      `${recipe('WordPress')[0].trim()} ${typed}`,
      'tmce',
    );
    const page = await read(id);
    await winForText(page, 'plum');
    await winForText(page, 'a < b ] "c"', page.locator('mine-field').last());
  });

  it('publishes diagrams and a commented replay', async () => {
    const text = PIECES.map((piece) => `[pastimes ${written(piece)}]`).join('\n\n');
    const page = await read((await publishClassic('author', text)).id);
    for (const piece of PIECES) await assertShown(page, piece);
  });

  it('passes on only our attributes, and says what it cannot read', async () => {
    const { id, page: editor } = await publishClassic(
      'author',
      [
        '[pastimes game="mine-field" rows="5" onclick="x()" style="color: red"]',
        '[pastimes game="chess"]',
        '[pastimes game="mine-field" won-text=“a plum”]',
      ].join('\n\n'),
    );
    const page = await read(id);
    assert.deepEqual(await page.$eval('mine-field', (game) => game.getAttributeNames()), ['rows']);
    const notices = (each) => each.locator('.pastimes-notice').allInnerTexts();
    assert.match(
      (await notices(page)).join(),
      /^[^,]*no game "chess".*mine-field.*straight quotes/,
    );
    await editor.goto(page.url());
    assert.match((await notices(editor))[0], /no setting "onclick"/);
  });

  it('gives the home page and the feeds a link, no secret and no script', async () => {
    for (const path of ['/', '/?feed=rss2', '/?feed=atom', '/?s=classic']) {
      const text = await fetchText(path);
      assert.match(text, /<a class="pastimes-link" href="[^"]*\?p=\d+">Play the game/, path);
      assert.doesNotMatch(text, /\b(plum|pear)\b|<mine-field|pastimes\.js/i, path);
    }
    assert.doesNotMatch(await fetchText('/?p=1'), /plugins\/pastimes/);
  });
});
