// A reader who comes back: real tabs, real storage and a set date, through the loader.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  copyBy,
  drawn,
  heard,
  LOADER,
  playByMouse,
  usePages,
  winByMouse,
} from '../support/pages.js';
import { BLUNDER, PUZZLE, SOLUTION } from '../support/puzzles.js';

const pages = usePages();
const PERMISSIONS = ['clipboard-read', 'clipboard-write'];
const gameOf = (page) => page.locator('mine-field');
const read = (page, name) => gameOf(page).evaluate((game, name) => game[name], name);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function open(attributes, { date, head = '', ...options } = {}) {
  const body = `${head}${LOADER}<mine-field ${attributes}></mine-field>`;
  const page = await pages.open(body, { permissions: PERMISSIONS, ...options });
  if (date) await page.clock.install({ time: date });
  return date ? reload(page) : (await drawn(gameOf(page)), page);
}

async function reload(page) {
  await page.reload();
  await drawn(gameOf(page));
  return page;
}

async function secondTab(first, query = '') {
  const page = await first.context().newPage();
  await page.goto(first.url() + query);
  await drawn(gameOf(page));
  return page;
}

describe('two tabs', () => {
  it('follow each other through moves and levels, and count a win once', async () => {
    const first = await open(`layout="${PUZZLE}|x.x.x/ooooo" persist`);
    const second = await secondTab(first, '?utm_source=x');
    await winByMouse(gameOf(second));
    await button(second, 'Next level').click();
    await first.bringToFront();
    await first.getByText('Level 2 of 2').waitFor();
    await playByMouse(gameOf(first), 'open 1,2');
    await second.waitForFunction(
      () => document.querySelector('mine-field').state.view[0] === '#2###',
    );
    assert.deepEqual(await heard(first, 'win'), []);
    assert.deepEqual(await read(first, 'statistics'), {
      ...(await read(second, 'statistics')),
      played: 2,
      won: 1,
    });
  });

  it('on different difficulties both keep their game, and the one last played opens', async () => {
    const first = await open('persist');
    const second = await secondTab(first);
    const pick = async (page, difficulty) => {
      await button(page, 'Menu').click();
      await page.getByLabel('Difficulty').selectOption(difficulty);
      await button(page, 'Close').click();
      await drawn(gameOf(page));
    };
    await playByMouse(gameOf(first), 'open 1,1');
    const state = await read(first, 'state');
    await pick(second, 'expert');
    await playByMouse(gameOf(second), 'open 1,1');
    assert.deepEqual(await read(await reload(first), 'state'), await read(second, 'state'));
    await pick(first, 'beginner');
    assert.deepEqual(await read(first, 'state'), state);
  });
});

describe('a reload', () => {
  it('still offers a game that New put away, in the menu too', async () => {
    const page = await open('persist');
    await playByMouse(gameOf(page), 'open 5,5');
    const state = await read(page, 'state');
    await button(page, 'New').click();
    await button(page, 'Back to my game').waitFor();
    await button(await reload(page), 'Menu').click();
    await page.getByRole('dialog').getByText('Back to my game').click();
    await drawn(gameOf(page));
    assert.deepEqual(await read(page, 'state'), state);
  });

  it("brings the author's new file, and the stored game when the file cannot be had", async () => {
    pages.site.put('/puzzle.txt', PUZZLE);
    const page = await open('src="/puzzle.txt" persist');
    await playByMouse(gameOf(page), SOLUTION[0]);
    pages.site.put('/puzzle.txt', (response) => response.writeHead(503).end());
    assert.equal(await read(await reload(page), 'status'), 'playing');
    pages.site.put('/puzzle.txt', 'x.x../ooooo');
    assert.equal(await read(await reload(page), 'startLayout'), 'x.x../ooooo');
  });
});

describe('a daily game', () => {
  const DAILY = 'seed="daily" timezone="Europe/Rome" persist controls="all -new"';
  const head = '<link rel="canonical" href="https://example.com/post">';

  it('shows its date, goes on past midnight, and then the streak and the wait', async () => {
    const page = await open(DAILY, { date: '2027-03-27T23:58+01:00', head });
    assert.match(await page.innerText('[part=date]'), /Sat, Mar 27, 2027/);
    await playByMouse(gameOf(page), (await gameOf(page).evaluate((game) => game.hint())).move);
    await page.clock.fastForward('03:00');
    await winByMouse(gameOf(await reload(page)));
    assert.equal((await heard(page, 'win'))[0].seed, '2027-03-27');
    await button(page, 'Today’s game').click();
    await winByMouse(gameOf(page));
    assert.match(await page.innerText('[part=date]'), /Mar 28, 2027\s+Next game in 22 h 5\d min/);
    assert.match(await page.innerText('[part~=won]'), /2\sdays\sin\sa\srow/);
    assert.match(
      await copyBy(button(page, 'Share')),
      /^Minesweeper · 2027-03-28\n🏆 \d\d:\d\d · with help · 🔥 2 days in a row\nPace: \S+\nhttps:\/\/example.com\/post$/,
    );
  });

  it('is shared by the share sheet where there is one', async () => {
    const init = () => (navigator.share = async (data) => (window.shared = data));
    const page = await open(DAILY, { init, head });
    await winByMouse(gameOf(page));
    await button(page, 'Share').click();
    assert.equal(await page.evaluate(() => window.shared.url), 'https://example.com/post');
  });

  it('has a calendar of earlier days, whose late wins mend no streak', async () => {
    const page = await open(DAILY, { date: '2027-03-01T12:00Z' });
    await button(page, 'Menu').click();
    assert.equal(await button(page, 'Tuesday, March 2, 2027').isDisabled(), true);
    await button(page, 'Monday, March 1, 2027').press('ArrowLeft');
    await page.locator('[data-day="2027-02-28"]:focus').press('Enter');
    await winByMouse(gameOf(page));
    await button(page, 'Menu').click();
    await button(page, 'Sunday, February 28, 2027: won later').waitFor();
    const { won, dayStreak } = await read(page, 'statistics');
    assert.deepEqual([won, dayStreak], [1, 0]);
  });

  it("gives the day's game again after a loss, and turns over while untouched", async () => {
    const page = await open(DAILY, { date: '2027-03-01T23:58+01:00' });
    await page.clock.fastForward('03:00');
    await page.locator('time[datetime="2027-03-02"]').waitFor();
    const layout = await read(page, 'startLayout');
    await gameOf(page).evaluate((game) => game.end());
    await button(page, 'Play again').click();
    assert.equal(await read(await reload(page), 'startLayout'), layout);
  });
});

it('a time limit covers the board, counts down through a reload, and loses for good', async () => {
  const attributes = `layout="${PUZZLE}" time-limit="120" persist controls="all -new" lost-text="Too slow"`;
  const page = await open(attributes, { date: '2027-03-01T12:00Z' });
  assert.equal(await page.isVisible('[part~=board]'), false);
  await page.getByText('You have 02:00').waitFor();
  await button(page, 'Start').click();
  await page.clock.fastForward('00:50');
  await playByMouse(gameOf(page), BLUNDER);
  await button(page, 'Play again').click();
  await reload(page);
  assert.match(await page.innerText('[part~=timer]'), /01:(10|0\d)/);
  await page.locator('[part~=paused] button').click();
  await page.clock.fastForward('01:11');
  await page.locator('[part~=text]', { hasText: 'Too slow' }).waitFor();
  assert.deepEqual(
    (await heard(page, 'lose')).map(({ reason, seconds }) => [reason, seconds]),
    [['time', 120]],
  );
  await reload(page);
  assert.deepEqual(
    await gameOf(page)
      .getByRole('button', { name: /Undo|Restart|Play again/, disabled: false })
      .all(),
    [],
  );
});

it('a time limit gives no free look at the mines, and no second try without Restart', async () => {
  const page = await open(`layout="${PUZZLE}" time-limit="120" controls="end"`);
  assert.equal(await button(page, 'End').isDisabled(), true);
  await button(page, 'Start').click();
  await button(page, 'End').click();
  await button(page, 'See the board').waitFor();
  assert.equal(await page.locator('[part~=lost]').getByRole('button').count(), 1);
  assert.equal(await read(page, 'status'), 'lost');
});

it('a daily game reports a zone that turns bad, and throws nothing', async () => {
  const page = await open('seed="daily"');
  await gameOf(page).evaluate((game) => (game.timezone = 'Europe/Atlantis'));
  assert.equal(await drawn(gameOf(page)), 'error');
  assert.equal((await heard(page, 'error'))[0].attribute, 'timezone');
});
