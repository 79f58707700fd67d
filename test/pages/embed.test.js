import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertShown, PIECES } from '../support/article.js';
import { drawn, usePages, winSeeded } from '../support/pages.js';
import { TAGS } from '../support/puzzles.js';

const pages = usePages();
const CORNER = { x: 0, y: 0 };

async function embed(query, { width = 500, height = 600, more = '' } = {}) {
  const page = await pages.open(
    `<script>posts = []; onmessage = ({ data }) => posts.push(data);</script>
    <iframe style="position: fixed; inset: 0; border: 0" width="${width}" height="${height}" ${more}
      src="${pages.otherSite.origin}/embed.html?${query}"></iframe>`,
  );
  const posted = async (type) => {
    await page.waitForFunction((type) => window.posts.some((post) => post.type === type), type);
    return page.evaluate((type) => window.posts.filter((post) => post.type === type), type);
  };
  return { frame: page.frameLocator('iframe'), posted };
}

describe('the iframe page', () => {
  for (const tag of TAGS) {
    for (const [width, height] of [
      [320, 560],
      [900, 420],
    ]) {
      it(`fits ${tag} to a frame of ${width} by ${height}, and posts its win`, async () => {
        const { frame, posted } = await embed(`game=${tag}&seed=a`, { width, height });
        const game = frame.locator(tag);
        await drawn(game);
        assert.deepEqual(await game.locator('[part=frame]').boundingBox(), {
          ...CORNER,
          width,
          height,
        });
        assert.equal(await game.evaluate(() => document.documentElement.scrollHeight), height);
        const note = await game.locator('[part=note]').boundingBox();
        assert.ok(note.y + note.height <= height);
        await winSeeded(game);
        const wins = await posted('game-win');
        assert.deepEqual(
          wins.map(({ source, detail }) => [source, detail.game]),
          [['pastimes', tag]],
        );
      });
    }
  }

  it('takes known attributes alone, in a sandbox too', async () => {
    const query =
      'game=Mine-Field&amp;amp;ROWS=5&lang=it&onclick=alert(1)&style=display:none&draw=1';
    const { frame, posted } = await embed(query, { more: 'sandbox="allow-scripts"' });
    assert.equal((await posted('game-ready'))[0].detail.settings.rows, 5);
    assert.deepEqual(
      await frame.locator('mine-field').evaluate((game) => game.getAttributeNames()),
      ['data-game', 'rows'],
    );
    assert.equal(await frame.locator('[part~=undo]').getAttribute('title'), 'Annulla');
  });

  it('shows diagrams and a commented replay', async () => {
    for (const piece of PIECES) {
      const query = new URLSearchParams(piece.attributes);
      await assertShown(await pages.visit(`${pages.site.origin}/embed.html?${query}`), piece);
    }
  });

  it('names an unknown game as text', async () => {
    const { frame, posted } = await embed('game=<b>chess');
    assert.equal((await posted('game-error'))[0].detail.attribute, 'game');
    assert.match(await frame.locator('body').innerText(), /"<b>chess" is not allowed.*mine-field/);
  });

  it('does not pass the text of a file on its own site to a parent on another', async () => {
    pages.otherSite.put('/private.txt', 'ZZ9 ZZ9');
    const { frame, posted } = await embed('game=klondike-table&src=/private.txt');
    assert.match(await frame.locator('[part~=error]').innerText(), /ZZ9/i);
    assert.doesNotMatch(JSON.stringify(await posted('game-error')), /ZZ9/i);
  });
});
