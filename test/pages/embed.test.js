import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertShown, PIECES } from '../support/article.js';
import { drawn, usePages, winByMouse, winSeeded } from '../support/pages.js';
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

  const SECRET = `game=mine-field&seed=daily&rows=5&columns=5&mines=2&won-text=SAVE10`;

  for (const [where, more, wanted] of [
    ['the post', 'referrerpolicy="no-referrer-when-downgrade"', /\/post-\d+\.html$/],
    ['the game alone, where the post is not known', 'referrerpolicy="no-referrer"', /mines=2$/],
  ]) {
    it(`shares ${where}, and never the text for winners`, async () => {
      const { frame } = await embed(SECRET, { more });
      const game = frame.locator('mine-field');
      await game.evaluate(() => (navigator.share = async (shared) => (window.shared = shared)));
      await winByMouse(game);
      await game.getByRole('button', { name: 'Share' }).click();
      const shared = await game.evaluate(() => window.shared);
      assert.match(shared.url, wanted);
      assert.doesNotMatch(JSON.stringify(shared), /SAVE10/);
    });
  }

  it('has the direction and the title of its language, and a ground of its own for the text', async () => {
    const { frame } = await embed(`${SECRET}&lang=ar`);
    await winByMouse(frame.locator('mine-field'));
    const found = await frame.locator('[part~=text]').evaluate((text) => {
      const { direction, backgroundColor, color } = getComputedStyle(text);
      return [direction, backgroundColor, color, document.title];
    });
    assert.deepEqual(found.slice(0, 3), ['rtl', 'rgb(255, 255, 255)', 'rgb(0, 0, 0)']);
    assert.match(found[3], /^[\p{Script=Arabic} ]+$/u);
  });
});
