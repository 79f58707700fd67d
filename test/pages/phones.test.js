import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawn, inMenu, LOADER, PHONE, usePages, winSeeded } from '../support/pages.js';
import { PUZZLE, SOLUTION, TAGS } from '../support/puzzles.js';

const pages = usePages();
const ON_ITS_SIDE = { ...PHONE, viewport: { width: 740, height: 360 } };
const shownButtons = async (page) =>
  (await page.locator('[part=toolbar] .tool:visible span:visible').allInnerTexts()).join(' ');
const boxOf = (page, part) => page.locator(`[part~=${part}]`).boundingBox();

async function openPuzzle(attributes = '') {
  const body = `${LOADER}<mine-field layout="${PUZZLE}" ${attributes} style="width: 320px"></mine-field>`;
  const page = await pages.open(body, PHONE);
  const game = page.locator('mine-field');
  await drawn(game);
  await game.evaluate((element, move) => element.play(move), SOLUTION[0]);
  return { page, game, tap: (name) => page.getByRole('button', { name, exact: true }).tap() };
}

describe('in a narrow column', () => {
  it('the frequent buttons are large and named, stand below the board, and the rest are in the menu', async () => {
    const { page, game, tap } = await openPuzzle();
    assert.equal(await shownButtons(page), 'Flag mode Undo Redo Hint Restart Menu');
    const undo = await boxOf(page, 'undo');
    assert.ok(undo.width >= 38 && undo.height >= 44);
    const board = await boxOf(page, 'board');
    assert.ok(undo.y >= board.y + board.height - 0.5);
    for (const name of ['Undo', 'Redo']) await tap(name);
    await inMenu(page, 'End');
    assert.equal(await drawn(game), 'lost');
    assert.equal(await page.getByRole('dialog').count(), 0);
  });

  it('two controls have their words too', async () => {
    const { page } = await openPuzzle('controls="restart hint"');
    assert.equal(await shownButtons(page), 'Flag mode Hint Restart');
  });

  it('a few controls all show', async () => {
    const { page } = await openPuzzle('controls="restart end pause"');
    assert.equal(await shownButtons(page), 'Flag mode Pause Restart End');
  });

  it('a heading, a date and the counters take at most 96 px above the board', async () => {
    for (const tag of TAGS) {
      const page = await pages.open(
        `${LOADER}<${tag} seed="daily" heading="The Gazette" persist></${tag}>`,
        PHONE,
      );
      await drawn(page.locator(tag));
      assert.ok((await boxOf(page, 'board')).y - (await boxOf(page, 'frame')).y <= 96, tag);
    }
  });
});

describe('a double tap', () => {
  for (const [markup, steps] of [
    ['<mine-field time-limit="120">', ['[part~=paused] button']],
    ['<bubble-grid seed="a" time-limit="120">', ['[part~=paused] button']],
    ['<bubble-grid level="12">', ['button[part~=map]', '.stop >> nth=9']],
  ]) {
    it(`on a button that covers the board makes no move in ${markup}`, async () => {
      const page = await pages.open(LOADER + markup, PHONE);
      const game = page.locator(TAGS.join());
      await drawn(game);
      for (const step of steps.slice(0, -1)) await page.tap(step);
      const { x, y, width, height } = await page.locator(steps.at(-1)).boundingBox();
      const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
      // With animations held still, the second tap is in time on any machine.
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
      await tap();
      await page.locator(steps.at(-1)).waitFor({ state: 'detached' });
      await tap();
      assert.equal(await drawn(game), 'ready');
      await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
      await page.locator('.shield').waitFor({ state: 'detached' });
      await tap();
      await page.waitForFunction(() => window.heard.some(({ type }) => type === 'move'));
    });
  }
});

describe('on a phone on its side', () => {
  it('a wide minefield keeps its hint in sight when it is turned', async () => {
    const page = await pages.open(`${LOADER}<mine-field difficulty="expert" seed="a">`, PHONE);
    await page.tap('[part~=hint]');
    await page.waitForSelector('[part~=hinted]');
    const placeIn = async () =>
      /row (\d+), column (\d+)/i.exec(await page.innerText('[part=note]')).slice(1);
    const [row, column] = await placeIn();
    await page.setViewportSize(ON_ITS_SIDE.viewport);
    await page.locator('[part=note]', { hasText: `row ${column}, column ${row}` }).waitFor();
    await page.waitForFunction(() => {
      const root = document.querySelector('mine-field').shadowRoot;
      const hinted = root.querySelector('[part~=hinted]');
      const { x, y } = hinted.getBoundingClientRect();
      return hinted.contains(root.elementFromPoint(x + 9, y + 9));
    });
  });

  it("a hint's next step is in sight, however long the text", async () => {
    const body = `${LOADER}<mine-field lang="de" layout="x.x./oooo">`;
    const page = await pages.open(body, ON_ITS_SIDE);
    await page.tap('[part~=hint]');
    await page.tap('[part=note] button');
    await page.waitForSelector('.wordy');
    const [next, frame] = [
      await page.locator('[part=note] button').boundingBox(),
      await boxOf(page, 'frame'),
    ];
    assert.ok(next.y + next.height <= frame.y + frame.height);
  });

  it('keeps the buttons of a loss and of its review in sight, below a heading and a date', async () => {
    const body = `${LOADER}<mine-field heading="Minefield" seed="daily" controls="all -new">`;
    const page = await pages.open(body, {
      ...ON_ITS_SIDE,
      reducedMotion: 'reduce',
      viewport: { width: 640, height: 320 },
    });
    const isInSight = async (name) => {
      const box = await page.getByRole('button', { name, exact: true }).boundingBox();
      const frame = await boxOf(page, 'frame');
      return box.y + box.height <= frame.y + frame.height;
    };
    await drawn(page.locator('mine-field'));
    await page.$eval('mine-field', (game) => {
      const place = game.startLayout.replaceAll('/', '').indexOf('x');
      return game.play(`open ${Math.floor(place / 9) + 1},${(place % 9) + 1}`);
    });
    assert.ok(await isInSight('Play again'));
    await page.tap('[part~=review]');
    assert.ok(await isInSight('Play from here'));
  });

  for (const tag of TAGS) {
    it(`${tag} fits the window with its controls beside it, and can be turned in mid-game`, async () => {
      const page = await pages.open(`${LOADER}<${tag} seed="a"></${tag}>`, {
        ...PHONE,
        reducedMotion: 'reduce',
      });
      await drawn(page.locator(tag));
      await page.setViewportSize(ON_ITS_SIDE.viewport);
      await winSeeded(page.locator(tag));
      const [frame, board] = [await boxOf(page, 'frame'), await boxOf(page, 'board')];
      assert.ok(frame.height <= 360 && board.height > 300);
      for (const toolbar of await page.locator('[part~=toolbar]').all())
        assert.ok((await toolbar.boundingBox()).x >= board.x + board.width - 0.5);
      const card = await boxOf(page, 'won');
      assert.ok(card.y >= frame.y && card.y + card.height <= frame.y + frame.height + 0.5);
    });
  }
});
