// Libraries that old blog themes still load, from Debian's packages.

import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { usePages, winByMouse } from '../support/pages.js';
import { PUZZLE } from '../support/puzzles.js';

const pages = usePages();

for (const file of ['prototype/prototype.js', 'mootools/mootools.js']) {
  it(`the iframe is won on a page with ${file}, which hears it`, async () => {
    const library = pages.site.put('/old.js', readFileSync(`/usr/share/javascript/${file}`));
    const page = await pages.open(
      `<script src="${library}"></script>
      <script>addEventListener('message', ({ data }) => (document.title += data.type))</script>
      <iframe src="/embed.html?game=mine-field&layout=${PUZZLE}" width="500" height="500"></iframe>`,
    );
    const { x, y } = await page.locator('iframe').boundingBox();
    await winByMouse(page.frameLocator('iframe').locator('mine-field'), { x: x + 2, y: y + 2 });
    await page.waitForFunction('document.title.includes("game-win")');
  });
}
