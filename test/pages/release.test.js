// The data of this test is all that each release left in a browser's storage, and what it then showed on
// each page. It is a promise to players: add to it, and never rewrite it.

import assert from 'node:assert/strict';
import { it } from 'node:test';
import { dataBeside } from '../support/data.js';
import { drawn, LOADER, usePages } from '../support/pages.js';
import { htmlPage } from '../support/site.js';

const pages = usePages();
const GAMES = 'mine-field, klondike-table, bubble-grid';

async function shownOn(page, { path, body }) {
  await page.goto(body ? pages.site.put(path, htmlPage(LOADER + body)) : pages.site.origin + path);
  for (const game of await page.locator(GAMES).all()) await drawn(game);
  return page.$$eval(GAMES, (all) => all.map(({ status, state }) => ({ status, state })));
}

for (const { tag, fragment, startLayout } of dataBeside(import.meta)('challenges-3')) {
  it(`a challenge link of release 3 deals the same ${tag}`, async () => {
    const post = pages.site.put('/challenge.html', htmlPage(`${LOADER}<${tag}></${tag}>`));
    const page = await pages.visit(post + fragment);
    await page.getByText('Your friend’s time is').first().waitFor();
    assert.equal(await page.locator(tag).evaluate((game) => game.startLayout), startLayout);
  });
}

const SITES = [2, 3].flatMap((release) =>
  dataBeside(import.meta)(`site-${release}`).map((site) => ({ release, ...site })),
);

for (const { release, name, date, storage, later, visits, statistics } of SITES) {
  it(`what release ${release} stored opens whole: ${name}`, async () => {
    const page = await pages.open('');
    await page.clock.setFixedTime(date);
    const store = (items) =>
      page.evaluate((items) => void Object.assign(localStorage, items), items);
    const stored = () => page.evaluate(() => ({ ...localStorage }));
    await store(storage);
    for (const visit of visits)
      assert.deepEqual(await shownOn(page, visit), visit.shows, visit.path);
    const figures = () =>
      page
        .locator(GAMES)
        .last()
        .evaluate((game) => game.statistics);
    assert.deepEqual(await figures(), statistics);

    // Playing on one page leaves the game of every other, and counts nothing twice.
    for (const visit of visits) {
      await shownOn(page, visit);
      await page.$$eval(GAMES, (all) =>
        Promise.all(all.map(async (game) => (await game.undo()) && game.redo())),
      );
    }
    for (const visit of visits)
      assert.deepEqual(await shownOn(page, visit), visit.shows, visit.path);
    assert.deepEqual(await figures(), statistics);
    assert.deepEqual(
      Object.keys(await stored()).filter((key) => key in storage),
      [],
    );
    if (!later) return;

    // A tab that still runs release 2 finishes the game, while this release wins another.
    await page
      .locator(GAMES)
      .last()
      .evaluate(async (game) => {
        const other = Object.assign(document.createElement('mine-field'), {
          persist: '',
          seed: 'new',
        });
        game.after(other);
        while (other.status !== 'won') await other.play((await other.hint()).move);
      });
    await store(later);
    assert.equal((await shownOn(page, visits.at(-1))).at(-1).status, 'won');
    const { played, won } = await figures();
    assert.deepEqual([played, won], [statistics.played + 1, statistics.won + 2]);
  });
}
