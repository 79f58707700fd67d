import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertShown, PIECES, written } from '../support/article.js';
import { drawn, usePages } from '../support/pages.js';
import { PUZZLE } from '../support/puzzles.js';
import { fill, radio, shows } from '../pages/builder/author.js';
import { fromBuilder, recipe, SECRET, winForText } from './authors.js';
import { optimise, startCdn } from './middlemen.js';
import { startWordPress } from './wordpress-site.js';
import { useWordPress } from './wordpress-users.js';

const pages = usePages();
const site = await startWordPress();
const { logIn, canvasOf, whenEditorIsReady, insertBlock, publish, install } = useWordPress(
  pages,
  site,
);

const fetchText = async (path) => (await fetch(site.origin + path)).text();

async function makePuzzle(page) {
  await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('Minesweeper');
  await page.getByLabel('Text after a win').fill(SECRET);
  await page.getByRole('button', { name: 'Puzzles, replays and more' }).click();
  await page.getByLabel('Your own puzzle').fill(PUZZLE.replace('/', '\n'));
  await canvasOf(page).locator('mine-field [data-row="2"]:visible').first().waitFor();
  await canvasOf(page).locator('mine-field [data-row="3"]').first().waitFor({ state: 'detached' });
}

/** Types into the classic editor's Visual or Text tab, publishes, and gives the post's number. */
async function publishClassic(user, text, tab = 'html') {
  const page = await logIn(user, '/wp-admin/post-new.php', { classic: '1' });
  await page.fill('#title', 'Classic');
  await page.click(`#content-${tab}`);
  // Leaving the title saves a draft a moment later, and Publish does nothing while that goes on.
  await page.getByText('Draft saved at').waitFor({ state: 'attached' });
  if (tab === 'html') await page.fill('#content', text);
  else await page.frameLocator('#content_ifr').locator('body').fill(text);
  const id = await page.inputValue('#post_ID');
  await page.locator('#publish:not(.disabled)').press('Enter');
  await page.locator('#message').waitFor();
  return { id, page };
}

const approve = (id) => site.php(`wp_publish_post(${id});`);
const read = (id) => pages.visit(`${site.origin}/?p=${id}`);

describe(`the plugin on WordPress ${site.version}`, () => {
  let built;

  it("installs from the builder's download on the Plugins page", async () => {
    built = await fromBuilder(pages, 'WordPress');
    const [[name, buffer]] = Object.entries(built.files);
    await install(name, buffer);
  });

  it("publishes an Author's block, which a reader wins", async () => {
    const page = await insertBlock('author');
    await makePuzzle(page);
    await page.getByLabel('Remember each reader’s game').check();
    assert.equal(await canvasOf(page).locator('mine-field').getAttribute('persist'), null);
    const id = await publish(page);
    const post = await read(id);
    await winForText(post, SECRET);
    assert.equal(await post.getAttribute('mine-field', 'data-post'), `post-1-${id}`);

    await page.goto(`${site.origin}/wp-admin/post.php?action=edit&post=${id}`);
    await canvasOf(page)
      .locator('mine-field [part=toolbar]')
      .click({ position: { x: 4, y: 4 } });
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
    await canvasOf(page).locator('klondike-table .card.up').first().waitFor();
    await page.getByRole('combobox', { name: 'Gioco' }).selectOption('Campo minato');
    await page.getByLabel('Difficoltà').selectOption('Esperto');
    await page.getByRole('button', { name: /^(Preview|View)$/ }).click();
    await page.getByRole('menu').getByText('Tablet').click();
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
    await winForText(page, 'Well found');
    await winForText(page, 'a < b ] "c"', page.locator('mine-field').last());
  });

  it('publishes diagrams and a commented replay', async () => {
    const text = PIECES.map((piece) => `[pastimes ${written(piece)}]`).join('\n\n');
    const page = await read((await publishClassic('author', text)).id);
    for (const piece of PIECES) await assertShown(page, piece);
  });

  it('takes the builder’s diagram as a paste, mines and all, and sets it in the text’s column', async () => {
    const page = await logIn('author', '/wp-admin/post-new.php');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    const builder = await page.context().newPage();
    await builder.goto(`${pages.site.origin}/demo/builder.html`);
    await radio(builder, 'What you want', 'A diagram');
    await radio(builder, 'Where you publish', 'WordPress');
    await fill(builder, 'layout', '*#*##/11211');
    await shows(builder, '#snippet', '*#*##');
    await builder.getByRole('button', { name: 'Copy the snippet' }).first().click();
    await builder.getByText('Copied.').first().waitFor();
    await builder.close();
    await whenEditorIsReady(page);
    await canvasOf(page).getByRole('textbox', { name: 'Add title' }).fill('Pasted');
    await page.keyboard.press('Enter');
    await canvasOf(page).locator('p[contenteditable]:focus').waitFor();
    await page.keyboard.press('Control+V');
    await canvasOf(page).locator('[data-type="core/shortcode"]').waitFor();
    const post = await read(await publish(page));
    assert.equal(await post.getAttribute('mine-diagram', 'layout'), '*#*##/11211');
    const leftOf = async (selector) => (await post.locator(selector).first().boundingBox()).x;
    assert.equal(await leftOf('mine-diagram'), await leftOf('.wp-block-post-content > p'));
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

  it('is found under "puzzle" and "daily", starts as Minesweeper, and remembers a daily game', async () => {
    await insertBlock('author', {}, 'puzzle');
    const page = await insertBlock('author', {}, 'daily');
    await canvasOf(page).locator('mine-field [part~=board]').waitFor();
    await page
      .getByLabel(/daily|every day|each day/i)
      .first()
      .check();
    assert.equal(await page.getByLabel('Remember each reader’s game').isChecked(), true);
  });

  it('gives excerpts and feeds a link, no secret and no script', async () => {
    const excerpts = site.post(
      '<!-- wp:query {"query":{"perPage":20,"postType":"post"}} --><div><!-- wp:post-template --><!-- wp:post-excerpt /--><!-- /wp:post-template --></div><!-- /wp:query -->',
      { post_type: 'page' },
    );
    for (const path of [`/?page_id=${excerpts}`, '/?feed=rss2', '/?feed=atom']) {
      const text = await fetchText(path);
      assert.match(text, /<a class="pastimes-link" href="[^"]*\?p=\d+">Play the game/, path);
      assert.doesNotMatch(text, /\b(plum|pear|well found)\b|<mine-field|pastimes\.js/i, path);
    }
    assert.doesNotMatch(await fetchText('/?p=1'), /plugins\/pastimes/);
  });
});

const GAME = `game="mine-field" layout="${PUZZLE}"`;
const block = (settings, game = 'mine-field') =>
  `<!-- wp:pastimes/game ${JSON.stringify({ game, settings })} /-->`;

describe('a post as authors write it', () => {
  it('takes a shortcode over several lines, and keeps the hyphens of a code', async () => {
    const id = site.post(
      `[pastimes\ngame="mine-field"\nlayout="${PUZZLE.replace('/', '\n')}"\n]SAVE--10[/pastimes]`,
    );
    await winForText(await read(id), 'SAVE--10');
  });

  it('has the file of its first game fetched along with the loader, and nothing twice', async () => {
    const id = site.post(block({ seed: 'daily', persist: '' }) + block({}));
    const OWN_FILE = /<script[^>]*auto\/mine-field\.js/g;
    assert.equal((await fetchText(`/?p=${id}`)).match(OWN_FILE).length, 1);
    assert.doesNotMatch(await fetchText('/'), OWN_FILE);
    const page = await read(id);
    await drawn(page.locator('mine-field').first());
    const addresses = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name.split('?')[0]),
    );
    const ours = addresses.filter((address) => address.includes('/auto/'));
    assert.deepEqual(ours, [...new Set(ours)]);
  });

  it('keeps the text for winners hidden behind a misspelt closing half', async () => {
    for (const closer of ['[/pastime]', '[/Pastimes]', '[\\pastimes]']) {
      const id = site.post(`[pastimes ${GAME}]A quince.${closer}`);
      await winForText(await read(id), 'A quince.');
    }
    assert.doesNotMatch(await fetchText('/?feed=rss2'), /quince/);
  });

  it('links the excerpt of a synced pattern to the post, and leaves the admin list plain', async () => {
    const pattern = site.post(block({ layout: PUZZLE }), { post_type: 'wp_block' });
    const id = site.post(`<!-- wp:block {"ref":${pattern}} /-->`);
    assert.match(
      site.php(`$post = get_post(${id}); setup_postdata($post); the_excerpt();`),
      new RegExp(`p=${id}">Play the game`),
    );
    const list = await logIn('administrator', '/wp-admin/edit.php?mode=excerpt');
    assert.doesNotMatch(await list.innerText('#the-list'), /<a |pastimes-link/);
  });

  it('shows a link, and no secret, where the content goes without its script', async () => {
    const id = site.post(`[pastimes ${GAME}]A <b>medlar</b>.[/pastimes]`);
    const { content } = JSON.parse(await fetchText(`/?rest_route=/wp/v2/posts/${id}`));
    const page = await pages.open(content.rendered);
    assert.equal(await page.innerText('body'), 'Play the game in this post');
    assert.equal(await page.getAttribute('a', 'href'), `${site.origin}/?p=${id}`);
  });

  it('keeps the sentence around a diagram in a feed, with its own words', async () => {
    site.post('Look at [pastimes game="mine-diagram" layout="###/121" alt="the 1-2-1"] and think.');
    const feed = await fetchText('/?feed=rss2');
    assert.match(feed, /<p>Look at <a [^>]*>the 1-2-1<\/a> and think.<\/p>/);
    assert.match(feed, /CDATA\[Look at the 1-2-1 and think./);
  });

  it("turns a daily game over at the site's midnight, and tells the author of one that cannot be daily", async () => {
    for (const [option, value, zone] of [
      ['gmt_offset', 5.5, '+05:30'],
      ['timezone_string', 'Asia/Tokyo', 'Asia/Tokyo'],
    ]) {
      site.php(`update_option('${option}', '${value}');`);
      const game = (await read(site.post(block({ seed: 'daily' })))).locator('mine-field');
      assert.deepEqual([await drawn(game), await game.getAttribute('timezone')], ['ready', zone]);
    }
    const id = site.post(block({ seed: 'daily', layout: PUZZLE }));
    assert.match(
      await (await logIn('administrator', `/?p=${id}`)).innerText('.pastimes-notice'),
      /daily/i,
    );
    assert.doesNotMatch(await fetchText(`/?p=${id}`), /pastimes-notice/);
  });
});

describe('behind an optimiser and a CDN', async () => {
  const cdn = await startCdn(site.origin);
  const optimised = async (html) => {
    const { files, html: page } = await optimise(html, site.origin);
    Object.entries(files).forEach(([path, text]) => site.put(path, text));
    return page;
  };
  const MIDDLEMEN = {
    'an optimiser': optimised,
    'a CDN': cdn.rewrite,
    both: async (html) => cdn.rewrite(await optimised(html)),
  };

  for (const [name, alter] of Object.entries(MIDDLEMEN)) {
    it(`a block and a shortcode are won: ${name}`, async () => {
      const id = site.post(
        `${block({ layout: PUZZLE, 'won-text': 'A fig.' })}\n\n${recipe('WordPress')[0]}`,
      );
      const html = await fetchText(`/?p=${id}`);
      site.put(`/cached-${id}.html`, await alter(html));
      cdn.requests.length = 0;
      const page = await pages.visit(`${site.origin}/cached-${id}.html`);
      await winForText(page, 'A fig.');
      await winForText(page, 'Well found', page.locator('mine-field').last());
      await page.getByRole('button', { name: 'Menu' }).first().click();
      await page.locator('[part=dialog]').first().waitFor();
      assert.equal(
        await page.locator('script[src*="auto/pastimes.js"]').count(),
        +(name === 'a CDN'),
      );
      assert.equal(
        cdn.requests.some((path) => path.includes('/pastimes/auto/')),
        name !== 'an optimiser',
      );
    });
  }
});
