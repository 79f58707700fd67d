import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawn, heard, LOADER, playByMouse, STILL, usePages } from '../support/pages.js';
import { BLUNDER, PUZZLE, SOLUTION } from '../support/puzzles.js';

const pages = usePages();
const NARROW = { viewport: { width: 320, height: 700 }, ...STILL };
const KINGS =
  't1: (8H) KS; t2: (QC) 9H; t3: (QH JH TH) KD; t4: (QS) JD; t5: (KC 9D TC JC TD) KH; t6: (QD TS) JS; foundations: 9C 8D 9S 7H';

const button = (game, name) => game.getByRole('button', { name, exact: true });
const note = (game, hasText) => game.locator('[part~=note]', { hasText }).waitFor();

async function open(tag, attributes) {
  const page = await pages.open(`${LOADER}<${tag} ${attributes}></${tag}>`, NARROW);
  const game = page.locator(tag).first();
  await drawn(game);
  return { page, game };
}

describe('a lost game at 320 px', () => {
  for (const [tag, attributes, slips, answer] of [
    [
      'mine-field',
      `layout="${PUZZLE}"`,
      [SOLUTION[0], BLUNDER],
      'Move 2 opened a cell that had to be a mine',
    ],
    [
      'klondike-table',
      `layout="${KINGS}"`,
      ['t5-t7', 't5-t6'],
      'You chose: Move the king of hearts from column 5 to column 7.',
    ],
    [
      'bubble-grid',
      'layout="00......" queue="0" shots="1"',
      ['shoot 30'],
      'Move 1 lost the game. You chose: Aim for row 1, column 5.',
    ],
  ]) {
    it(`<${tag}> is reviewed at its turning point, and then won with help`, async () => {
      const { page, game } = await open(tag, attributes);
      for (const move of slips) await playByMouse(game, move);
      await game.evaluate((element) => element.end());
      await button(game, 'Review').click();
      await note(game, answer);
      await game.locator(`[part~=board] :is(.played, .ringed)`).first().waitFor();
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

      await button(game, 'Play from here').click();
      await game.locator('[part~=replay]').waitFor({ state: 'detached' });
      await game.evaluate(async (element) => {
        while (element.status !== 'won') await element.play((await element.hint()).move);
      });
      const [win] = await heard(page, 'win');
      assert.equal(win.assisted, true);
      await button(game, 'Share').waitFor();
    });
  }
});

describe('a deal that still counts', () => {
  it('offers Watch, with no verdict and no way back in, where Hint is not allowed', async () => {
    const { game } = await open('mine-field', `layout="${PUZZLE}" controls="menu"`);
    await playByMouse(game, BLUNDER);
    assert.equal(await button(game, 'Review').count(), 0);
    await button(game, 'Watch').click();
    await game.locator('[part~=replay]').waitFor();
    assert.equal(await game.locator('[part~=tick], [part~=note]').count(), 0);
    assert.equal(await button(game, 'Play from here').count(), 0);
  });

  it('is assisted once its solution has been stepped into', async () => {
    const tag = (more) => `<mine-field layout="${PUZZLE}" ${more}></mine-field>`;
    const page = await pages.open(LOADER + tag('') + tag('replay="solution"'), STILL);
    const [game, solution] = await page.locator('mine-field').all();
    await drawn(game);
    await note(solution, 'The solution takes');
    await solution.locator('[part~=forward]').click();
    for (const move of SOLUTION) await playByMouse(game, move);
    assert.equal((await heard(page, 'win'))[0].assisted, true);
  });
});

describe('the demo pages', () => {
  const visit = (name) => pages.visit(`${pages.site.origin}/demo/${name}.html`, NARROW);

  it('show yesterday’s solutions', async () => {
    const page = await visit('daily');
    for (const fold of await page.locator('.solutions details').all()) {
      await fold.locator('summary').click();
      await drawn(fold.locator('[replay]'));
      await note(fold, /The solution takes|no proven win/);
    }
    assert.deepEqual(await heard(page, 'error'), []);
  });

  for (const [name, steps, caption] of [
    ['one-two-one', 1, 'Why not flag the middle cell?'],
    ['winning-move', 0, 'Try the long pile first'],
  ]) {
    it(`lead into a side line of ${name} and back, by keyboard`, async () => {
      const page = await visit(name);
      const game = page.locator('[replay]');
      await drawn(game);
      await game.locator('[part~=ringed], [part~=highlight]').first().waitFor();
      if (steps) await game.getByRole('slider').press('ArrowRight');
      await button(game, caption).press('Enter');
      await game.getByRole('status').filter({ hasText: caption }).waitFor({ state: 'attached' });
      await page.keyboard.press('Escape');
      await button(game, caption).waitFor();
      assert.equal(await game.getByRole('slider').inputValue(), String(steps));
      assert.deepEqual(await heard(page, 'error'), []);
    });
  }
});
