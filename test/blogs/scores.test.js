import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { dealKey } from '../../src/engine/index.ts';
import { usePages } from '../support/pages.js';
import { winByHints } from '../support/playing.js';
import { forged, itSpeaksTheProtocol, newBoard, newReader } from '../support/protocol.js';
import { PUZZLE } from '../support/puzzles.js';
import { startWordPress } from './wordpress-site.js';
import { useWordPress } from './wordpress-users.js';

const pages = usePages();
const site = await startWordPress();
const { logIn, whenEditorIsReady } = useWordPress(pages, site);
site.sql(readFileSync('test/blogs/data/release-3.sql'));
site.addPlugin();

const rest = (id) => `${site.origin}/?rest_route=/pastimes/v1/scores/${id}`;
const admin = (name) => `/wp-admin/admin.php?page=pastimes-${name}`;
const shortcode = (more = '', layout = PUZZLE) =>
  `[pastimes game="mine-field" layout="${layout}" scores ${more}]`;
const scored = (more, fields) => site.post(shortcode(more), fields);
const boardOf = async (id) => newBoard(await site.scoresOf(id), PUZZLE);
const entrant = (name, consent) => ({ name, email: `${name}@example.com`, consent });
const erase = (email) => site.php(`Pastimes\\erase_entries('${email}');`);

async function openContest(text) {
  const page = await logIn('administrator', admin('contests'));
  await page.getByRole('row', { name: text }).getByText('Open the').click();
  await page.getByText('with one chance').waitFor();
  return page;
}
const chancesOn = async (page) =>
  +/each address: (\d+)/.exec(await page.innerText('#pastimes-contest'))[1];
const winnersOn = (page) => page.locator('.notice-success').allInnerTexts();
async function drawOn(page) {
  await page.getByRole('button', { name: 'Draw a winner' }).click();
  await page.locator('.notice-success').waitFor();
}

describe('a database of release 3', () => {
  it('keeps its board, now with the times that the records hold', async () => {
    const { entries } = await (await boardOf(900)).read();
    assert.deepEqual(
      entries.map(({ name, seconds }) => `${name} ${seconds}`),
      ['Ann 11', "Zoë O'Neil 12", '山田 13', 'Cy 15', 'Liar 90', 'Helped 3'],
    );
    assert.deepEqual(
      site.sql("SELECT name, state FROM wp_pastimes_scores WHERE state <> 'shown' ORDER BY id"),
      ['Rude\thidden', 'Junk\tfailed'],
    );
    assert.deepEqual(site.sql("SHOW TABLES LIKE '%pastimes_entries'"), []);
  });

  it('keeps its contests, their entrants and their draw, and lets an earlier winner enter', async () => {
    const first = await openContest('A mug.');
    assert.equal(await chancesOn(first), 2);
    assert.deepEqual(await winnersOn(first), ["Winner: Zoë O'Neil · zoe@example.com"]);
    const receipt = await (
      await boardOf(900)
    ).send(11, { ...entrant('Annie', 'A book.'), email: 'Ann@example.com', formerName: 'Ann' });
    assert.deepEqual(receipt, { status: 201, place: 1, total: 6, beaten: 5, inDraw: true });
    assert.equal(await chancesOn(await openContest('A book.')), 2);
    assert.match(
      site.php("echo json_encode(Pastimes\\export_entries('zoe@example.com'));"),
      /O'Neil/,
    );
  });

  it('has blocks that the editor still opens', async () => {
    const id = site.post(
      '<!-- wp:pastimes/game {"game":"bubble-grid"} -->\n<div class="wp-block-pastimes-game">Pastimes: bubble-grid</div>\n<!-- /wp:pastimes/game -->',
    );
    const page = await logIn('editor', `/wp-admin/post.php?action=edit&post=${id}`);
    await whenEditorIsReady(page);
    const block = await page.waitForFunction(
      () => window.wp.data.select('core/block-editor').getBlocks()[0],
    );
    assert.deepEqual(
      await block.evaluate(({ isValid, attributes }) => [isValid, attributes.game]),
      [true, 'bubble-grid'],
    );
  });
});

describe(`the plugin as a server of scores, on WordPress ${site.version}`, () => {
  itSpeaksTheProtocol((contest) =>
    site.scoresOf(
      scored(contest && `contest="${contest.consent}" contest-closes="${contest.closes ?? ''}"`),
    ),
  );

  it('files each game’s record under the deal that the engine names', async () => {
    for (const [tag, attributes] of [
      ['mine-field', { seed: 'ünï', rows: 6, columns: 7, mines: 5 }],
      ['klondike-table', { seed: 'a' }],
      ['bubble-grid', { level: 2 }],
    ]) {
      const record = (await winByHints(tag, attributes)).game.save();
      site.put('record.txt', record);
      const read = site.php(
        "echo Pastimes\\read_record(file_get_contents(ABSPATH . 'record.txt'))['deal'];",
      );
      assert.equal(read, dealKey(record), tag);
    }
  });

  it('has an editor’s browser hide a forgery, and hides in bulk', async () => {
    const board = await boardOf(scored());
    await board.send(2, { name: 'Forger', record: forged(await board.won(2)) });
    for (const name of ['Spam 1', 'Spam 2', 'Real']) await board.send(5, { name });
    const page = await logIn('editor', `${admin('entries')}&s=spam`);
    await page.getByText('as they do not win: 1.').waitFor();
    await page.check('#cb-select-all-1');
    await page.selectOption('#bulk-action-selector-top', 'hide');
    await page.click('#doaction');
    await page.getByRole('link', { name: 'Show', exact: true }).first().waitFor();
    assert.deepEqual(await board.names(), ['Real']);
  });

  it('takes entries only for a game that a published post offers, in a pattern or a custom field too', async () => {
    const block = `<!-- wp:pastimes/game {"settings":{"layout":"${PUZZLE}","scores":"on"}} /-->`;
    const pattern = site.post(block, { post_type: 'wp_block' });
    for (const [id, status] of [
      [
        site.post(
          `<!-- wp:group --><div><!-- wp:block {"ref":${pattern}} /--></div><!-- /wp:group -->`,
        ),
        201,
      ],
      [site.post('Text.', { meta_input: { game: shortcode() } }), 201],
      [pattern, 404],
      [scored('', { post_status: 'draft' }), 404],
      [scored('', { post_password: 'x' }), 404],
      [scored('', { post_status: 'private' }), 404],
      [site.post(`[pastimes game="mine-field" layout="${PUZZLE}"]`), 404],
      [0, 404],
    ])
      assert.equal((await newBoard(rest(id)).send(5)).status, status, `post ${id}`);
  });

  it('takes them from a template and from a private post, while REST is closed to visitors', async () => {
    const addressIn = (code) => / scores="(.*?)"/.exec(site.php(code))[1].replaceAll('&amp;', '&');
    const [secret, open] = [scored('', { post_status: 'private' }), scored()];
    const addresses = [
      addressIn(`echo do_shortcode('${shortcode()}');`),
      addressIn(`setup_postdata($post = get_post(${secret})); the_content();`),
      await site.scoresOf(open),
      rest(open),
    ];
    site.php("update_option('is_rest_closed', 1);");
    const statuses = [];
    for (const address of addresses) statuses.push((await newBoard(address).send(5)).status);
    site.php("delete_option('is_rest_closed');");
    assert.deepEqual(statuses, [201, 201, 201, 401]);
  });

  it('lets many readers through a proxy that hides them, or whose filter gives a list', () => {
    const refusals = (before) =>
      site.php(`${before} $_SERVER['REMOTE_ADDR'] = '10.0.0.1'; $refused = 0;
        for ($i = 1; $i < 100; $i++) $refused += Pastimes\\is_too_often('test', 60, "key $i");
        echo $refused;`);
    assert.equal(refusals(''), '0');
    assert.equal(
      refusals(
        `add_filter('pastimes_reader_address', fn () => "192.0.2.$GLOBALS[i], 203.0.113.9");`,
      ),
      '0',
    );
  });
});

describe('a contest', () => {
  it('closes at midnight in its zone, however that is written', () => {
    const dayAt = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 10);
    const hasPassed = (zone, day) =>
      site.php(
        `echo (int) Pastimes\\has_passed('${day}', Pastimes\\zone_of(['timezone' => '${zone}'])->getName());`,
      );
    for (const [zone, hours] of [
      ['-12:00', -12],
      ['UTC+14', 14],
      ['gmt-11', -11],
      ['Pacific / Pago Pago', -11],
      ['local', -12],
    ])
      assert.deepEqual(
        [hasPassed(zone, dayAt(hours)), hasPassed(zone, dayAt(hours - 24))],
        ['0', '1'],
        zone,
      );
  });

  it('tells an editor of a last day that cannot be read', async () => {
    const page = await logIn(
      'editor',
      `/?p=${scored('contest="Yes." contest-closes="29/12/2026"')}`,
    );
    assert.match(await page.innerText('.pastimes-notice'), /last day cannot be read/);
  });

  it('has in its draw a win from before an edit, and a daily win from days ago', async () => {
    const id = scored('contest="A pne."');
    const stale = await boardOf(id);
    site.post('[pastimes game="mine-field" seed="daily" contest="A pen."]', { ID: id });
    const record = (await winByHints('mine-field', { seed: '2026-01-05' })).game.save();
    assert.equal((await stale.send(5, entrant('ann', 'A pne.'))).inDraw, true);
    assert.equal(
      (await (await boardOf(id)).send(5, { record, ...entrant('bo', 'A pen.') })).inDraw,
      true,
    );
    assert.equal(await chancesOn(await openContest('A pen.')), 2);
  });

  it('draws once for two tabs, stays drawn without its winner, and starts the next with no entrant', async () => {
    const [id, reader] = [scored('contest="A cap."'), newReader()];
    const board = await boardOf(id);
    await board.send(5, entrant('cy', 'A cap.'));
    const [one, other] = [await openContest('A cap.'), await openContest('A cap.')];
    await board.send(6, { reader, ...entrant('di', 'A cap.') });
    await drawOn(one);
    await drawOn(other);
    assert.deepEqual([await chancesOn(one), await winnersOn(other)], [2, await winnersOn(one)]);
    assert.equal((await board.send(7, entrant('late', 'A cap.'))).inDraw, false);
    assert.doesNotMatch(await (await fetch(`${site.origin}/?p=${id}`)).text(), / contest="/);

    erase(/\w+@example.com/.exec(await winnersOn(one))[0]);
    scored('contest="A kite."', { ID: id });
    assert.equal((await board.send(7, entrant('late', 'A cap.'))).inDraw, false);
    assert.equal(
      (await (await boardOf(id)).send(6, { reader, ...entrant('di', 'A kite.') })).inDraw,
      true,
    );
    assert.deepEqual(await winnersOn(await openContest('A cap.')), ['Winner: erased']);
    assert.equal(await chancesOn(await openContest('A kite.')), 1);
  });

  it('is reopened by a later last day, and followed by the next if the puzzle changes too', async () => {
    const edit = (closes, layout, ID) =>
      site.post(shortcode(`contest="A jug." contest-closes="${closes}"`, layout), ID && { ID });
    const id = edit('2020-01-01');
    const count = () =>
      site.sql(`SELECT id FROM wp_pastimes_contests WHERE post_id = ${id}`).length;
    edit('2999-01-01', PUZZLE, id);
    assert.equal(count(), 1);
    edit('2020-01-01', PUZZLE, id);
    edit('2999-01-01', `${PUZZLE}/ooooo`, id);
    assert.equal(count(), 2);
  });

  it('keeps its entrants when an Author deletes the post, in a list that fits a phone', async () => {
    const id = scored('contest="A vase."');
    const board = await boardOf(id);
    await board.send(5, entrant('ed', 'A vase.'));
    await board.send(6);
    site.php(`wp_delete_post(${id}, true);`);
    assert.deepEqual(site.sql(`SELECT name FROM wp_pastimes_scores WHERE post_id = ${id}`), ['ed']);
    const page = await openContest('A vase.');
    assert.equal(await chancesOn(page), 1);
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(site.origin + admin('contests'));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  });

  it('asks for addresses only in the first of two games with one tag', async () => {
    const id = scored('contest="One."] [pastimes game="mine-field" seed="a" contest="Two."');
    const page = await (await fetch(`${site.origin}/?p=${id}`)).text();
    assert.deepEqual(page.match(/ contest="\w+/g), [' contest="One']);
  });

  it('loses its addresses long after its last day, and its entries after a year', async () => {
    const id = scored('contest="Yes."');
    for (const name of ['Old', 'New']) await (await boardOf(id)).send(5, entrant(name, 'Yes.'));
    const kept = () => {
      site.php("do_action('pastimes_prune');");
      return site.sql(`SELECT CONCAT_WS(' ', name, email) FROM wp_pastimes_scores s
        LEFT JOIN wp_pastimes_entrants ON entry_id = s.id WHERE post_id = ${id} ORDER BY s.id`);
    };
    site.sql("UPDATE wp_pastimes_scores SET created = '2020-01-01' WHERE name = 'Old'");
    assert.deepEqual(kept(), ['Old old@example.com', 'New new@example.com']);
    site.sql("UPDATE wp_pastimes_entrants SET created = '2020-01-01' WHERE email LIKE 'old@%'");
    assert.deepEqual(kept(), ['New new@example.com']);
    scored('contest="Yes." contest-closes="2020-01-01"', { ID: id });
    assert.deepEqual(kept(), ['New']);
  });
});

describe('the plugin on a site with a past', () => {
  it('prunes a picture that nothing uses, and keeps a featured one', () => {
    const kept = site.php(`foreach (['spare', 'featured'] as $name) {
        $ids[] = $id = wp_insert_attachment(['post_date' => '2020-01-01', 'post_status' => 'private'], "$name-x1.png");
        add_post_meta($id, Pastimes\\UNUSED, 1);
      }
      add_post_meta(900, '_thumbnail_id', $id);
      do_action('pastimes_prune');
      echo json_encode(array_map(fn ($id) => (bool) get_post($id), $ids));`);
    assert.equal(kept, '[false,true]');
  });

  it('leaves nothing of a shortcode to a block that strips an excerpt by itself', () => {
    const id = site.post('Hello. [pastimes game="mine-field"]The code is 7.[/pastimes]');
    const excerpt =
      site.php(`add_filter('get_the_excerpt', fn ($_, $post) => strip_shortcodes($post->post_content), 11, 2);
      echo get_the_excerpt(${id});`);
    assert.equal(excerpt.trim(), 'Hello.');
  });

  it('has Share link to the post from a list of posts', () => {
    const id = scored();
    const markup = site.php(`setup_postdata($post = get_post(${id})); the_content();`);
    assert.ok(markup.includes(`share-url="${site.origin}/?p=${id}"`));
  });

  it('makes its tables again when they are gone', async () => {
    const board = await boardOf(scored());
    site.sql('DROP TABLE wp_pastimes_scores, wp_pastimes_rates, wp_pastimes_contests');
    assert.equal((await board.send(5)).status, 201);
  });
});
