import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { drawn, usePages, winByMouse } from '../support/pages.js';
import { TAGS } from '../support/puzzles.js';
import { ROOT } from '../support/site.js';

const pages = usePages();
const visit = (name, options) => pages.visit(`${pages.site.origin}/demo/${name}.html`, options);

describe('the demo', () => {
  it('is served on loopback, at the address that its server prints', async (t) => {
    const server = spawn(process.execPath, ['demo/serve.js'], {
      cwd: ROOT,
      env: { ...process.env, PORT: '0' },
    });
    t.after(() => server.kill());
    const [line] = await once(server.stdout, 'data');
    const page = await pages.visit(/http:\/\/127\.0\.0\.1:\d+/.exec(line)[0]);
    assert.equal(await drawn(page.locator('mine-field').first()), 'ready');
  });

  it('shows beside each game the snippet that makes it', async () => {
    const figures = await (await visit('index')).locator('figure').all();
    assert.ok(figures.length > 1);
    for (const figure of figures) {
      const game = figure.locator('> :first-child');
      await game.scrollIntoViewIfNeeded();
      assert.match(await drawn(game), /ready|playing/);
      const startTag = await game.evaluate((element) => element.outerHTML.match(/<.*?>/)[0]);
      assert.ok((await figure.locator('pre').innerText()).startsWith(startTag), startTag);
    }
  });

  for (const name of ['index', 'daily', 'sudoku', 'one-two-one', 'winning-move']) {
    it(`passes axe and fits a phone on ${name}.html`, async () => {
      for (const colorScheme of ['light', 'dark']) {
        const page = await visit(name, {
          colorScheme,
          viewport: { width: 320, height: 700 },
          reducedMotion: 'reduce',
        });
        for (const game of await page.locator([...TAGS, 'sudoku-grid'].join()).all())
          await drawn(game);
        await page.addScriptTag({ url: '/node_modules/axe-core/axe.min.js' });
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
      }
    });
  }

  it("awards a trophy for a win, with the time that the game's clock shows", async () => {
    const init = () => {
      performance.now = () => 0;
      document.addEventListener('game-start', () => (performance.now = () => 2600));
    };
    const page = await visit('index', { init });
    const game = page.locator('mine-field').first();
    await winByMouse(game);
    assert.match(await game.locator('[part~=timer]').innerText(), /00:02/);
    assert.match(await page.innerText('.earned'), /Minesweeper, 2 s/);
  });
});
