import assert from 'node:assert/strict';
import { it } from 'node:test';
import { drawn, heard, SCRIPT, usePages, winSeeded } from '../support/pages.js';
import { TAGS } from '../support/puzzles.js';

const CROWD = Number(process.env.CROWD ?? 40);
const pages = usePages();

for (const tag of TAGS) {
  it(`of ${CROWD} ${tag} elements that are played and removed, none outlives garbage collection`, async () => {
    const page = await pages.open(SCRIPT);
    await page.evaluate(
      async ([tag, crowd]) => {
        window.removed = [];
        for (let count = 0; count < crowd; count++) {
          const game = Object.assign(document.createElement(tag), {
            seed: 'a',
            persist: `k${count % 3}`,
          });
          window.removed.push(new WeakRef(document.body.appendChild(game)));
          // Some leave in mid-deal, and some in mid-animation with the clock running.
          if (count % 4) {
            await game.restart();
            await new Promise(requestAnimationFrame);
            await game.play((await game.hint()).move);
          }
          await new Promise(requestAnimationFrame);
          game.remove();
        }
      },
      [tag, CROWD],
    );

    let alive;
    for (let tries = 0; tries < 10 && alive !== 0; tries++) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await page.requestGC();
      alive = await page.evaluate(() => window.removed.filter((each) => each.deref()).length);
    }
    assert.equal(alive, 0);
  });
}

it('thirty games on one page all deal, and the last ones play', async () => {
  const page = await pages.open(
    SCRIPT +
      TAGS.map((tag) => `<${tag} seed="a"></${tag}>`)
        .join('')
        .repeat(10),
  );
  for (const game of await page.locator(TAGS.join()).all())
    assert.equal(await drawn(game), 'ready');
  for (const tag of TAGS) await winSeeded(page.locator(tag).last());
  assert.equal((await heard(page, 'win')).length, 3);
});
