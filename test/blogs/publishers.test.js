import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { cell, fill, radio } from '../pages/builder/author.js';
import { drawn, STILL, usePages, winByMouse } from '../support/pages.js';
import { forged, newBoard } from '../support/protocol.js';
import { PUZZLE } from '../support/puzzles.js';
import { puzzleWon } from '../support/records.js';
import { startWordPress } from './wordpress-site.js';
import { useWordPress } from './wordpress-users.js';

const pages = usePages();
const site = await startWordPress();
const { logIn, canvasOf, insertBlock, publish, install } = useWordPress(pages, site);

const rest = (path) => `${site.origin}/?rest_route=/pastimes/v1/${path}`;
const admin = (name) => `/wp-admin/admin.php?page=pastimes-${name}`;
const read = (id) => pages.visit(`${site.origin}/?p=${id}`, STILL);
const ask = site.sql;
const boardOf = (id) => newBoard(rest(`scores/${id}`), PUZZLE);

async function openBuilder(page) {
  await page.getByRole('button', { name: 'Make a puzzle, diagram or replay' }).click();
  return page.frameLocator('iframe[title=Builder]');
}

describe(`a publisher on WordPress ${site.version}, with only the zip`, () => {
  let id;
  const NAMES = ['Ann', '<img src=x onerror=alert(1)>', '=1+1'];

  it('installs it', () =>
    install('pastimes-wordpress.zip', readFileSync('dist/pastimes-wordpress.zip')));

  it('paints a puzzle in the editor as an Author, publishes it, and finds it again in the builder', async () => {
    const page = await insertBlock('author');
    let builder = await openBuilder(page);
    await radio(builder, 'What you want', 'A puzzle');
    await fill(builder, 'layout', '.x.../ooooo');
    await radio(builder, 'Brush', /^Mine$/);
    await cell(builder, '1,4').click();
    await builder.getByRole('button', { name: 'Back to the post' }).click();
    await page.getByRole('button', { name: 'Leaderboard and contest' }).click();
    await page.getByLabel('Show a leaderboard').check();
    await page.getByLabel('Consent text of the contest').fill('I accept the <rules>.');
    await page.getByLabel('Last day of the contest').fill('2999-01-01');
    await page.waitForFunction(() => !window.wp.data.select('core/editor').isPostSavingLocked());
    id = await publish(page);

    await page.goto(`${site.origin}/wp-admin/post.php?action=edit&post=${id}`);
    await canvasOf(page)
      .locator('mine-field [part=toolbar]')
      .click({ position: { x: 4, y: 4 } });
    builder = await openBuilder(page);
    assert.equal((await builder.locator('#layout').inputValue()).replace('\n', '/'), PUZZLE);
    // Looking at something else leaves the puzzle, and another game's puzzle has the same contest.
    await radio(builder, 'Which game', 'Bubbles');
    assert.equal(await builder.locator('#contest').inputValue(), 'I accept the <rules>.');
    await radio(builder, 'What you want', 'A diagram');
    await builder.getByRole('button', { name: 'Back to the post' }).click();
    assert.equal(
      await page.evaluate(() => window.wp.data.select('core/editor').isEditedPostDirty()),
      false,
    );
  });

  it('has a picture of it in the feed, linked to the post, which pruning leaves alone', async () => {
    const feed = await (await fetch(`${site.origin}/?feed=rss2`)).text();
    const [, address] = new RegExp(`href="${site.origin}/\\?p=${id}"><img[^>]* src="(.*?)"`).exec(
      feed,
    );
    site.php(
      `$wpdb->query("UPDATE wp_posts SET post_date = '2020-01-01' WHERE post_type = 'attachment'"); do_action('pastimes_prune');`,
    );
    assert.equal((await fetch(address)).headers.get('content-type'), 'image/png');
    assert.deepEqual(ask("SELECT post_parent FROM wp_posts WHERE post_type = 'attachment'"), [
      `${id}`,
    ]);
    assert.match(address, /mine-field-\w{10,}\.png$/);
    assert.deepEqual(await (await fetch(`${site.origin}/?rest_route=/wp/v2/media`)).json(), []);
    const [saved] = ask(`SELECT post_content FROM wp_posts WHERE ID = ${id}`);
    assert.ok(saved.includes(`<img src="${address}"`) && !saved.includes('Pastimes:'));
  });

  it('has three visitors win, who see their board', async () => {
    let page;
    for (const [index, name] of NAMES.entries()) {
      page = await read(id);
      await winByMouse(page.locator('mine-field'));
      await page.getByLabel('Your name').fill(name);
      await page.getByLabel('E-mail, to enter').fill(`Reader${index}@example.com`);
      await page.getByLabel('I accept the <rules>.').check();
      await page.getByRole('button', { name: 'Send' }).click();
      await page.locator('[part~=own]', { hasText: name }).waitFor();
    }
    assert.deepEqual(
      (await page.locator('pastimes-scores bdi').allTextContents()).sort(),
      NAMES.toSorted(),
    );
    assert.doesNotMatch(JSON.stringify(await boardOf(id).read()), /example\.com/);
  });

  it('draws one of them, though a forger has entered too, and exports the list', async () => {
    const forgery = { name: 'Forger', record: forged(await puzzleWon(3)) };
    await boardOf(id).send(3, { ...forgery, email: 'forger@example.com', consent: 'Yes.' });
    // An edit of the puzzle puts nobody out of the draw.
    site.php(
      `$wpdb->query("UPDATE wp_posts SET post_content = REPLACE(post_content, '.x.x.', 'x...x')");`,
    );
    const page = await logIn('administrator', admin('contests'));
    await page.getByRole('link', { name: 'Open the entries (4)' }).click();
    await page.getByText('with one chance for each address: 3.').waitFor();
    await page.getByRole('button', { name: 'Draw a winner' }).dblclick();
    assert.ok(!(await boardOf(id).names()).includes('Forger'));
    const winner = await page.locator('.notice-success').innerText();
    assert.match(winner, /reader\d@example\.com/);
    await page.reload();
    assert.equal(await page.locator('.notice-success').innerText(), winner);
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByText('Export as CSV').click(),
    ]);
    assert.match(readFileSync(await file.path(), 'utf8'), /^"'=1\+1","reader2@example.com"/m);
  });

  it('lets an Editor hide an entry, and keeps each role to its pages', async () => {
    const page = await logIn('editor', admin('entries'));
    assert.doesNotMatch(await page.content(), /@example\.com/);
    const hide = page.getByRole('row', { name: NAMES[1] }).getByRole('link', { name: 'Hide' });
    const link = await hide.getAttribute('href');
    assert.equal((await page.request.get(link.replace(/_wpnonce=\w+/, ''))).status(), 403);
    await hide.click();
    await page.getByRole('row', { name: NAMES[1] }).getByRole('link', { name: 'Show' }).waitFor();
    assert.ok(!(await boardOf(id).names()).includes(NAMES[1]));

    const entrants = rest('contests/1');
    assert.equal((await fetch(entrants)).status, 401);
    for (const [user, reached] of [
      ['administrator', 'entries contests counts settings addresses'],
      ['editor', 'entries counts'],
      ['author', ''],
    ]) {
      const { request } = await logIn(user, '/wp-admin/profile.php');
      const nonce = await (
        await request.get(`${site.origin}/wp-admin/admin-ajax.php?action=rest-nonce`)
      ).text();
      const found = [];
      for (const name of ['entries', 'contests', 'counts', 'settings'])
        if ((await request.get(site.origin + admin(name))).ok()) found.push(name);
      if ((await request.get(`${entrants}&_wpnonce=${nonce}`)).ok()) found.push('addresses');
      assert.equal(found.join(' '), reached);
    }
  });

  it('exports and erases a reader’s data through WordPress’s own tools', () => {
    const run = (list) =>
      JSON.parse(
        site.php(
          `echo json_encode(apply_filters('wp_privacy_personal_data_${list}', [])['pastimes']['callback']('Reader0@example.com', 1));`,
        ),
      );
    assert.deepEqual(
      run('exporters')
        .data[0].data.slice(0, 2)
        .map(({ value }) => value),
      ['Ann', 'reader0@example.com'],
    );
    assert.equal(run('erasers').items_removed, true);
    assert.deepEqual(run('exporters').data, []);
  });

  it('fills a calendar in the builder, and publishes it with its doors', async () => {
    const page = await insertBlock('author');
    const builder = await openBuilder(page);
    await radio(builder, 'What you want', 'A calendar');
    await fill(builder, 'first-day', '2020-12-01');
    await fill(builder, 'last-day', '2020-12-24');
    await builder.locator('[data-day="2020-12-02"]').click();
    await builder.getByLabel('Text after this day').fill('The second letter is N.');
    await builder.getByRole('button', { name: 'Back to the post' }).click();
    await page.waitForFunction(() => !window.wp.data.select('core/editor').isPostSavingLocked());
    const post = await read(await publish(page));
    const doors = post.locator('pastimes-calendar [part~=door]');
    await doors.nth(1).click();
    assert.equal(await doors.count(), 24);
    await post.locator('mine-field [part=date]', { hasText: 'Dec 2,' }).waitFor();
    await winByMouse(post.locator('mine-field'));
    await post.getByText('The second letter is N.').first().waitFor();
  });
});

describe('the block’s settings', () => {
  const settingsOf = (page) =>
    page.evaluate(
      () => window.wp.data.select('core/block-editor').getBlocks()[0].attributes.settings,
    );

  it('name a random deal only while it has a leaderboard, and leave the bubble campaign alone', async () => {
    const page = await insertBlock('author');
    await page.getByRole('button', { name: 'Leaderboard and contest' }).click();
    const leaderboard = page.getByLabel('Show a leaderboard');
    await leaderboard.check();
    const { seed } = await settingsOf(page);
    assert.ok(seed);
    await leaderboard.uncheck();
    assert.equal((await settingsOf(page)).seed, undefined);
    await leaderboard.check();
    assert.equal((await settingsOf(page)).seed, seed);
    await page.getByRole('button', { name: 'Puzzles, replays and more' }).click();
    await page.getByLabel('Name of the deal').pressSequentially('spring');
    assert.equal((await settingsOf(page)).seed, 'spring');
    await page.getByLabel('Name of the deal').clear();
    await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('bubble-grid');
    assert.deepEqual(await settingsOf(page), { scores: 'on' });
  });

  it('keep a daily game’s schedule and puzzles through its switch and through the builder', async () => {
    const page = await insertBlock('author');
    const daily = page.getByLabel('A new game each day');
    await daily.check();
    await page.getByLabel('Rules by day').fill('sun: difficulty=expert');
    await daily.uncheck();
    await daily.check();
    await page.getByRole('button', { name: 'Puzzles, replays and more' }).click();
    await page.getByLabel('Your own puzzle').fill(`# 2027-02-14 Two\n${PUZZLE}`);
    const before = await settingsOf(page);
    assert.equal(before.schedule, 'sun: difficulty=expert');
    const builder = await openBuilder(page);
    await fill(builder, 'brand', 'navy');
    await radio(builder, 'What you want', 'A puzzle');
    await builder.getByRole('button', { name: 'Back to the post' }).click();
    await page.locator('iframe[title=Builder]').waitFor({ state: 'detached' });
    assert.deepEqual(await settingsOf(page), { ...before, brand: 'navy' });
    await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('klondike-table');
    assert.equal((await settingsOf(page)).schedule, 'week');
    await page.locator('.components-snackbar', { hasText: 'Your puzzle belongs' }).waitFor();
    await page.getByRole('combobox', { name: 'Game', exact: true }).selectOption('mine-field');
    assert.deepEqual(await settingsOf(page), { ...before, brand: 'navy' });
    await (await openBuilder(page)).locator('#brand').press('Escape');
    await page.locator('iframe[title=Builder]').waitFor({ state: 'detached' });
  });
});

describe('the site’s settings', () => {
  it('refuse a logo whose address starts from no known place', async () => {
    const page = await logIn('administrator', admin('settings'));
    await page.fill('#pastimes-logo', 'images/logo.png');
    await page.getByRole('button', { name: 'Save Changes' }).click();
    await page.getByText('could not be read').waitFor();
    assert.equal(await page.inputValue('#pastimes-logo'), '');
  });

  it('count nothing until they are asked to, and then give every game its defaults', async () => {
    const id = site.post(`[pastimes game="mine-field" layout="${PUZZLE}" theme="light" persist]`);
    assert.equal((await fetch(rest('counts/mine-field/start'), { method: 'POST' })).status, 404);
    assert.equal(await (await read(id)).locator('[data-counts], script[src*=counts]').count(), 0);

    const page = await logIn('administrator', admin('settings'));
    await page.getByRole('button', { name: 'Select Color' }).click();
    await page.fill('#pastimes-brand', 'Navy');
    await page.getByLabel('Theme').selectOption('dark');
    await page.getByLabel('Count starts and wins').check();
    await page.getByRole('button', { name: 'Save Changes' }).click();
    await page.getByText('Settings saved.').waitFor();

    const post = await read(id);
    const game = post.locator('mine-field');
    await drawn(game);
    assert.deepEqual(await game.evaluate(({ brand, theme }) => [brand, theme]), ['navy', 'light']);
    await Promise.all([post.waitForResponse(/counts.*win/), winByMouse(game)]);
    await post.reload();
    await game.getByRole('button', { name: 'Play again' }).click();
    await post.waitForFunction(() => document.querySelector('mine-field').status !== 'won');
    await winByMouse(game);
    await page.goto(site.origin + admin('counts'));
    await page.locator('.card > p', { hasText: 'Started: 1. Won: 1.' }).waitFor();
  });

  it('remove the addresses with the plugin, and all its data only if asked', () => {
    const uninstall = () => {
      site.php(
        `require_once ABSPATH . 'wp-admin/includes/plugin.php'; deactivate_plugins('pastimes/pastimes.php');`,
      );
      site.php(
        `require_once ABSPATH . 'wp-admin/includes/plugin.php'; uninstall_plugin('pastimes/pastimes.php');`,
      );
      return ask("SHOW TABLES LIKE '%pastimes%'").length;
    };
    const addresses = () => ask('SELECT email FROM wp_pastimes_entrants').length;
    assert.ok(addresses() > 0);
    assert.deepEqual([uninstall(), addresses()], [5, 0]);
    site.php("update_option('pastimes_settings', ['remove' => true]);");
    assert.equal(uninstall(), 0);
    assert.deepEqual(
      ask("SELECT option_name FROM wp_options WHERE option_name LIKE 'pastimes%'"),
      [],
    );
  });
});
