import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawn, heard, usePages, winByMouse } from '../support/pages.js';

const pages = usePages();
const visit = () => pages.visit(`${pages.site.origin}/demo/one-two-one.html`);

describe('the 1-2-1 tutorial', () => {
  it('draws every diagram and game without an error', async () => {
    const page = await visit();
    assert.ok((await page.locator('mine-diagram').count()) >= 8);
    for (const element of await page.locator('mine-diagram, mine-field').all()) {
      await element.evaluate((each) => each.scrollIntoView());
      await element.locator('[part~=cell]').first().waitFor();
    }
    assert.deepEqual(await heard(page, 'error'), []);
  });

  it('has puzzles that logic and a mouse win, each for a paragraph', async () => {
    const puzzles = await (await visit()).locator('mine-field[layout]').all();
    assert.equal(puzzles.length, 3);
    for (const puzzle of puzzles) {
      await puzzle.scrollIntoViewIfNeeded();
      await drawn(puzzle);
      assert.equal(await puzzle.locator('[slot=won]').isVisible(), false);
      await winByMouse(puzzle);
      await puzzle.locator('[slot=won]').waitFor();
    }
  });

  it('comments on its replay, which ends in a win', async () => {
    const replay = (await visit()).locator('mine-field[replay]');
    await replay.scrollIntoViewIfNeeded();
    await replay.locator('[part~=replay]').waitFor();
    await replay.evaluate((element) => element.seek(5));
    assert.equal(await drawn(replay), 'won');
    assert.match(await replay.locator('[part~=frame]').innerText(), /Cleared\./);
  });
});
