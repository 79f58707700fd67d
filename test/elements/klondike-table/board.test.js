import { expect, nextFrame } from '@open-wc/testing';
import { KlondikeAdviser } from '../../../src/engine/klondike/adviser.ts';
import {
  counters,
  expectAccessible,
  find,
  findAll,
  mount,
  part,
  play,
  settled,
  spoken,
  textOf,
  THEMES,
  until,
} from '../../support/elements.js';
import { mouse, pointOf } from '../../support/input.js';
import { disagreement } from './driver.js';
import {
  box,
  card,
  CHOICES,
  expectDrawn,
  landCards,
  layoutOf,
  open,
  pile,
  SORTED,
  sortedMove,
  spot,
  STUCK,
  top,
  whenGliding,
} from './tables.js';

const note = (game) => textOf(find(game, '[part~=note] p'));

describe('the table', () => {
  it('gives parts and data to piles and cards, and nothing of a face-down card', async () => {
    const game = await open(CHOICES);
    expect([...pile(game, 't3').part]).to.deep.equal(['pile', 'column', 't3']);
    expect([...card(game, '7H').part]).to.deep.equal(['card', 'up', 'red', 'hearts']);
    const backs = findAll(game, '[part~=down]');
    expect(backs).to.have.length(45);
    expect(new Set(backs.map((back) => back.cloneNode().outerHTML)).size).to.equal(1);
    expect(backs.some((back) => back.childElementCount)).to.equal(false);
    expect(findAll(game, '[data-card]')).to.have.length(7);
  });

  it('is caught by the driver when it shows a wrong card', async () => {
    const game = await open(CHOICES);
    card(game, '7H').dataset.card = '7D';
    expect(disagreement(game)).to.include('t1');
  });

  it('fans a draw of three, and undo restores it with the cards and the score', async () => {
    const game = await open(CHOICES);
    await play(game, 't1-t2', 'draw');
    const lefts = () => ['4D', '5C', '6S'].map((name) => box(spot(game, name)).x);
    const look = () => [lefts(), counters(game), findAll(game, '[part~=down]').length];
    const before = look();
    const [first, second, third] = lefts();
    expect(Math.min(second - first, third - second)).to.be.above(20);
    await play(game, 'w-t2', 't6-f', 'draw');
    for (let undos = 0; undos < 3; undos++) await game.undo();
    await expectDrawn(game);
    expect(look()).to.deep.equal(before);
  });

  it('mirrors the top row for stock="right", and keeps the game', async () => {
    const game = await open(CHOICES);
    await play(game, 'draw');
    game.stock = 'right';
    await game.updateComplete;
    const [stock, waste, foundation] = ['stock', 'w', 'f1'].map((name) => box(pile(game, name)).x);
    expect([stock > waste, waste > foundation]).to.deep.equal([true, true]);
    expect(game.state.waste).to.have.length(3);
  });

  it('counts the redeals left, and hides a score that is not kept', async () => {
    const game = await open(CHOICES, 'scoring="vegas"');
    expect(counters(game)).to.deep.equal(['Score -52', 'Redeals 2', 'Moves 0']);
    await play(game, ...Array(9).fill('draw'));
    expect(counters(game)).to.deep.equal(['Score -52', 'Redeals 1', 'Moves 9']);
    expect(counters(await open(CHOICES, 'scoring="none"'))).to.deep.equal(['Moves 0']);
  });

  it('counts the moves as the result does, unless controls leave the score out', async () => {
    const game = await open(CHOICES, 'flip="manual"');
    await play(game, 'draw', 't6-f', 'flip t6', 'draw');
    await game.undo();
    await game.updateComplete;
    expect(counters(game)[1]).to.equal('Moves 3');
    expect(counters(await open(CHOICES, 'controls="undo"'))).to.deep.equal([]);
  });

  it('says which guarantee holds', async () => {
    const captionOf = async (attributes) =>
      note(await mount(`<klondike-table seed="a" ${attributes}></klondike-table>`));
    expect(await captionOf('')).to.include('can be won');
    expect(await captionOf('guarantee="none"')).to.include('may not be winnable');
    expect(note(await open(CHOICES))).to.equal('');
  });

  it('snaps once for each card drawn, only with sound="on"', async () => {
    const { start } = AudioBufferSourceNode.prototype;
    let snaps = 0;
    AudioBufferSourceNode.prototype.start = () => snaps++;
    AudioBufferSourceNode.prototype.stop = () => {};
    try {
      const game = await open(CHOICES);
      await mouse.click(top(game, 'stock'));
      expect(snaps).to.equal(0);
      game.sound = 'on';
      await game.updateComplete;
      await mouse.click(top(game, 'stock'));
      expect(snaps).to.equal(3);
    } finally {
      AudioBufferSourceNode.prototype.start = start;
      delete AudioBufferSourceNode.prototype.stop;
    }
  });

  it('is cleared by End', async () => {
    const game = await open(CHOICES);
    await game.end();
    await expectDrawn(game);
    expect(findAll(game, '[part~=card]')).to.deep.equal([]);
  });

  it('glides a played card from where it was, and leaves no animation behind', async () => {
    const game = await open(CHOICES);
    await whenGliding(game);
    const start = pointOf(card(game, '9D'));
    await play(game, 't4-t5');
    const moved = card(game, '9D');
    while (!moved.getAnimations().length) await nextFrame();
    const [glide] = moved.getAnimations();
    glide.currentTime = 0;
    expect(pointOf(moved)).to.deep.equal(start);
    await settled(game);
    await until(() => !find(game, '[data-flying], [data-turning]'));
    expect(pointOf(moved)).to.deep.equal(pointOf(top(game, 't5')));
  });

  it('animates nothing off screen', async () => {
    const game = await open(CHOICES);
    game.style.marginTop = '3000px';
    await until(() => find(game, '.still'));
    await play(game, 't4-t5');
    await nextFrame();
    await nextFrame();
    expect(game.shadowRoot.getAnimations()).to.deep.equal([]);
  });

  const RUN = 'QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS';
  for (const decks of [1, 2]) {
    for (const width of [280, 320, 500, 768]) {
      it(`fits the longest column of ${decks} deck(s) at ${width} px, indices showing`, async () => {
        const last = 5 + 2 * decks;
        const columns = Object.assign([], { [last - 1]: 'KS' });
        const game = await open(layoutOf({ columns, stock: RUN, decks }), 'draw="1"');
        game.style.width = `${width}px`;
        const { height } = box(game);
        for (let cards = 0; cards < 12; cards++)
          await game.play('draw').then(() => game.play(`w-t${last}`));
        await expectDrawn(game);
        await landCards(game);

        const board = box(part(game, 'board'));
        expect(box(game).height).to.equal(height);
        expect(pile(game, `t${last}`).querySelectorAll('[part~=card]')).to.have.length(last + 12);
        const shown = findAll(game, ':not(.buried) > [part~=card], [part~=slot]');
        for (const each of shown.map(box)) {
          expect(each.left >= board.left && each.right <= board.right).to.equal(true);
          expect(each.bottom).to.be.at.most(board.bottom);
          expect(each.width).to.be.at.least(24);
        }
        for (const name of ['KS', ...RUN.split(' ').slice(0, -1)]) {
          const covered = pile(game, `t${last}`).querySelector(`[data-card="${name}"]`);
          const edge = box(covered.parentElement.nextElementSibling).top;
          for (const sign of covered.querySelectorAll('svg > .rank, .corner')) {
            expect(box(sign).height, name).to.be.at.least(7);
            expect(box(sign).bottom, name).to.be.at.most(edge + 1.5);
          }
        }
      });
    }
  }

  for (const theme of THEMES) {
    it(`passes axe in every status of the ${theme} theme`, async () => {
      const game = await open(SORTED, `draw="1" theme="${theme}"`);
      const check = () => landCards(game).then(() => expectAccessible(game));
      await check();
      while (game.state.stock > 22) await game.play(sortedMove(game));
      await game.hint();
      await check();
      for (const step of ['pause', 'end']) {
        await game[step]();
        await check();
      }
      await game.undo();
      while (game.status !== 'won') await game.play(sortedMove(game));
      await check();
    });
  }
});

describe('hints', () => {
  it('mark the cards and the place, say the move, and a tap follows them', async () => {
    const game = await mount('<klondike-table seed="a"></klondike-table>');
    let hint;
    while (!/^t.-t/.test((hint = await game.hint()).move)) await play(game, hint.move);
    await game.updateComplete;
    const [from, to] = hint.move.split('-');
    expect(note(game)).to.match(
      new RegExp(`from column ${from[1]} to column ${to[1]}\\. That turns up a card\\.$`),
    );
    const marked = find(game, '[part~=card][part~=hint]');
    expect(marked.closest('[data-pile]')).to.equal(pile(game, from));
    expect(find(game, '.goal')).to.equal(pile(game, to));

    const name = marked.dataset.card;
    await mouse.click(marked.parentElement);
    expect(card(game, name).closest('[data-pile]')).to.equal(pile(game, to));
    expect(find(game, '[part~=card][part~=hint]')).to.equal(null);
  });

  it('are not needed to learn that nothing is left to do', async () => {
    const [stuck, alive] = [await open(STUCK), await open(CHOICES)];
    for (const game of [stuck, alive]) await play(game, 'draw');
    await until(() => note(stuck));
    expect([note(stuck), note(alive)]).to.deep.equal(['There is no useful move left.', '']);
    expect(await spoken(stuck)).to.include('There is no useful move left.');
  });

  describe('that are not proven', () => {
    const { advise } = KlondikeAdviser.prototype;
    afterEach(() => (KlondikeAdviser.prototype.advise = advise));

    /** Which positions the search cannot decide changes as it is tuned, so its answer is given. */
    async function hintWith(advice) {
      KlondikeAdviser.prototype.advise = function* () {
        yield;
        return advice;
      };
      const game = await open(CHOICES);
      await play(game, 'draw');
      await game.hint();
      await game.updateComplete;
      return game;
    }

    it('call a guess a guess', async () => {
      const game = await hintWith({
        move: { kind: 'draw' },
        certainty: 'guess',
        reason: { kind: 'plain' },
      });
      expect(note(game)).to.equal('Draw from the stock. This is only a guess.');
      expect(top(game, 'stock').contains(find(game, '[part~=card][part~=hint]'))).to.equal(true);
    });

    it('offer the way back from a lost position', async () => {
      const game = await hintWith({
        move: null,
        certainty: 'hopeless',
        reason: 'lost',
        stepsBack: 1,
      });
      expect(note(game)).to.equal('The game cannot be won from here.');
      await mouse.click(find(game, '[part~=note] button'));
      expect(game.state.stock).to.equal(24);
    });
  });

  it('say when the game is lost', async () => {
    const game = await open(STUCK);
    expect(await game.hint()).to.deep.equal({ move: null, certainty: 'hopeless' });
    await game.updateComplete;
    expect(note(game)).to.equal('There is no useful move left.');
  });
});
