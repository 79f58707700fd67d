import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { dataBeside } from '../support/data.js';
import { DRIVERS } from '../support/drivers.js';
import { BROWSERS } from '../support/other-browsers.js';
import { winByHints } from '../support/playing.js';
import { PINNED } from '../support/release.js';
import { htmlPage, startSite } from '../support/site.js';

const data = dataBeside({ url: new URL('../engine/', import.meta.url) });

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser, site;
    before(async () => ([site, browser] = [await startSite(), await launch()]));
    after(async () => {
      site?.close();
      await browser?.close();
    });

    for (const [what, run, file] of PINNED) {
      it(`${what} exactly as Node does`, async () => {
        const fixtures = data(file);
        await browser.visit(site.put('/empty.html', htmlPage('')));
        const found = await browser.evaluate(
          `import('${site.origin}/dist/lib/engine/index.js')
            .then((engine) => (${run})(engine, ${JSON.stringify(fixtures)})).then(JSON.stringify)`,
        );
        assert.deepEqual(JSON.parse(found), fixtures);
      });
    }

    // The element tests play whole games in the other two.
    if (name !== 'WebKit') return;
    for (const [tag, { gestureFor, disagreement }] of Object.entries(DRIVERS)) {
      it(`plays a whole game of ${tag} by mouse`, async () => {
        const page =
          htmlPage(`<script src="/pastimes.js"></script><${tag} id="game" seed="a"></${tag}>
          <script>
            heard = [];
            for (const type of ['game-win', 'error']) addEventListener(type, (event) => heard.push(event.message ?? type));
            async function settle() {
              await game.updateComplete;
              for (let frames = 0; frames < 600; frames++) {
                await new Promise(requestAnimationFrame);
                if ((${disagreement})(game) === null) break;
              }
              return (${disagreement})(game);
            }
          </script>`);
        await browser.visit(site.put('/game.html', page));
        for (const move of (await winByHints(tag, { seed: 'a' })).moves) {
          assert.equal(await browser.evaluate('settle()'), null);
          await browser.gesture(await browser.evaluate(`(${gestureFor})(game, '${move}')`));
        }
        assert.deepEqual(await browser.evaluate('game.updateComplete.then(() => heard)'), [
          'game-win',
        ]);
      });
    }
  });
}
