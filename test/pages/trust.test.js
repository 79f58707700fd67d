// What a reader is shown and can share, where a result could pass for better than it is.

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  copyBy,
  drawn,
  inMenu,
  LOADER,
  playByMouse,
  STILL,
  usePages,
  winByMouse,
} from '../support/pages.js';
import { BLUNDER, PUZZLE, SOLUTION } from '../support/puzzles.js';

const pages = usePages();
const SMALL = 'rows="4" columns="4" mines="3"';
const gameOf = (page) => page.locator('mine-field, klondike-table').last();
const read = (page, name) => gameOf(page).evaluate((game, name) => game[name], name);
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function open(body, options) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await pages.open(LOADER + body, { permissions, ...STILL, ...options });
  await drawn(gameOf(page));
  return page;
}

async function openSafeCells(page) {
  await gameOf(page).evaluate(async (game) => {
    for (const [r, row] of game.startLayout.split('/').entries()) {
      for (const [c, sign] of [...row].entries())
        if (sign === '.') await game.play(`open ${r + 1},${c + 1}`);
    }
  });
  assert.equal(await drawn(gameOf(page)), 'won');
}

/** Wins with no hint. */
async function clear(page) {
  await drawn(gameOf(page));
  await gameOf(page).evaluate(async (game) => {
    await game.play('open 1,1');
    if (game.status === 'lost') await game.undo();
  });
  await openSafeCells(page);
}

describe('Share', () => {
  const DAILY = '<mine-field seed="daily" persist></mine-field>';

  for (const way of ['Restart', 'Undo']) {
    it(`says that a win came after a loss and ${way}`, async () => {
      const page = await open(DAILY.replace(' seed', ' controls="all end restart" seed'));
      for (const name of ['End', way]) await button(page, name).first().click();
      await clear(page);
      assert.match(await copyBy(button(page, 'Share')), /🏆 .* · with help/);
    });
  }

  for (const markup of [DAILY, '<mine-field></mine-field>']) {
    it(`tells of a clean win after that win is reviewed, in ${markup}`, async () => {
      const page = await open(markup);
      await gameOf(page).evaluate((game) => game.startLayout ?? game.play('open 5,5'));
      await openSafeCells(page);
      const shared = await copyBy(button(page, 'Share'));
      assert.doesNotMatch(shared, /with help/);
      for (const name of ['Review', 'Close']) await button(page, name).click();
      if (markup === DAILY) await page.reload();
      assert.equal(await copyBy(button(page, 'Share')), shared);
    });
  }
});

describe('the text for winners', () => {
  const TEXT = 'won-text="The code is PLUM."><b slot="won">A pear.</b';
  const shown = async (page) => [
    await page.isVisible('[part~=text]'),
    await page.isVisible('[slot=won]'),
    /PLUM/.test(await page.textContent('[role=status]')),
  ];

  it('is not for another day’s game, after a reload either', async () => {
    const page = await open(`<mine-field seed="daily" ${SMALL} persist ${TEXT}></mine-field>`);
    await button(page, 'Menu').click();
    await button(page, 'Previous month').click();
    await page.locator('[data-day$="-15"]').click();
    await drawn(gameOf(page));
    await gameOf(page).evaluate(async (game) =>
      game.play((await game.hint()).move.replace('open', 'mark')),
    );
    await page.reload();
    await clear(page);
    assert.deepEqual(await shown(page), [false, false, false]);
    await button(page, 'Today’s game').click();
    await clear(page);
    assert.deepEqual(await shown(page), [true, true, true]);
  });

  it('is not for an extra game of the day', async () => {
    const page = await open(`<mine-field seed="daily" persist ${TEXT}></mine-field>`);
    await button(page, 'New').click();
    await clear(page);
    assert.deepEqual(await shown(page), [false, false, false]);
  });

  it('of a challenge is not for rules that the reader has chosen', async () => {
    const page = await open(
      `<mine-field rows="5" time-limit="600" controls="menu" persist ${TEXT}></mine-field>`,
    );
    for (const [mines, isShown] of [
      ['3', false],
      ['6', true],
    ]) {
      await inMenu(page);
      await page.getByLabel('Mines', { exact: true }).fill(mines);
      await page.keyboard.press('Tab');
      await button(page, 'Close').click();
      await button(page, 'Start').click();
      await clear(page);
      assert.deepEqual((await shown(page)).slice(0, 2), [isShown, isShown]);
    }
  });
});

describe('a timed game', () => {
  it('gives no record and no deal code until it is over', async () => {
    const page = await open('<klondike-table seed="a" time-limit="600" persist></klondike-table>');
    const offered = async () => {
      await inMenu(page);
      const counts = [
        await button(page, 'Copy record').count(),
        await page.locator('code').count(),
      ];
      await button(page, 'Close').click();
      return counts;
    };
    assert.deepEqual(await offered(), [0, 0]);
    await button(page, 'Start').click();
    assert.deepEqual(await offered(), [0, 0]);
    await inMenu(page, 'End');
    assert.deepEqual(await offered(), [1, 1]);
  });

  it('is covered in one window when it is started in another', async () => {
    const first = await open(
      `<mine-field layout="${PUZZLE}" time-limit="600" persist></mine-field>`,
    );
    const second = await first.context().newPage();
    await second.goto(first.url());
    for (const [shown, covered] of [
      [first, second],
      [second, first],
      [first, second],
    ]) {
      await shown.locator('[part~=paused] button').click();
      await covered.locator('[part~=paused]').waitFor();
      await shown.locator('[part~=board]').waitFor();
    }
    await playByMouse(gameOf(first), BLUNDER);
    await second.locator('[part~=lost]').waitFor();
  });
});

it('a bare persist is the whole site’s, in an iframe too', async () => {
  const page = await open(`<mine-field seed="daily" ${SMALL} persist></mine-field>`);
  await winByMouse(gameOf(page));
  const moved = `<mine-field></mine-field><mine-field id="daily" seed="daily" ${SMALL} persist></mine-field>`;
  const query = 'game=mine-field&seed=daily&rows=4&columns=4&mines=3&persist&theme=dark';
  for (const address of [
    pages.site.put('/moved.html', LOADER + moved),
    `${pages.site.origin}/embed.html?${query}`,
  ]) {
    await page.goto(address);
    assert.equal(await drawn(gameOf(page)), 'won');
    assert.equal((await read(page, 'statistics')).dayStreak, 1);
  }
});

it('the reader is told once that storage is full', async () => {
  const init = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  };
  const page = await open(`<mine-field layout="${PUZZLE}" persist></mine-field>`, { init });
  await playByMouse(gameOf(page), SOLUTION[0]);
  await page.locator('[part~=warning]', { hasText: 'cannot be saved' }).getByText('OK').click();
  await playByMouse(gameOf(page), SOLUTION[1]);
  assert.equal(await page.locator('[part~=warning]').count(), 0);
});
