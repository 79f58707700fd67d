import { expect } from '@open-wc/testing';
import { find, part, until } from '../../support/elements.js';
import { start } from './support.js';

const backdropOf = (game) => getComputedStyle(part(game, 'board')).backgroundImage;
const skyOf = (game) => backdropOf(game).match(/linear-gradient.*/)[0];

async function arrive(attributes) {
  const { game } = await start(attributes);
  if (game.level > 8) await until(() => find(game, '.landscape'));
  return game;
}

describe("<bubble-grid>'s backdrop", () => {
  for (const theme of ['light', 'dark']) {
    it(`is another for each set of eight levels in the ${theme} theme`, async () => {
      const [skies, landscapes] = [new Set(), new Set()];
      for (const level of [1, 8, 9, 16, 17, 25, 33, 41]) {
        const game = await arrive(`mode="arcade" level="${level}" theme="${theme}"`);
        skies.add(skyOf(game));
        landscapes.add(find(game, '.landscape')?.innerHTML);
        game.remove();
      }
      expect([skies.size, landscapes.size]).to.deep.equal([6, 6]);
    });
  }

  for (const looks of [
    'theme="classic"',
    'style="--pastimes-sky: pink; --pastimes-horizon: tan"',
  ]) {
    it(`keeps the colours of ${looks} in a later set`, async () => {
      const first = await arrive(looks);
      const sky = skyOf(first);
      first.remove();
      expect(skyOf(await arrive(`level="17" ${looks}`))).to.equal(sky);
    });
  }

  it("keeps a brand's colours from set to set", async () => {
    const game = await arrive('level="9" brand="crimson"');
    await until(() => getComputedStyle(part(game, 'board')).getPropertyValue('--_brand'));
    const [sky, landscape] = [skyOf(game), find(game, '.landscape').innerHTML];
    game.level = 17;
    await until(() => find(game, '.landscape').innerHTML !== landscape);
    expect(skyOf(game)).to.equal(sky);
  });
});
