import { expect } from '@open-wc/testing';
import {
  expectAccessible,
  find,
  findAll,
  part,
  play,
  textOf,
  until,
} from '../../support/elements.js';
import { cell, field, placesOf } from './field.js';

const WALL = 'TxTxT/ooooo';

describe("an author's minefield", () => {
  it('shows and speaks rings and labels until the first move', async () => {
    const game = await field('highlight="1,2 2,3" labels="1,2=A"', WALL);
    await until(() => part(game, 'ringed'));
    expect(placesOf(game, 'ringed')).to.deep.equal(['1,2', '2,3']);
    expect(cell(game, 1, 2).getAttribute('aria-label')).to.equal('covered, ringed, labelled A');
    expect(getComputedStyle(cell(game, 1, 2), '::before').position).to.equal('absolute');
    await expectAccessible(game);
    await play(game, 'open 1,1');
    expect(find(game, '.ringed, .labelled')).to.equal(null);
    expect(cell(game, 1, 2).getAttribute('aria-label')).to.equal('covered');
    await game.undo();
    await game.updateComplete;
    expect(placesOf(game, 'ringed')).to.deep.equal(['1,2', '2,3']);
  });

  it('marks the cell of the last move in a replay', async () => {
    const game = await field('', WALL);
    for (const move of ['open 1,1', 'flag 1,2']) await play(game, move);
    game.replay = await game.save();
    const played = [];
    for (const move of [2, 1, 0]) {
      await game.seek(move);
      await game.updateComplete;
      played.push(placesOf(game, 'played'));
    }
    expect(played).to.deep.equal([['1,2'], ['1,1'], []]);
  });

  it('keeps its marks on a new layout, and drops those that are off it', async () => {
    const game = await field('highlight="1,3"', WALL);
    await until(() => part(game, 'ringed'));
    game.layout = 'xTx/ooo';
    await until(() => findAll(game, '[part~=cell]').length === 6 && part(game, 'ringed'));
    game.layout = 'x./.o';
    await until(() => findAll(game, '[part~=cell]').length === 4);
    expect(part(game, 'ringed')).to.equal(null);
  });

  it('says nothing of a guarantee', async () => {
    const text = textOf(part(await field(), 'frame'));
    expect(text).to.contain('Open every safe cell.').and.not.contain('guarantee');
  });

  for (const controls of ['all', 'restart hint', 'restart hint timer']) {
    it(`fits a small board and the controls "${controls}"`, async () => {
      const game = await field(`controls="${controls}"`, WALL);
      expect(part(game, 'frame').offsetWidth - find(game, '.minefield').offsetWidth).to.be.below(
        30,
      );
      for (const each of findAll(game, '.toolbar, .counter, .counter small')) {
        expect(each.scrollWidth).to.be.at.most(each.clientWidth);
      }
    });
  }
});
