// The page never jumps: before its code comes, each tag has the room that it will take.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawn, LOADER, PHONE, STILL, usePages } from '../support/pages.js';
import { winByHints } from '../support/playing.js';
import { PUZZLE, TAGS } from '../support/puzzles.js';
import { htmlPage } from '../support/site.js';
import { openBuilder, radio } from './builder/author.js';

const pages = usePages();
const record = (await winByHints('mine-field', { seed: 'a', rows: 12, columns: 7 })).game.save();
const WEEK = 'seed="daily" schedule="week" heading="Minefield" timezone="Asia/Tokyo"';

/** The markup, and by how many pixels its room may be out. A replay's notes are an estimate. */
const GAMES = [
  ...TAGS.map((tag) => [`<${tag}></${tag}>`]),
  ...TAGS.map((tag) => [`<${tag} ${WEEK}></${tag}>`]),
  ...TAGS.map((tag) => [`<${tag} seed="a" controls="none"></${tag}>`, 10]),
  ['<mine-field seed="daily"><span slot="won">Secret</span></mine-field>'],
  ['<mine-field difficulty=" Expert"></mine-field>'],
  ['<mine-field rows="14" columns="6" controls="all pause"></mine-field>'],
  ['<mine-field seed="2027-01-09" schedule="mon-thu: rows=5 | fri-sun: rows=13"></mine-field>'],
  [`<mine-field layout="${PUZZLE}"></mine-field>`],
  [
    '<mine-field seed="2027-01-05" layout="# 2027-01-04\nTx.\noo.\n\n# 2027-01-05\nxT\noo\noo"></mine-field>',
  ],
  // A solution has the board of the game above it, and a season that is over shows its last day.
  ['<mine-field seed="daily" rows="14" columns="6" heading="Tall"></mine-field>'],
  ['<mine-field seed="daily" replay="solution" heading="Tall"></mine-field>', 24],
  [
    '<mine-field seed="daily" last-day="2020-01-05" layout="# 2020-01-05\nxT\noo\noo"></mine-field>',
  ],
  ['<mine-field replay="solution"></mine-field>', 24],
  ['<klondike-table decks="2"></klondike-table>'],
  ['<bubble-grid layout="00112/0112" rows="6"></bubble-grid>'],
  [`<mine-field replay="${record}"></mine-field>`, 4],
  [`<mine-field replay="${record}" notes="1: Look at the corner"></mine-field>`, 24],
];

/** Opens a post, and gives the height of each tag before and after the held-back files have come. */
async function heightsOf(body, selector, heldBack, options) {
  const page = await pages.open('', { ...STILL, ...options });
  const { promise: released, resolve: release } = withResolvers();
  await page.route(heldBack, (route) => released.then(() => route.continue()));
  await page.goto(pages.site.put('/room.html', htmlPage(`${body}<p>It goes on.</p>`)), {
    waitUntil: 'commit',
  });
  await page.getByText('It goes on.').waitFor();
  const heights = () => page.$$eval(selector, (all) => all.map((each) => each.offsetHeight));
  const before = await heights();
  assert.doesNotMatch(await page.innerText('body'), /Secret/);
  release();
  for (const game of await page.locator(selector).all()) await drawn(game);
  return { before, after: await heights() };
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((done) => (resolve = done)), resolve };
}

const PARTS = /auto\/\w{8}-/;

for (const [name, options] of Object.entries({
  'a phone': PHONE,
  'a small phone': { ...PHONE, viewport: { width: 320, height: 640 } },
  'a phone on its side': { ...PHONE, viewport: { width: 740, height: 360 } },
  'a tablet': { ...PHONE, viewport: { width: 820, height: 1100 } },
  'a laptop': { viewport: { width: 1280, height: 720 } },
})) {
  describe(`on ${name}`, () => {
    it('the loader keeps the room of each game, and its secret', async () => {
      const body = LOADER + GAMES.map(([markup]) => markup).join('');
      const { before, after } = await heightsOf(body, TAGS.join(), PARTS, options);
      const faults = GAMES.flatMap(([markup, tolerance = 1], i) =>
        Math.abs(before[i] - after[i]) > tolerance
          ? `${markup.slice(0, 70)}: ${before[i]} for ${after[i]}`
          : [],
      );
      assert.deepEqual(faults, []);
    });
  });
}

it('the day’s list has its room, and gives no count until all its games have come', async () => {
  const long = 'The Harbour Times and Evening Advertiser presents its puzzle of the day';
  const games = TAGS.map((tag) => `<${tag} seed="daily" heading="${long}: ${tag}"></${tag}>`).join(
    '',
  );
  const body = `${LOADER}<pastimes-today heading="${long}"></pastimes-today>${games}`;
  const { before, after } = await heightsOf(body, 'pastimes-today', PARTS, PHONE);
  assert.deepEqual(before, after);

  const page = await pages.open('');
  await page.route('**/*-bubble-grid.js*', () => {});
  await page.route('**/levels.txt', (route) => route.abort());
  const failing = '<mine-field seed="daily" src="/levels.txt"></mine-field>';
  await page.goto(pages.site.put('/list.html', htmlPage(body + failing)));
  await page.locator('[part~=game]').nth(2).waitFor();
  assert.equal(await page.innerText('[part=result]'), '');
  await page.unroute('**/*-bubble-grid.js*');
  await page.reload();
  await page.getByText('0 of 4 won').waitFor();
});

it('the builder’s snippet for one file keeps the room on each day of the week', async () => {
  const builder = await openBuilder(pages, 'A daily page', 'Minesweeper');
  await builder.getByLabel('Show yesterday’s solution').check();
  await builder.fill('#first-day', '2020-01-01');
  await radio(builder, 'Where you publish', 'One file');
  const snippet = await builder.textContent('#snippet');
  assert.match(snippet, /^<script src="mine-field.js" defer>/);
  for (const days of [0, 2, 4]) {
    const init = `{ const now = Date.now() + ${days} * 864e5, Real = Date;
      Date = class extends Real { constructor(...given) { super(...(given.length ? given : [now])); } static now = () => now; } }`;
    const { before, after } = await heightsOf(snippet, 'mine-field', '**/mine-field.js', { init });
    assert.equal(before[0], after[0]);
    assert.ok(
      Math.abs(before[1] - after[1]) <= 24,
      `The solution had ${before[1]} for ${after[1]}.`,
    );
  }
});
