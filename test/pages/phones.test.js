import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawn, LOADER, PHONE, usePages, winSeeded } from '../support/pages.js';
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
  it('the frequent buttons are large and named, and the rest are one tap away', async () => {
    const { page, game, tap } = await openPuzzle();
    assert.equal(await shownButtons(page), 'New Undo Hint Menu More');
    const [undo, board] = [await boxOf(page, 'undo'), await boxOf(page, 'board')];
    assert.ok(undo.width >= 44 && undo.height >= 44);
    await tap('More');
    assert.equal(await shownButtons(page), 'New Undo Hint Menu More Restart End Redo Pause');
    assert.deepEqual(await boxOf(page, 'board'), board);
    for (const name of ['Undo', 'Redo', 'End']) await tap(name);
    assert.equal(await drawn(game), 'lost');
    assert.equal(await shownButtons(page), 'New Undo Hint Menu More');
  });

  it('a move folds them away again', async () => {
    const { page, game, tap } = await openPuzzle();
    await tap('More');
    await game.evaluate((element, move) => element.play(move), SOLUTION[1]);
    await tap('Undo');
    assert.equal(await shownButtons(page), 'New Undo Hint Menu More');
  });

  it('a few controls all show', async () => {
    const { page } = await openPuzzle('controls="restart end pause"');
    assert.equal(await shownButtons(page), 'Restart End Pause');
  });

  it('a long banner covers no cell', async () => {
    const { page, game } = await openPuzzle();
    await game.evaluate(async (element, moves) => {
      element.messages = { won: 'Well done! '.repeat(20) };
      for (const move of moves) await element.play(move);
    }, SOLUTION.slice(1));
    await drawn(game);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const [board, banner] = [await boxOf(page, 'board'), await boxOf(page, 'won')];
    assert.ok(banner.height > 100 && banner.y >= board.y + board.height - 0.5);
  });
});

describe('on a phone on its side', () => {
  for (const tag of TAGS) {
    it(`${tag} fits the window with its controls beside it, and can be turned in mid-game`, async () => {
      const page = await pages.open(`${LOADER}<${tag} seed="a"></${tag}>`, PHONE);
      await drawn(page.locator(tag));
      await page.setViewportSize(ON_ITS_SIDE.viewport);
      await winSeeded(page.locator(tag));
      const [frame, board] = [await boxOf(page, 'frame'), await boxOf(page, 'board')];
      assert.ok(frame.height <= 360 && board.height > 300);
      for (const part of ['toolbar', 'won']) {
        assert.ok((await boxOf(page, part)).x >= board.x + board.width - 0.5, part);
      }
    });
  }
});
