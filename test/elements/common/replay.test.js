import { expect } from '@open-wc/testing';
import '../../../src/index.ts';
import {
  expectAccessible,
  find,
  findAll,
  listen,
  mount,
  part,
  spoken,
  textOf,
  until,
} from '../../support/elements.js';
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

    it('shows and speaks the note of each move, steps by arrow keys, and tells the page', async () => {
      game.notes =
        '0: <b>Start</b> | 2: A note that is long enough to need more than one line on any board at all, however wide that board may be in this window.';
      game.replayFrom = 1;
      await game.updateComplete;
      const [events, height] = [listen(game, 'game-seek'), game.offsetHeight];
      expect([game.state, part(game, 'note')]).to.deep.equal([states[1], null]);
      expect(findAll(game, '.track circle')).to.have.length(2);
      await mouse.click(part(game, 'board'));
      await press('ArrowRight');
      expect(await spoken(game)).to.contain('A note that is long');
      expect(textOf(part(game, 'note'))).to.contain('A note that is long');
      await expectAccessible(game);
      part(game, 'play').focus();
      await press('Home');
      expect(textOf(part(game, 'note'))).to.equal('<b>Start</b>');
      expect([await game.seek(3), await game.seek(4)]).to.deep.equal([true, false]);
      expect(game.offsetHeight).to.equal(height);
      expect(events.of('game-seek')).to.deep.equal(
        [2, 0, 3].map((index) => ({ game: tag, index, length: 3, move: moves[index - 1] ?? null })),
      );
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
