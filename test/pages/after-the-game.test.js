// What follows a game's end: the result card, Share and its link, analytics, and moving the progress.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawn, LOADER, PHONE, STILL, usePages } from '../support/pages.js';
import { BLUNDER, PUZZLE } from '../support/puzzles.js';
import { htmlPage } from '../support/site.js';

const pages = usePages();
const DAILY = '<mine-field seed="daily" timezone="UTC" persist></mine-field>';
const gameOf = (page) => page.locator('mine-field').first();
const cardOf = (page) => gameOf(page).locator('[part~=message]');
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const shareText = (page) => gameOf(page).evaluate((game) => game.shareText());

const win = (page) =>
  gameOf(page).evaluate(async (game) => {
    while (game.status !== 'won') await game.play((await game.hint()).move);
  });

async function open(body, { suffix = '', ...options } = {}) {
  const address = pages.site.put('/post.html', htmlPage(LOADER + body));
  const page = await pages.visit(address + suffix, { ...PHONE, ...STILL, ...options });
  await drawn(gameOf(page));
  return page;
}

async function visitOn(page, day) {
  await page.clock.setFixedTime(`${day}T12:00Z`);
  await page.reload();
  await drawn(gameOf(page));
  return page;
}

describe('the result card', () => {
  it('gives a daily win’s week, streak and wait, moves nothing, and leads to the next game', async () => {
    const page = await open(`${DAILY}<p>Text.</p><klondike-table seed="daily"></klondike-table>`);
    await win(await visitOn(page, '2027-03-01'));
    await visitOn(page, '2027-03-02');
    const textTop = () => page.locator('body > p').evaluate(({ offsetTop }) => offsetTop);
    const before = await textTop();
    await win(page);
    const card = cardOf(page);
    await card.getByRole('img', { name: 'Days won of the last seven: 2' }).waitFor();
    assert.match(await card.innerText(), /2 days in a row\s+Next game in 12 h/);
    assert.equal(await textTop(), before);
    await button(card, 'Review').waitFor();
    await card.getByRole('button', { name: /^Next: / }).tap();
    await page.locator('klondike-table:focus-within').waitFor();
  });

  it('is put aside by a key to show the board, and comes back', async () => {
    const page = await open(DAILY);
    await win(page);
    await button(page, 'Share').press('Escape');
    await button(page, 'Result').waitFor();
    assert.equal(await button(page, 'Share').count(), 0);
    await button(page, 'Result').press('Enter');
    await button(page, 'Share').waitFor();
  });

  it('offers the ways on after a loss, and nothing to share', async () => {
    const page = await open(`<mine-field layout="${PUZZLE}"></mine-field>`);
    await gameOf(page).evaluate((game, move) => game.play(move), BLUNDER);
    const card = page.locator('[part~=message][part~=lost]');
    await button(card, 'Review').waitFor();
    assert.equal(await shareText(page), null);
    await button(card, 'Undo').tap();
    await card.waitFor({ state: 'detached' });
  });
});

describe('the link that is shared', () => {
  const linkOf = async (page) => (await win(page), (await shareText(page)).split('\n').at(-1));

  it('keeps the post’s own query and its route, and nothing that tracks the reader', async () => {
    for (const [suffix, kept] of [
      ['?p=7&fbclid=me&utm_source=x', '?p=7'],
      ['?gclid=me#/daily', '#/daily'],
    ]) {
      const page = await open(DAILY, { suffix });
      assert.equal(await linkOf(page), `${pages.site.origin}/post.html${kept}`);
    }
  });

  it('is a challenge that can be a selector, outlasts added parameters, and scrolls to its game', async () => {
    const page = await open('<p style="height:3000px"></p><mine-field></mine-field>');
    const link = await linkOf(page);
    assert.match(new URL(link).hash, /^#[\w-]+$/);
    for (const added of ['', '?utm_source=x', '&utm_source=x']) {
      const friend = await pages.visit(link + added, { ...PHONE, ...STILL });
      await friend.getByText('Your friend’s time is').first().waitFor();
      await friend.waitForFunction(() => scrollY > 2000);
    }
  });

  it('shows as selected text with an instruction, where it can be neither sent nor copied', async () => {
    const init = () => delete Navigator.prototype.clipboard;
    const page = await open(DAILY, { init });
    await win(page);
    await button(page, 'Share').tap();
    const selected = await page
      .locator('textarea:focus')
      .evaluate(({ value, selectionStart, selectionEnd }) =>
        value.slice(selectionStart, selectionEnd),
      );
    assert.equal(selected, await shareText(page));
  });
});

describe('analytics', () => {
  function init() {
    window.calls = [];
    const record =
      (service) =>
      (...values) =>
        window.calls.push([service, ...values]);
    Object.assign(window, {
      plausible: record('Plausible'),
      umami: { track: record('Umami') },
      fathom: { trackEvent: record('Fathom') },
      _paq: { push: record('Matomo') },
      gtag: record('Google'),
    });
  }
  const callsOn = (page) => page.evaluate(() => window.calls);

  it('tells each service of a start and a win, and of neither when the deal is played again', async () => {
    const page = await open(DAILY.replace('persist', 'persist analytics'), { init });
    await win(await visitOn(page, '2027-03-01'));
    const details = { game: 'mine-field', day: '2027-03-01' };
    const label = 'mine-field 2027-03-01';
    assert.deepEqual(
      await callsOn(page),
      ['start', 'win'].flatMap((action) => [
        ['Plausible', `pastimes_${action}`, { props: details }],
        ['Umami', `pastimes_${action}`, details],
        ['Fathom', `pastimes_${action} ${label}`],
        ['Matomo', ['trackEvent', 'pastimes', action, label]],
        ['Google', 'event', `pastimes_${action}`, details],
      ]),
    );
    await visitOn(page, '2027-03-01');
    await gameOf(page).evaluate((game) => game.restart());
    await win(page);
    assert.deepEqual(await callsOn(page), []);
  });

  it('tells nobody without the attribute', async () => {
    const page = await open(DAILY, { init });
    await win(page);
    assert.deepEqual(await callsOn(page), []);
  });
});

it('“Move my progress” takes a streak to a second browser once, and refuses another file', async () => {
  async function openMoving(page) {
    await button(page, 'Menu').tap();
    await page.getByText('Move my progress').tap();
  }
  const first = await open(DAILY);
  for (const day of ['2027-03-01', '2027-03-02']) await win(await visitOn(first, day));
  await openMoving(first);
  const [download] = await Promise.all([
    first.waitForEvent('download'),
    button(first, 'Save a file').tap(),
  ]);

  const second = await visitOn(await open(DAILY), '2027-03-02');
  async function load(file, reply) {
    await openMoving(second);
    const [chooser] = await Promise.all([
      second.waitForEvent('filechooser'),
      button(second, 'Load a file').tap(),
    ]);
    await chooser.setFiles(file);
    await second.getByRole('dialog').getByText(reply).waitFor();
    const { won, dayStreak } = await gameOf(second).evaluate((game) => game.statistics);
    await button(second, 'Close').tap();
    return [won, dayStreak];
  }
  const foreign = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('{"a":1}') };
  assert.deepEqual(await load(await download.path(), 'has been added'), [2, 2]);
  assert.deepEqual(await load(foreign, 'Nothing has changed'), [2, 2]);
  assert.deepEqual(await load(await download.path(), 'has been added'), [2, 2]);
  assert.equal(await drawn(gameOf(second)), 'won');
});
