import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { dealKey } from '../../src/engine/index.ts';
import { cell, fill, radio } from '../pages/builder/author.js';
import { drawn, STILL, usePages, winByMouse } from '../support/pages.js';
import { PUZZLE, SOLUTION } from '../support/puzzles.js';
import { puzzleWon } from '../support/records.js';
import { startWordPress } from './wordpress-site.js';
import { useWordPress } from './wordpress-users.js';

const pages = usePages();
const site = await startWordPress();
const { logIn, canvasOf, insertBlock, publish, install } = useWordPress(pages, site);

const rest = (path) => `${site.origin}/?rest_route=/pastimes/v1/${path}`;
const admin = (name) => `/wp-admin/admin.php?page=pastimes-${name}`;
const read = (id) => pages.visit(`${site.origin}/?p=${id}`, STILL);
const scored = (more = '', fields) =>
  site.post(`[pastimes game="mine-field" layout="${PUZZLE}" scores ${more}]`, fields);
const ask = (sql) => JSON.parse(site.php(`echo json_encode($wpdb->get_col("${sql}"));`));

let clock = 10;
/** Sends a new win of the puzzle, unless `entry` says otherwise. */
async function enter(id, entry = {}, address = '192.0.2.1') {
  const record = await puzzleWon(++clock);
  const body = {
    game: 'mine-field',
    deal: dealKey(record),
    name: 'Ann',
    seconds: clock,
    assisted: false,
    record,
    ...entry,
  };
  const headers = { 'content-type': 'application/json', cookie: `address=${address}` };
  const answer = await fetch(rest(`scores/${id}`), {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  return { status: answer.status, ...(await answer.json()) };
}

async function boardOf(id, more = '') {
  const deal = dealKey(await puzzleWon(1));
  return (await fetch(`${rest(`scores/${id}`)}&game=mine-field&deal=${deal}${more}`)).json();
}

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
    assert.equal(ask("SELECT ID FROM wp_posts WHERE post_type = 'attachment'").length, 1);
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
    assert.doesNotMatch(JSON.stringify(await boardOf(id)), /example\.com/);
  });

  it('draws one of them, though a forger has entered too, and exports the list', async () => {
    const record = await puzzleWon(3, { moves: SOLUTION.slice(1) });
    assert.equal(
      (await enter(id, { name: 'Forger', record, email: 'forger@example.com' })).status,
      201,
    );
    // An edit of the puzzle puts nobody out of the draw.
    site.php(
      `$wpdb->query("UPDATE wp_posts SET post_content = REPLACE(post_content, '.x.x.', 'x...x')");`,
    );
    const page = await logIn('administrator', admin('contests'));
    await page.getByRole('link', { name: 'Open the entries (4)' }).click();
    await page.getByText('with one chance for each address: 3.').waitFor();
    await page.getByRole('button', { name: 'Draw a winner' }).dblclick();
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
    await page.getByRole('link', { name: 'Show again' }).waitFor();
    assert.ok((await boardOf(id)).entries.every(({ name }) => name !== NAMES[1]));

    const entrants = rest(`contests/${id}/mine-field/0`);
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
});

describe('the plugin as a server of scores', () => {
  it('refuses, with a reason, what is repeated, oversized, malformed or too late', async () => {
    const id = scored('contest="Yes." contest-closes="2020-01-01"');
    const record = await puzzleWon(2);
    assert.equal((await enter(id, { record })).status, 201);
    for (const [entry, status, reason] of [
      [{ record, name: 'Thief' }, 409, /sent already/],
      [{ record: `1v${'a'.repeat(70_000)}` }, 413, /too long/],
      [{ record: "1v' OR 1" }, 400, /cannot be read/],
      [{ seconds: '1' }, 400, /cannot be read/],
      [{ deal: ['a'] }, 400, /cannot be read/],
      [{ name: ' \n' }, 400, /up to 40/],
      [{ name: 'é'.repeat(41) }, 400, /up to 40/],
      [{ game: 'bubble-grid' }, 404, /No published post/],
      [{ email: 'ann@example.com' }, 403, /closed/],
    ]) {
      const answer = await enter(id, entry);
      assert.equal(answer.status, status, JSON.stringify(entry).slice(0, 50));
      assert.match(answer.message, reason);
    }
    assert.equal((await boardOf(id)).entries.length, 1);
  });

  it('lets a second try add an address, and keeps two readers whose short games are alike', async () => {
    const id = scored('contest="Yes."');
    const statuses = [];
    const record = await puzzleWon(2);
    for (const email of [undefined, 'a@example.com', 'a@example.com', 'b@example.com'])
      statuses.push((await enter(id, { record, email })).status);
    const short = await puzzleWon(2, { layout: '.x./ooo', moves: ['open 1,1', 'open 1,3'] });
    for (const name of ['Ann', 'Bo', 'Bo'])
      statuses.push((await enter(id, { record: short, name })).status);
    assert.deepEqual(statuses, [201, 201, 409, 422, 201, 201, 409]);
  });

  it('closes a contest at midnight in its zone, however that is written', async () => {
    const dayAt = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 10);
    const isOpen = (timezone, day) =>
      site.php(
        `echo (int) Pastimes\\is_contest_open(['contest' => 'Yes', 'timezone' => '${timezone}', 'contest-closes' => '${day}']);`,
      );
    for (const [zone, hours] of [
      ['-12:00', -12],
      ['UTC+14', 14],
      ['gmt-11', -11],
      ['Pacific / Pago Pago', -11],
      ['local', -12],
    ]) {
      assert.deepEqual(
        [isOpen(zone, dayAt(hours)), isOpen(zone, dayAt(hours - 24))],
        ['1', '0'],
        zone,
      );
    }
  });

  it('tells an editor of a last day that cannot be read', async () => {
    const id = scored('contest="Yes." contest-closes="29/12/2026"');
    const page = await logIn('editor', `/?p=${id}`);
    assert.match(await page.innerText('.pastimes-notice'), /last day cannot be read/);
  });

  it('keeps its entrants through a correction, and starts the next contest after a draw', async () => {
    const id = scored('contest="A mgu."');
    const enterAs = (name) => enter(id, { name, email: `${name}@example.com` }, '192.0.2.7');
    await enterAs('Ann');
    scored('contest="A mug."', { ID: id });
    await enterAs('Bob');
    const page = await logIn('administrator', admin('contests'));
    const openRow = (name) => page.getByRole('row', { name }).getByText('Open the').click();
    await openRow('A mug.');
    await page.getByText('with one chance for each address: 2.').waitFor();
    await page.getByRole('button', { name: 'Draw a winner' }).click();
    await page.locator('.notice-success').waitFor();
    scored('contest="A book."', { ID: id });
    await enterAs('Cy');
    await page.goto(site.origin + admin('contests'));
    await openRow('A book.');
    await page.getByRole('button', { name: 'Draw a winner' }).click();
    assert.match(await page.innerText('.notice-success'), /cy@example\.com/);
    assert.equal(await page.locator('#pastimes-contest tbody tr').count(), 1);
  });

  it('follows each edit of the last day, though nobody enters in between', async () => {
    const id = scored('contest="A mug."');
    await enter(id, { email: 'ann@example.com' }, '192.0.2.8');
    scored('contest="A mug." contest-closes="2020-01-01"', { ID: id });
    scored('contest="A book." contest-closes="2999-01-01"', { ID: id });
    await enter(id, { email: 'bob@example.com' }, '192.0.2.8');
    site.php("do_action('pastimes_prune');");
    assert.deepEqual(
      ask(
        `SELECT CONCAT(contest, email) FROM wp_pastimes_entries WHERE post_id = ${id} ORDER BY id`,
      ),
      ['0', '1bob@example.com'],
    );
  });

  it('asks for addresses only in the first of two contests with one tag', async () => {
    const id = scored('contest="One."] [pastimes game="mine-field" seed="a" contest="Two."');
    const page = await (await fetch(`${site.origin}/?p=${id}`)).text();
    assert.deepEqual(page.match(/ contest="\w+/g), [' contest="One']);
  });

  it('takes entries only for a game that a published post offers, in a pattern too', async () => {
    const block = `<!-- wp:pastimes/game {"settings":{"layout":"${PUZZLE}","scores":"on"}} /-->`;
    const pattern = site.post(block, { post_type: 'wp_block' });
    for (const [id, status] of [
      [
        site.post(
          `<!-- wp:group --><div><!-- wp:block {"ref":${pattern}} /--></div><!-- /wp:group -->`,
        ),
        201,
      ],
      [pattern, 404],
      [scored('', { post_status: 'draft' }), 404],
      [scored('', { post_password: 'x' }), 404],
      [site.post(`[pastimes game="mine-field" layout="${PUZZLE}"]`), 404],
      [0, 404],
    ]) {
      assert.equal((await enter(id)).status, status, `post ${id}`);
    }
  });

  it('limits one connection, keeps no address of it, and lists in pages with the reader’s place', async () => {
    const id = scored();
    assert.equal((await enter(id, { name: 'Helped', assisted: true, seconds: 2 })).status, 201);
    // The count starts afresh every ten minutes, which may fall within this test.
    let [taken, answer] = [0];
    while (taken <= 60 && (answer = await enter(id, {}, `2001:db8::${taken + 1}`)).status === 201)
      taken++;
    assert.ok(taken >= 30 && taken <= 60, `${taken} were taken`);
    assert.match(answer.message, /in 10 minutes/);
    assert.doesNotMatch(ask('SELECT sender FROM wp_pastimes_rates').join(), /[.:]/);

    const first = await boardOf(id, '&seconds=2&assisted=true');
    assert.deepEqual([first.entries.length, first.more, first.place], [25, true, taken + 1]);
    const last = await boardOf(id, `&offset=${taken}`);
    assert.deepEqual([last.entries.map(({ name }) => name), last.more], [['Helped'], false]);
  });

  it('prunes old entries, and the addresses of a contest that closed long ago', async () => {
    const id = scored('contest="Yes."');
    for (const name of ['Old', 'New']) await enter(id, { name, email: 'a@example.com' });
    const kept = () => {
      site.php("do_action('pastimes_prune');");
      return ask(`SELECT CONCAT(name, ' ', email) FROM wp_pastimes_entries WHERE post_id = ${id}`);
    };
    site.php(
      `$wpdb->update('wp_pastimes_entries', ['created' => '2020-01-01'], ['name' => 'Old']);`,
    );
    assert.deepEqual(kept(), ['New a@example.com']);
    scored('contest="Yes." contest-closes="2020-01-01"', { ID: id });
    assert.deepEqual(kept(), ['New ']);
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
    assert.deepEqual(await settingsOf(page), { scores: 'on', persist: '' });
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
    const id = site.post(`[pastimes game="mine-field" layout="${PUZZLE}" theme="light"]`);
    assert.equal((await fetch(rest('counts/mine-field/start'), { method: 'POST' })).status, 404);
    assert.equal(await (await read(id)).locator('[data-counts], script[src*=counts]').count(), 0);

    const page = await logIn('administrator', admin('settings'));
    await page.getByRole('button', { name: 'Select Color' }).click();
    await page.fill('#pastimes-brand', '#8f1d2c');
    await page.getByLabel('Theme').selectOption('dark');
    await page.getByLabel('Count starts and wins').check();
    await page.getByRole('button', { name: 'Save Changes' }).click();
    await page.getByText('Settings saved.').waitFor();

    const post = await read(id);
    const game = post.locator('mine-field');
    await drawn(game);
    assert.deepEqual(await game.evaluate(({ brand, theme }) => [brand, theme]), [
      '#8f1d2c',
      'light',
    ]);
    await Promise.all([post.waitForResponse(/counts.*win/), winByMouse(game)]);
    await page.goto(site.origin + admin('counts'));
    await page.locator('.card > p', { hasText: 'Started: 1. Won: 1.' }).waitFor();
  });

  it('remove the data with the plugin only if asked', () => {
    const uninstall = () => {
      site.php(
        `require_once ABSPATH . 'wp-admin/includes/plugin.php'; deactivate_plugins('pastimes/pastimes.php');`,
      );
      site.php(
        `require_once ABSPATH . 'wp-admin/includes/plugin.php'; uninstall_plugin('pastimes/pastimes.php');`,
      );
      return ask("SHOW TABLES LIKE '%pastimes%'").length;
    };
    assert.equal(uninstall(), 3);
    site.php("update_option('pastimes_settings', ['remove' => true]);");
    assert.equal(uninstall(), 0);
    assert.deepEqual(
      ask("SELECT option_name FROM wp_options WHERE option_name LIKE 'pastimes%'"),
      [],
    );
  });
});
