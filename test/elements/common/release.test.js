// The data of this test is a promise to players: add to it, and never rewrite it.

import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { findAll, listen, mount, part, until, textOf } from '../../support/elements.js';

const fixtures = await (await fetch(new URL('data/stored-1.json', import.meta.url))).json();

describe('what format 1 stored', () => {
  for (const { markup, key, value, result, state, settings } of fixtures) {
    it(`opens whole in ${markup}`, async () => {
      localStorage.clear();
      localStorage[key] = value;
      const events = listen(document.body);
      const game = await mount(markup);
      // A later release may add settings and fields.
      const [ready] = events.of('game-ready');
      expect(ready.settings).to.include(result.settings);
      expect({ ...ready, settings: result.settings }).to.deep.include(result);
      expect(game.state).to.deep.include(state);
      expect(game.settings).to.include(settings);
      expect(await game.redo()).to.equal(true);
      part(game, 'menu').click();
      await until(() => findAll(game, '.statistics dd').length);
      expect(findAll(game, '.statistics dd').slice(0, 3).map(textOf)).to.deep.equal([
        '2',
        '1',
        '1',
      ]);
    });
  }
});
