// An editor's puzzle page: schedules, the day's list, the brand, Share and challenges.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { loadGame } from '../../src/engine/index.ts';
import {
  copyBy,
  drawn,
  heard,
  inMenu,
  LOADER,
  playByMouse,
  STILL,
  usePages,
} from '../support/pages.js';
import { winByHints } from '../support/playing.js';
import { PUZZLE, TAGS } from '../support/puzzles.js';

const pages = usePages();
const OPTIONS = { permissions: ['clipboard-read', 'clipboard-write'], ...STILL };
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const read = (game, name) => game.evaluate((element, name) => element[name], name);

async function open(body, date) {
  const page = await pages.open(LOADER + body, OPTIONS);
  if (date) await page.clock.setFixedTime(date).then(() => page.reload());
  await drawn(page.locator(TAGS.join()).first());
  return page;
}

const win = (game) =>
  game.evaluate(async (element) => {
    while (element.status !== 'won') await element.play((await element.hint()).move);
  });

it('the demo’s page is played through a week, with no script but ours', async () => {
  assert.deepEqual(readFileSync('demo/daily.html', 'utf8').match(/<script.*/g), [
    '<script src="../dist/auto/pastimes.js"></script>',
  ]);
  const page = await pages.visit(`${pages.site.origin}/demo/daily.html`, {
    ...OPTIONS,
    timezoneId: 'Asia/Tokyo',
  });
  const list = page.locator('pastimes-today');
  for (let day = 1; day <= 7; day++) {
    const seed = `2027-03-0${day}`;
    await page.clock.setFixedTime(`${seed}T00:30+09:00`);
    await page.reload();
    await list.getByText('0 of 3 won').waitFor();
    for (const tag of TAGS) {
      const { moves } = await winByHints(tag, { seed, schedule: 'week' });
      await page.$eval(
        tag,
        (game, moves) => Promise.all(moves.map((move) => game.play(move))),
        moves.slice(0, -1),
      );
      await playByMouse(page.locator(tag).first(), moves.at(-1));
    }
    await list.getByText(`3 of 3 won · ${day} day`).waitFor();
  }
  await page.$eval('mine-field', (game) => game.restart());
  await page.reload();
  await list.getByText('3 of 3 won · 7 days in a row').waitFor();
  assert.match(
    await copyBy(button(list, 'Share')),
    /^The daily three · No. 126\n✅ Minefield · 00:\d\d\n✅ Patience · .*\n✅ Bubbles · .*\n🔥 7 days in a row\nhttp.*daily.html$/,
  );
  assert.match(
    await copyBy(button(page.locator('bubble-grid').first(), 'Share')),
    /^Bubbles · No. 126\n🏆 \d+ shots · Par 11 · ⭐⭐⭐ · 🔥 7 days in a row\nProgress: \S+\nhttp.*daily.html$/,
  );
  assert.deepEqual(await heard(page, 'error'), []);
});

describe('a daily game', () => {
  it('is numbered from its first day, where its calendar starts, and has each day’s own game', async () => {
    const src = pages.site.put(
      '/dated.txt',
      `# 2027-03-09 The corner\n${PUZZLE}\n\n# 2027-03-11\nx.x../ooooo`,
    );
    const page = await open(
      `<mine-field seed="daily" first-day="2027/3/8" schedule="mon: rows=6" src="${src}"></mine-field>`,
      '2027-03-10T12:00Z',
    );
    const game = page.locator('mine-field');
    assert.match(await page.innerText('[part=date]'), /No\. 3/);
    const found = [];
    for (const day of ['08', '09']) {
      await button(page, 'Menu').click();
      await page.locator('[data-day]').first().waitFor();
      assert.deepEqual(
        await page.$$eval('[data-day]:enabled', (all) => all.map((each) => each.textContent)),
        ['8', '9', '10'],
      );
      await page.click(`[data-day="2027-03-${day}"]`);
      await drawn(game);
      found.push((await read(game, 'settings')).rows);
    }
    assert.deepEqual(found, [6, 2]);
  });

  it('tells of a slip in another day’s rules as the page loads', async () => {
    const page = await open(
      '<mine-field seed="daily" schedule="2031-12-25: logic=hrad"></mine-field>',
    );
    assert.match((await heard(page, 'error'))[0].message, /on 2031-12-25, logic="hrad"/);
  });
});

it('the day’s list leads the keyboard to today’s game, from an earlier day’s too', async () => {
  const page = await open(
    '<pastimes-today></pastimes-today><mine-field seed="daily" persist></mine-field>',
    '2027-03-02T12:00Z',
  );
  const game = page.locator('mine-field');
  const move = () => game.evaluate(async (element) => element.play((await element.hint()).move));
  await move();
  await inMenu(page);
  await page.locator('[part~=day]', { hasText: /^\s*1\s*$/ }).click();
  await drawn(game);
  await move();
  await page.reload();
  await page.locator('time[datetime="2027-03-01"]').waitFor();
  await page.locator('pastimes-today [part~=playing]').press('Enter');
  await game.locator('time[datetime="2027-03-02"]').waitFor();
  await game.locator('[part~=cell]:focus').waitFor();
});

it('a graded board that was saved before its first click is still graded', async () => {
  const page = await open('<mine-field logic="hard" persist></mine-field>');
  await playByMouse(page.locator('mine-field'), 'flag 1,1');
  await page.reload();
  await drawn(page.locator('mine-field'));
  const record = await page.$eval('mine-field', (game) => game.save());
  await page.$eval('mine-field', (game) => game.play('open 5,5'));
  const twin = await loadGame(record);
  await twin.play('open 5,5');
  assert.equal(await read(page.locator('mine-field'), 'startLayout'), twin.startLayout);
});

describe('a brand', () => {
  const COLORS = [
    'yellow',
    '#0a0a0a',
    'gray',
    'white',
    'c2362f',
    'navy',
    'Dark Orange',
    'lime',
    'cyan',
    'hotpink',
    'rebeccapurple',
    'oklch(0.67 0.2 150)',
  ];
  const PAIRS = [
    ...['surface', 'raised'].flatMap((ground) => ['text', 'muted'].map((ink) => [ink, ground])),
    ['on-accent', 'accent'],
    ['on-accent', 'danger'],
    ['danger', 'raised'],
    ['on-tile', 'tile'],
    ['on-tile', 'flagged-tile'],
    ...[...'12345678'].map((count) => [`count-${count}`, 'ground']),
  ];

  /** Runs in the page. The pairs of colours whose contrast is under 4.5. */
  function unreadable(games, pairs) {
    const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    return games.flatMap((game) => {
      const probe = game.shadowRoot
        .querySelector('[part=frame]')
        .appendChild(document.createElement('i'));
      const luminance = (name) => {
        probe.style.color = `var(--_${name})`;
        pen.fillStyle = getComputedStyle(probe).color;
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((each) =>
          each <= 10 ? each / 3294.6 : ((each / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      const contrast = (pair) =>
        Math.max(...pair.map(luminance)) / Math.min(...pair.map(luminance));
      return pairs
        .filter((pair) => contrast(pair) < 4.5)
        .map((pair) => `${game.brand} ${game.theme} ${pair} ${contrast(pair)}`);
    });
  }

  it('leaves all text at WCAG AA, in light and dark', async () => {
    const games = COLORS.flatMap((brand) =>
      ['light', 'dark'].map(
        (theme) => `<mine-field brand="${brand}" theme="${theme}" loading="eager"></mine-field>`,
      ),
    );
    const page = await open(games.join(''));
    await page.$$eval('mine-field', (all) => Promise.all(all.map((game) => game.updateComplete)));
    assert.deepEqual(await page.$$eval('mine-field', unreadable, PAIRS), []);
    assert.deepEqual(await heard(page, 'error'), []);
  });

  it('gives way to a custom property, can be taken off, and is named when it is no colour', async () => {
    const page = await open('<mine-field></mine-field>');
    const game = page.locator('mine-field');
    const tileWith = async (brand) => {
      await game.evaluate((element, brand) => void (element.brand = brand), brand);
      await drawn(game);
      return page.$eval('[part~=cell]', (cell) => getComputedStyle(cell).backgroundColor);
    };
    const usual = await tileWith(null);
    assert.notEqual(await tileWith('navy'), usual);
    assert.deepEqual([await tileWith(null), await tileWith('nayv')], [usual, usual]);
    assert.deepEqual(
      (await heard(page, 'error')).map(({ attribute }) => attribute),
      ['brand'],
    );
    await game.evaluate(({ style }) => style.setProperty('--pastimes-tile', 'red'));
    assert.equal(await tileWith('navy'), 'rgb(255, 0, 0)');
  });

  it('shows its heading as text, and leaves out a logo that does not come', async () => {
    const page = await open(
      '<mine-field heading="<b>Q&amp;A</b>" logo="/missing.png"></mine-field>',
    );
    assert.equal(await page.innerText('[part=heading]'), '<b>Q&A</b>');
    await page.locator('[part=logo]').waitFor({ state: 'detached' });
  });
});

describe('a challenge', () => {
  const linkFrom = async (page) => (await copyBy(button(page, 'Share'))).split('\n').at(-1);

  for (const [tag, name, value] of [
    ['mine-field', 'Logic', 'medium'],
    ['klondike-table', 'Difficulty', 'easy'],
    ['bubble-grid', 'Colours', '4'],
  ]) {
    it(`gives a friend the same ${tag}, compares them, and keeps their own game`, async () => {
      const page = await open(`<${tag} persist></${tag}>`);
      await inMenu(page);
      await page.getByLabel(name).selectOption(value);
      await button(page, 'Close').click();
      await win(page.locator(tag));
      await page.reload();
      const link = await linkFrom(page);
      assert.match(new URL(link).hash, /^#[\w=.-]{20,118}$/);

      const friend = await pages.visit(page.url(), OPTIONS);
      const game = friend.locator(tag);
      await drawn(game);
      await game.evaluate(async (element) => element.play((await element.hint()).move));
      const own = await read(game, 'state');
      await friend.goto(link);
      await friend
        .getByText(/^Your friend’s time is 00:\d\d \(with help\)/)
        .first()
        .waitFor();
      assert.equal(await read(game, 'startLayout'), await read(page.locator(tag), 'startLayout'));
      await win(game);
      await friend.reload();
      await friend
        .locator('[part=challenge]', { hasText: /You beat|was faster|are level/ })
        .waitFor();
      await button(friend, 'Back to my game').click();
      await drawn(game);
      assert.deepEqual([await read(game, 'state'), friend.url()], [own, page.url()]);
    });
  }

  it('is tried again after a loss, and leads back to the reader’s game with nothing stored', async () => {
    const page = await open('<mine-field></mine-field>');
    const game = page.locator('mine-field');
    await win(game);
    const [link, deal] = [await linkFrom(page), await read(game, 'startLayout')];
    await page.reload();
    await playByMouse(game, 'open 5,5');
    const own = await read(game, 'state');
    await page.goto(link);
    await page.locator('[part=challenge]').waitFor();
    const { y } = await game.locator('[part~=board]').boundingBox();
    await game.evaluate(async (element) => element.play((await element.hint()).move));
    await drawn(game);
    assert.equal((await game.locator('[part~=board]').boundingBox()).y, y);
    await game.evaluate((element) => element.end());
    await button(page, 'Play again').click();
    await drawn(game);
    assert.equal(await read(game, 'startLayout'), deal);
    await button(page, 'Back to my game').click();
    await drawn(game);
    assert.deepEqual(await read(game, 'state'), own);
  });

  it('has a way out where there is no New', async () => {
    const page = await open('<mine-field controls="all -new"></mine-field>');
    await win(page.locator('mine-field'));
    const friend = await pages.visit(await linkFrom(page));
    await button(friend, 'Back to my game').click();
    await friend.locator('[part=challenge]').waitFor({ state: 'detached' });
    assert.equal(friend.url(), page.url());
  });

  it('that is cut, altered or against the author’s settings gives the ordinary game and one sentence', async () => {
    const page = await open('<mine-field></mine-field><klondike-table></klondike-table>');
    await win(page.locator('mine-field'));
    const { hash, pathname } = new URL(await linkFrom(page));
    const fixed = (attributes) =>
      pages.site.put(
        `/fixed-${attributes.length}.html`,
        `<!doctype html>${LOADER}<mine-field ${attributes}></mine-field>`,
      );
    const here = pages.site.origin + pathname;
    for (const address of [
      here + hash.slice(0, -3),
      here + hash.slice(0, 20),
      here + hash.replace(/.(?=.{9}$)/, (sign) => (sign === 'A' ? 'B' : 'A')),
      fixed('seed="a"') + hash,
      fixed('mines="20"') + hash,
    ]) {
      const friend = await pages.visit(address);
      await friend.locator('[part=challenge]', { hasText: 'ordinary game' }).waitFor();
      assert.deepEqual(
        [await drawn(friend.locator('mine-field')), await heard(friend, 'error')],
        ['ready', []],
      );
      assert.notEqual(
        await read(friend.locator('mine-field'), 'startLayout'),
        await read(page.locator('mine-field'), 'startLayout'),
      );
    }
  });

  for (const [controls, count] of [
    ['menu', 1],
    ['all -share', 0],
    ['none', 0],
  ]) {
    it(`is never a puzzle, and Share follows controls="${controls}"`, async () => {
      const page = await open(
        `<mine-field layout="${PUZZLE}" controls="${controls}"></mine-field>`,
      );
      await win(page.locator('mine-field'));
      await drawn(page.locator('mine-field'));
      assert.equal(await button(page, 'Share').count(), count);
      if (count) assert.equal(await linkFrom(page), page.url());
    });
  }
});
