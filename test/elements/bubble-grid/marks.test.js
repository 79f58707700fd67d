import { expect } from '@open-wc/testing';
import { expectAccessible, part, play, textOf, until } from '../../support/elements.js';
import { cell, expectDrawn, PAIRS, start } from './support.js';

async function startMarked() {
  const { game } = await start(`${PAIRS} highlight="1,1" labels="3,2=A"`);
  await until(() => part(game, 'highlight'));
  return game;
}

const nameOf = (game) => part(game, 'board').getAttribute('aria-label');

describe("an author's marks on <bubble-grid>", () => {
  it('show on bubbles and free cells, and a screen reader hears of them', async () => {
    const game = await startMarked();
    expect(cell(game, 1, 1).contains(part(game, 'highlight'))).to.equal(true);
    expect(textOf(cell(game, 3, 2))).to.equal('A');
    expect(nameOf(game)).to.contain(
      'Ring on row 1, column 1: blue. Label A on row 3, column 2: free.',
    );
    await expectAccessible(game);
  });

  for (const theme of ['light', 'dark', 'classic']) {
    it(`ring a yellow bubble with dark bands that are no hairlines, in the ${theme} theme`, async () => {
      const { game } = await start(`layout="22222222" highlight="1,4" theme="${theme}"`);
      await until(() => part(game, 'highlight'));
      const ring = part(game, 'highlight');
      const [outer, bright, inner] = [
        ...getComputedStyle(ring).boxShadow.matchAll(/rgb\((\d+).*?0px 0px 0px ([\d.]+)px/g),
      ].map(([, red, reach]) => ({ isDark: red < 60, reach: reach / ring.offsetWidth }));
      expect([outer.isDark, bright.isDark, inner.isDark]).to.deep.equal([true, false, true]);
      expect(Math.min(outer.reach, inner.reach - bright.reach)).to.be.above(0.05);
    });
  }

  it('go with the first move', async () => {
    const game = await startMarked();
    await play(game, 'shoot 0');
    await expectDrawn(game);
    expect(part(game, 'highlight') ?? part(game, 'label')).to.equal(null);
    expect(nameOf(game)).not.to.contain('Ring');
  });
});
