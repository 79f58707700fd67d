import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import { find, listen, mount, part, until } from '../../support/elements.js';
import { mouse, press } from '../../support/input.js';
import { TAGS } from '../../support/puzzles.js';

for (const tag of TAGS) {
  describe(`a replay of ${tag}`, () => {
    let game, states, moves;

    beforeEach(async () => {
      const played = Object.assign(document.createElement(tag), { seed: 'replay' });
      [states, moves] = [[], []];
      while (moves.length < 3) {
        moves.push((await played.hint()).move);
        states.push(played.state);
        await played.play(moves.at(-1));
      }
      states.push(played.state);
      game = await mount(`<${tag} replay="${await played.save()}"></${tag}>`);
    });

    it('starts at the start, steps both ways, scrubs, and takes no move', async () => {
      const events = listen(game);
      expect(game.state).to.deep.equal(states[0]);
      expect(await game.play(moves[0])).to.equal(false);
      expect(await game.save()).to.equal(game.replay);
      await mouse.click(part(game, 'forward'));
      await mouse.click(part(game, 'forward'));
      expect(game.state).to.deep.equal(states[2]);
      await mouse.click(part(game, 'back'));
      expect(game.state).to.deep.equal(states[1]);
      find(game, '[type=range]').focus();
      await press('End');
      expect(game.state).to.deep.equal(states[3]);
      expect(events).to.have.length(0);
    });

    it('plays to the end by itself', async () => {
      await mouse.click(part(game, 'play'));
      expect(part(game, 'play').title).to.equal('Pause');
      await until(() => part(game, 'play').title === 'Play');
      expect(game.state).to.deep.equal(states[3]);
    });

    it('hands the position to the player', async () => {
      await mouse.click(part(game, 'forward'));
      await mouse.click(find(game, '[part=replay] .action'));
      expect(await game.redo()).to.equal(false);
      expect(await game.play(moves[1])).to.equal(true);
      expect(game.state).to.deep.equal(states[2]);
    });
  });
}
