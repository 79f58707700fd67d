import { expect, nextFrame } from '@open-wc/testing';
import {
  expectAccessible,
  find,
  findAll,
  mount,
  part,
  play,
  spoken,
  textOf,
} from '../../support/elements.js';
import { mouse, press } from '../../support/input.js';
import { expectDrawn, followHints, PAIRS, pointFor, start } from './support.js';

const starsIn = (game, selector) => findAll(game, `${selector} .won`).length;

describe('<bubble-grid> with special bubbles', () => {
  it('draws each kind as its own part, and reads it out by name', async () => {
    const { game } = await start('layout="==@?0..."');
    await expectDrawn(game);
    part(game, 'board').focus();
    await press('PageDown');
    expect(await spoken(game)).to.equal('Row 1: 2 stone, 1 bomb, 1 rainbow, 1 blue, 3 free.');
  });

  it('tells of a chain of bombs, in words and in bubble-pop', async () => {
    const { game, events } = await start('layout="1.=@@@2./.....3." queue="0"');
    await play(game, 'shoot 0');
    expect(await spoken(game)).to.contain('3 bombs go off. 4 bubbles pop.');
    expect(events.of('bubble-pop')).to.deep.equal([
      { game: 'bubble-grid', color: 0, popped: 7, dropped: 0 },
    ]);
    await expectDrawn(game);
  });

  it('says what a new kind of bubble does, until the first shot', async () => {
    const { game } = await start('mode="arcade" level="4"');
    expect(textOf(part(game, 'note'))).to.equal('Level 4 · Land beside a bomb to set it off.');
    await play(game, 'shoot 0');
    expect(textOf(part(game, 'note'))).to.equal('Level 4');
  });

  it('wins a level of the arcade by clicks, for three stars', async () => {
    const { game, events } = await start('mode="arcade" level="6" sound="on"');
    await followHints(game, (move) => mouse.click(pointFor(game, move)));
    expect(events.of('game-win')[0].stars).to.equal(3);
    expect(await spoken(game)).to.contain('3 stars');
    expect(starsIn(game, '.prize')).to.equal(3);
  });

  it('shows the stars that can still be won beside the par', async () => {
    const { game } = await start('layout="00....44" queue="2" par="2"');
    const stars = [];
    for (const angle of [0, 40, -40]) {
      await play(game, `shoot ${angle}`);
      stars.push(starsIn(game, '[part~=par]'));
    }
    expect(stars).to.deep.equal([3, 2, 1]);
  });
});

describe("<bubble-grid>'s level map", () => {
  const focused = (game) => game.shadowRoot.activeElement;
  async function openMap(game) {
    await mouse.click(part(game, 'map'));
    await game.updateComplete;
    await nextFrame();
  }
  async function after(game, key) {
    await press(key);
    await game.updateComplete;
    await nextFrame();
    return focused(game).getAttribute('aria-label');
  }

  it('shows what is won, and a click opens a level only if it is reached', async () => {
    const { game, events } = await start('mode="arcade"');
    while (game.status !== 'won') await game.play((await game.hint()).move);
    const [{ score }] = events.of('game-win');
    await openMap(game);
    expect(textOf(find(game, '.totals')).replace(',', '')).to.equal(
      `Stars: 3 of 144 Total score: ${score}`,
    );
    expect(findAll(game, '[part~=level]:not([part~=locked])')).to.have.length(2);
    await expectAccessible(game);
    await mouse.click(find(game, '[data-level="3"]'));
    expect(part(game, 'dialog')).to.not.equal(null);
    await mouse.click(find(game, '[data-level="2"]'));
    await game.updateComplete;
    await nextFrame();
    expect(events.of('game-ready').map(({ level }) => level)).to.deep.equal([2]);
    expect(focused(game)).to.equal(part(game, 'board'));
  });

  it('is walked by the arrows as they point, and Enter picks', async () => {
    const { game, events } = await start('level="6"');
    await play(game, 'shoot 0');
    await openMap(game);
    const names = [];
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'End', 'Home'])
      names.push((await after(game, key)).replace('Level ', ''));
    expect(names).to.deep.equal(['7: locked', '2', '2', '3', '6', '40: locked', '1']);
    await after(game, 'Enter');
    expect(events.of('game-ready').at(-1).level).to.equal(1);
    expect(textOf(part(game, 'note'))).to.contain('Back to my game');
  });

  it('leaves the game as it is at Escape, or when its own level is picked', async () => {
    const { game, events } = await start('level="6"');
    await play(game, 'shoot 0');
    for (const key of ['Escape', 'Enter']) {
      await openMap(game);
      await after(game, key);
      expect([part(game, 'dialog'), game.status]).to.deep.equal([null, 'playing']);
    }
    expect(events.of('game-ready')).to.deep.equal([]);
  });

  it('gives the focus back to its button at Escape', async () => {
    const { game } = await start('level="6"');
    await openMap(game);
    expect(await after(game, 'Escape')).to.equal('Level map');
  });

  it('shows a new player the lands ahead, and every level by its number', async () => {
    const { game } = await start('');
    await openMap(game);
    expect(findAll(game, '.trail h3').map(textOf)).to.deep.equal([
      'Meadow',
      'Coast',
      'Desert',
      'Forest',
      'Mountains',
    ]);
    expect(findAll(game, '[part~=locked]').map(textOf)).to.deep.equal(
      Array.from({ length: 39 }, (_, index) => `${index + 2}`),
    );
    expect(find(game, '[part~=locked] svg')).to.equal(null);
  });

  it("holds an author's levels, a page at a time", async () => {
    const { game } = await start(
      `layout="${Array.from({ length: 100 }, (_, i) => `0${(64 + i).toString(8)}`).join('|')}"`,
    );
    await openMap(game);
    expect(findAll(game, '[part~=level]')).to.have.length(48);
    expect(await after(game, 'End')).to.equal('Level 100: locked');
    expect(findAll(game, '[part~=level]')).to.have.length(4);
  });

  it('is offered only for a campaign, and where controls allow another game', async () => {
    for (const attributes of [
      PAIRS,
      'seed="a"',
      'mode="endless"',
      'match="4"',
      'controls="all -new"',
    ]) {
      expect(
        part(await mount(`<bubble-grid ${attributes}></bubble-grid>`), 'map'),
        attributes,
      ).to.equal(null);
    }
  });
});
