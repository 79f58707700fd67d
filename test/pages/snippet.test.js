// The README's snippet, pasted into a post beside the folder from the zip.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { drawn, PHONE, STILL, usePages, winByMouse, winSeeded } from '../support/pages.js';
import { PUZZLE, TAGS } from '../support/puzzles.js';
import { htmlPage } from '../support/site.js';

const pages = usePages();
const [, SNIPPET] = /```html\n([^]*?)\n```/.exec(readFileSync('README.md', 'utf8'));
const FILES = unzipSync(readFileSync('dist/pastimes.zip'));

const snippetFor = (tag, attributes = 'seed="a"') =>
  SNIPPET.replaceAll('mine-field', tag).replace('seed="daily"', attributes);
const fetched = () => pages.site.requests.filter((path) => path.endsWith('.js'));

/** Opens a post in a folder of its own. The files that match `heldBack` wait for `release`. */
async function openPost(body, heldBack = 'nothing', options = {}) {
  const page = await pages.open('', { ...STILL, ...PHONE, ...options });
  for (const [path, bytes] of Object.entries(FILES)) pages.site.put(`/blog/${path}`, bytes);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(heldBack, (route) => released.then(() => route.fallback()));
  pages.site.requests.length = 0;
  const post = htmlPage(`${body}<p>It goes on.</p>`);
  await page.goto(pages.site.put('/blog/post.html', post), { waitUntil: 'commit' });
  return { page, release };
}

before(() => assert.equal(SNIPPET.split('\n').length, 3));

for (const tag of TAGS) {
  it(`shows the text first, keeps it still, and plays ${tag} from one file`, async () => {
    const { page, release } = await openPost(snippetFor(tag), `**/pastimes/${tag}.js`);
    const text = page.getByText('It goes on.');
    const place = await text.boundingBox();
    release();
    assert.equal(await drawn(page.locator(tag)), 'ready');
    assert.ok(Math.abs((await text.boundingBox()).y - place.y) < 1);
    assert.deepEqual(
      // These come beside the game, or once it can be played.
      fetched().filter((path) => !/dealer|aids|animations/.test(path)),
      ['/blog/pastimes/pastimes.js', `/blog/pastimes/${tag}.js`],
    );
    await winSeeded(page.locator(tag));
    await page.getByText('Well played').last().waitFor();
  });
}

it('asks for saves, the day, the brand and the language before the game’s file has come', async () => {
  const attributes = 'seed="daily" schedule="week" persist brand="navy" lang="de"';
  const { page, release } = await openPost(
    snippetFor('mine-field', attributes),
    '**/pastimes/mine-field.js',
  );
  await page.getByRole('progressbar').waitFor();
  const { length } = fetched();
  release();
  assert.equal(await drawn(page.locator('mine-field')), 'ready');
  // The magnifier is asked for once the board is drawn.
  const later = fetched().filter((path, index) => index >= length && !path.endsWith('-aids.js'));
  assert.deepEqual(later, ['/blog/pastimes/mine-field.js']);
});

it('fetches what games share once, and leaves a gap between them', async () => {
  const { page } = await openPost(
    `${snippetFor('mine-field')}<bubble-grid loading="eager"></bubble-grid>`,
  );
  const boxes = [];
  for (const game of await page.locator('mine-field, bubble-grid').all()) {
    assert.equal(await drawn(game), 'ready');
  }
  for (const frame of await page.locator('[part=frame]').all())
    boxes.push(await frame.boundingBox());
  assert.ok(boxes[1].y - boxes[0].y - boxes[0].height >= 12);
  assert.doesNotMatch(fetched().join(), /-(base|game)\.js/);
});

it('plays if the game’s own file is lost on the way', async () => {
  const { page } = await openPost(
    snippetFor('mine-field').replace('/mine-field.js', '/gone/mine-field.js'),
  );
  await winSeeded(page.locator('mine-field'));
});

it('a game’s own file finds it in a shadow root, without the loader', async () => {
  const { page } = await openPost(
    `<script src="pastimes/mine-field.js" async></script><div><template shadowrootmode="open">
    <mine-field layout="${PUZZLE}" lang="it"></mine-field></template></div>`,
  );
  await page.getByRole('button', { name: 'Annulla' }).waitFor();
  await winByMouse(page.locator('mine-field'));
});

it('a win that is made offline says what is missing, and gets Share once the connection is back', async () => {
  const { page } = await openPost(snippetFor('mine-field'));
  await drawn(page.locator('mine-field'));
  await page.context().setOffline(true);
  await winSeeded(page.locator('mine-field'));
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  assert.ok(await page.locator('[part~=message][part~=won]').isVisible());
  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Share' }).waitFor();
  assert.equal(await page.getByRole('button', { name: 'Try again' }).count(), 0);
});

it('the zip’s own page plays from disk, and leads to the builder', async (test) => {
  const folder = mkdtempSync(join(tmpdir(), 'pastimes-'));
  test.after(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const page = await pages.visit(pathToFileURL(join(folder, 'index.html')).href, STILL);
  for (const tag of TAGS) assert.equal(await drawn(page.locator(tag)), 'ready');
  await page.locator('mine-field [part~=menu]').click();
  await page.getByRole('dialog').waitFor();
  await page.getByRole('link', { name: 'The builder' }).click();
  await page.getByRole('link', { name: 'Download pastimes-folder.zip' }).waitFor();
});
