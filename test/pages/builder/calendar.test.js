import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawn, LOADER, STILL, usePages, winByMouse } from '../../support/pages.js';
import { PUZZLE } from '../../support/puzzles.js';
import {
  cell,
  choose,
  copy,
  fill,
  openBuilder,
  paste,
  press,
  preview,
  radio,
  shows,
  snippet,
} from './author.js';

const pages = usePages();
const day = (page, date) => page.locator(`[data-day="${date}"]`);

/** A reader's phone at some moment, with the snippet on a page of its own. */
async function readAt(time, text, page) {
  page ??= await pages.visit('about:blank', STILL);
  await page.clock.setFixedTime(new Date(time));
  await page.goto(pages.site.put('/season.html', `<!doctype html><meta charset="utf-8">${text}`));
  return page;
}

async function openSeason(game) {
  const page = await openBuilder(pages, 'A calendar', game, { timezoneId: 'UTC' });
  await fill(page, 'first-day', '2031-12-01');
  await fill(page, 'last-day', '2031-12-24');
  return page;
}

describe('a calendar', () => {
  it('is filled, judged and previewed day by day, and readers get each day on its date', async () => {
    const page = await openSeason();
    assert.equal(await page.locator('[data-day]').count(), 24);
    await paste(page, `# One\n${PUZZLE}\n\n# Two\nx./..`);
    await day(page, '2031-12-02').and(page.getByLabel('Needs a guess')).click();
    await radio(page, 'Brush', /^Open$/);
    for (const at of ['1,2', '2,1']) await cell(page, at).click();
    await day(page, '2031-12-01').click();
    await page.getByLabel('Title, shown').clear();
    await page.getByLabel('Title, shown').pressSequentially('The first door');
    await page.getByLabel('Text after this day').pressSequentially('Use the code SNOW');
    await shows(page, '.verdict', 'Solvable');
    await preview(page).locator('[part=date]', { hasText: 'The first door' }).waitFor();
    const text = await copy(page);

    const reader = await readAt('2031-11-30T12:00Z', text);
    const [game, doors] = ['mine-field', '[part~=door]'].map((each) => reader.locator(each));
    await doors.nth(23).waitFor();
    assert.equal(await reader.locator('[part~=locked]').count(), 24);
    assert.equal(await game.locator('[part~=cell]').count(), 0);
    await readAt('2031-12-01T12:00Z', text, reader);
    await drawn(game);
    await winByMouse(game);
    await reader.getByText('Use the code SNOW').first().waitFor();
    await readAt('2031-12-26T12:00Z', text, reader);
    await doors.first().and(reader.locator('[part~=won]')).waitFor();
    await doors.nth(1).click();
    await game.locator('[part=date] b', { hasText: 'Two' }).waitFor();
    assert.equal(await game.evaluate((element) => element.state.view.join('/')), '#1/1#');

    // A door that is opened late keeps its title beside a heading and the way to today's game.
    await readAt('2031-12-05T12:00Z', text.replace('<mine-field', '$& heading="Advent"'), reader);
    await doors.nth(1).click();
    await game.getByRole('button', { name: 'Today’s game' }).waitFor();
    await game.locator('[part=date] b', { hasText: 'Two' }).waitFor();
  });

  it('keeps a bubbles puzzle’s shots and queue on its day, and judges it under them', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Bubbles');
    await fill(page, 'layout', '00...11/....../.......');
    await fill(page, 'queue', '01');
    await fill(page, 'shots', '2');
    await choose(page, 'A calendar');
    await press(page, 'Use the levels of “A puzzle”');
    await shows(page, '.verdict', 'Solvable');
    assert.match(await snippet(page), /schedule="[\d-]+: (?=.*queue=01)(?=.*shots=2)/);
    await fill(page, 'day-shots', '1');
    await shows(page, '.verdict', 'Not solvable');
    await copy(page);
    await shows(page, '.notice p', 'cannot be won');
  });
});

describe('a daily page', () => {
  it('has all its games, their list and their solutions in the author’s name, and reopens whole', async () => {
    const page = await openBuilder(pages, 'A daily page', undefined, { timezoneId: 'Asia/Tokyo' });
    for (const name of ['Klondike', 'Bubbles', 'Show yesterday’s solution', 'analytics'])
      await page.getByRole('checkbox', { name }).check();
    await fill(page, 'first-day', '2020-01-01');
    await fill(page, 'heading', 'Gazette');
    await fill(page, 'brand', 'navy');
    const text = await copy(page);

    const reader = await readAt('2031-12-01T20:00Z', text);
    const tags = await reader
      .locator('[brand=navy][heading^=Gazette]')
      .evaluateAll((all) => all.map((each) => each.localName));
    const games = ['mine-field', 'klondike-table', 'bubble-grid'];
    assert.deepEqual(tags, ['pastimes-today', ...games, ...games]);
    await reader.locator('[part~=game]').getByText('Bubbles', { exact: true }).waitFor();
    const solution = reader.locator('mine-field[replay]');
    await solution.scrollIntoViewIfNeeded();
    await solution.locator('[part=date]', { hasText: /Dec(ember)? 1\b.*Solution/s }).waitFor();
    const game = reader.locator('mine-field').first();
    await winByMouse(game);
    assert.match(await game.evaluate((each) => each.shareText()), /^Gazette · Minesweeper · No/);
    await game.getByRole('button', { name: 'Next: Klondike' }).waitFor();

    const other = await openBuilder(pages);
    await paste(other, text);
    await shows(other, '.notice p', 'Opened the snippet.');
    assert.equal(await snippet(other), text);

    await radio(page, 'Where you publish', 'Iframe');
    const frames = await snippet(page);
    await paste(other, frames);
    await shows(other, '#snippet', '<iframe');
    assert.equal(await snippet(other), frames);
  });

  it('keeps each game’s own heading when it is reopened, and says what the games must share', async () => {
    const page = await openBuilder(pages);
    await paste(
      page,
      `<pastimes-today heading="The two"></pastimes-today>
      <mine-field seed="daily" heading="Minefield" brand="navy"></mine-field>
      <klondike-table seed="daily" heading="Patience" brand="teal"></klondike-table>`,
    );
    await shows(page, '.notice p', 'Klondike now shares these with the first game: brand.');
    const headings = async () => (await snippet(page)).match(/(?<=heading=")[^"]*/g);
    assert.deepEqual(await headings(), ['The two', 'Minefield', 'Patience']);
    await fill(page, 'heading-klondike-table', '');
    assert.deepEqual(await headings(), ['The two', 'Minefield', 'The two']);
  });

  it('shows no board in place of a solution until there has been a game', async () => {
    const tags = ['', 'replay="solution"'].map(
      (more) => `<mine-field seed="daily" first-day="2031-12-01" ${more}></mine-field>`,
    );
    const reader = await readAt('2031-12-01T12:00Z', LOADER + tags.join(''));
    const solution = reader.locator('[replay]');
    await drawn(solution);
    await solution.getByText('The first solution comes').waitFor();
    assert.equal(await solution.locator('[part~=board]').isVisible(), false);
  });

  it('keeps the author’s own rules beside the week, and offers an example that each game takes', async () => {
    const page = await openBuilder(pages, 'A daily page');
    for (const game of ['Minesweeper', 'Klondike', 'Bubbles']) {
      await radio(page, 'Which game', game);
      const [, example] = /as in “(.*?)”/.exec(await page.textContent('#schedule-help'));
      await fill(page, 'schedule', example);
      await page.getByLabel('Gentle on Monday').uncheck();
      await page.getByLabel('Gentle on Monday').check();
      assert.match(await copy(page), /schedule="sat sun: \S+ \| week"/);
      await shows(page, '.notice p', 'Copied. Paste');
    }
  });
});
