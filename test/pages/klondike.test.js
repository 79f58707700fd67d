import assert from 'node:assert/strict';
import { it } from 'node:test';
import { drawn, LOADER, SCRIPT, usePages } from '../support/pages.js';

const pages = usePages();

/** How light a card's paper and its middle are on the screen, from 0 to 255. */
async function shadesOf(page, card) {
  const picture = await page.locator(`[data-card="${card}"]`).screenshot();
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return [0.08, 0.5].map(
        (across) => canvas.getImageData(width * across, height * 0.55, 1, 1).data[1],
      );
    },
    [...picture],
  );
}

for (const colorScheme of ['light', 'dark']) {
  it(`black suits stand out from large cards when a browser set to ${colorScheme} forces a dark theme`, async () => {
    const layout = 't1: AS; stock: 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS; foundations: KH KD KC';
    const page = await pages.open(`${SCRIPT}<klondike-table layout="${layout}"></klondike-table>`, {
      colorScheme,
      reducedMotion: 'reduce',
    });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    await drawn(page.locator('klondike-table'));
    const [paper, ink] = await shadesOf(page, 'AS');
    assert.ok(Math.abs(paper - ink) > 150, `paper ${paper}, ink ${ink}`);
  });
}

it('the loader fetches the solver only for a deal that needs it', async () => {
  for (const [attributes, isFetched] of [
    ['', false],
    ['seed="a"', true],
    ['difficulty="hard"', true],
  ]) {
    const page = await pages.open(`${LOADER}<klondike-table ${attributes}></klondike-table>`);
    assert.equal(await drawn(page.locator('klondike-table')), 'ready');
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.equal(
      fetched.some((name) => name.endsWith('-dealer.js')),
      isFetched,
      attributes,
    );
  }
});

it('Finish covers no card of the longest column, on any screen', async () => {
  const run = 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS';
  const twin = run.replace(/[SH]/g, (suit) => (suit === 'S' ? 'H' : 'S'));
  const tables = [
    `layout="t4: ${run}; t1: ${twin}; foundations: KC KD"`,
    `layout="t4: ${run}; t7: ${twin}; foundations: KC KD" stock="right"`,
    `layout="t5: ${run}; t1: ${twin}; foundations: KC KD KC KD KH KS"`,
  ];
  const html = tables.map((attributes) => `<klondike-table ${attributes}></klondike-table>`);
  const page = await pages.open(SCRIPT + html.join(''), { reducedMotion: 'reduce' });
  for (const [width, height] of [
    [844, 390],
    [568, 320],
    [320, 568],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    for (const game of await page.locator('klondike-table').all()) {
      await drawn(game);
      const covered = await game.evaluate(({ shadowRoot }) => {
        const button = shadowRoot.querySelector('[part~=board] button').getBoundingClientRect();
        return [...shadowRoot.querySelectorAll('[data-card]')].flatMap((card) => {
          const { left, right, top, bottom } = card.getBoundingClientRect();
          const isClear =
            left >= button.right ||
            right <= button.left ||
            top >= button.bottom ||
            bottom <= button.top;
          return isClear ? [] : card.dataset.card;
        });
      });
      assert.deepEqual(covered, [], `${width} by ${height}`);
    }
  }
});
