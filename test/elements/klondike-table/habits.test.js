import { expect } from '@open-wc/testing';
import { loadGame } from '../../../src/engine/index.ts';
import {
  counters,
  find,
  mount,
  part,
  play,
  spoken,
  textOf,
  until,
} from '../../support/elements.js';
import { drag, finger, mouse, pointOf, press } from '../../support/input.js';
import {
  CHOICES,
  column,
  expectDrawn,
  finishButton,
  open,
  pile,
  SORTED,
  spot,
  uncoverAll,
} from './tables.js';

/** The queen of hearts covers the jack of spades, which frees all the rest but the stock. */
const CHAIN = 't1: (JS) QH; t2: KS; t3: (QS) KH; stock: KC KD; foundations: JH TS QD QC';
/** Drawing past the ace loses, and leaves only the two of hearts to come down and go up again. */
const TRAP =
  't1: (KS) 2S; t2: (QS) 3S; t3: (JS) 4S; t4: (TS) 5S; t5: 6S; t6: 7S; stock: AS 9S; ' +
  't7: (KH QH JH TH 9H 8H 7H 6H 5H 4H 3H) 8S; foundations: 2H KD KC';
const TO_BLOCKED =
  't3-t4 t3-t1 t2-t4 t7-t2 t2-t5 t7-t2 draw draw draw w-t5 draw w-t5 w-t4 draw w-f1 w-t1 w-t2 t6-f1 w-t1 w-t2 w-t4 t4-f1 t3-f1'.split(
    ' ',
  );
const resultOf = async (game) => (await loadGame(await game.save())).result;
const home = (game) => game.state.foundations.flat().length;
const note = (game) => textOf(find(game, '[part~=note] p'));

async function openMenu(game) {
  await mouse.click(part(game, 'menu'));
  await until(() => part(game, 'more'));
  if (!find(game, 'details').open) await mouse.click(part(game, 'more'));
}

async function enterCode(game, code) {
  const field = find(game, '[name=deal]');
  field.value = code;
  field.focus();
  await press('Enter');
}

describe('habits of Klondike players', () => {
  afterEach(() => localStorage.clear());

  it('autoplay sends safe cards up as moves, which one undo takes back with their cause', async () => {
    const game = await open(CHAIN, 'autoplay="safe" persist="autoplay"');
    const moves = [];
    game.addEventListener('game-move', ({ detail }) => moves.push(detail.move));
    const before = game.state;
    await play(game, 't1-f');
    expect(moves).to.deep.equal(['t1-f', 't1-f2']);
    const after = game.state;
    await expectDrawn(game);

    game.remove();
    const again = await open(CHAIN, 'autoplay="safe" persist="autoplay"');
    await again.undo();
    expect([again.state, (await resultOf(again)).undos]).to.deep.equal([before, 1]);
    await again.redo();
    expect(again.state).to.deep.equal(after);
  });

  it('a right click, or A, sends up every card that can go', async () => {
    for (const act of [
      (game) => mouse.click(pile(game, 't7'), 'right'),
      (game) => (find(game, '.table').focus(), press('a')),
    ]) {
      const game = await open(CHAIN);
      await act(game);
      await until(() => home(game) === 50);
      expect(game.state.stock).to.equal(2);
      game.remove();
    }
  });

  it('a double click on Finish does not stop it', async () => {
    const game = await open(SORTED, 'draw="1"');
    await uncoverAll(game);
    const start = home(game);
    await mouse.move(finishButton(game));
    for (const detail of [1, 2])
      finishButton(game).dispatchEvent(new MouseEvent('click', { detail }));
    await until(() => home(game) > start + 2);
    expect(textOf(finishButton(game))).to.equal('Stop');
  });

  it('D draws after a click on Undo', async () => {
    const game = await open(CHOICES);
    await play(game, 'draw', 'draw');
    await mouse.click(part(game, 'undo'));
    await press('d');
    expect(game.state.stock).to.equal(18);
  });

  for (const [name, pointer] of Object.entries({ mouse, finger })) {
    it(`a tap of the ${name} that slides a little is still a tap`, async function () {
      if (pointer === finger && navigator.userAgent.includes('Firefox')) this.skip();
      const game = await open(CHOICES);
      const slide = async (card, by) => {
        const [x, y] = pointOf(spot(game, card));
        await drag(pointer, [x, y], [x, y + by], 2);
        await game.updateComplete;
      };
      await slide('9D', 30);
      expect(column(game, 4)).to.equal('9D');
      await slide('9D', 17);
      expect(column(game, 5)).to.equal('TS 9D');
      await slide('7H', 12);
      expect(column(game, 2)).to.equal('8S 7H');
    });
  }

  it('Up and Down go between two rows of foundations', async () => {
    const game = await mount(
      '<klondike-table decks="2" guarantee="none" style="width: 340px"></klondike-table>',
    );
    const cursor = () => find(game, '.cursor').closest('.pile').dataset.pile;
    find(game, '.table').focus();
    const visited = [];
    for (const key of ['9', 'ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown']) {
      await press(key);
      await game.updateComplete;
      visited.push(cursor());
    }
    expect(visited).to.deep.equal(['t9', 'f8', 'f4', 'f8', 't9']);
  });

  it('a dead end with pointless moves is told, with the way back, and again after a reload', async () => {
    const attributes = 'draw="1" redeals="0" persist="dead-end"';
    const game = await open(TRAP, attributes);
    await play(game, 'draw', 'draw');
    await until(() => note(game) === 'There is no useful move left.');
    expect((await resultOf(game)).hints).to.equal(0);
    game.remove();

    const again = await open(TRAP, attributes);
    const stepBack = () => find(again, '[part~=note] button');
    await until(stepBack);
    await again.pause();
    await again.updateComplete;
    expect(stepBack()).to.equal(null);
    await again.resume();
    await until(stepBack);
    await mouse.click(stepBack());
    expect(again.state.waste).to.deep.equal(['AS']);
  });

  it('a friend who enters the code from the menu gets the same deal, and then new ones', async () => {
    const mine = await mount('<klondike-table draw="1" difficulty="easy"></klondike-table>');
    expect(note(mine)).to.include('An easy deal');
    await openMenu(mine);
    const [code, layout] = [textOf(find(mine, '.entry code')), mine.startLayout];
    mine.remove();

    const theirs = await mount('<klondike-table></klondike-table>');
    await openMenu(theirs);
    await enterCode(theirs, `${code.slice(0, -1)}${code.endsWith('7') ? 8 : 7}`);
    await until(() => textOf(find(theirs, '.heading p')).includes('not a deal code'));
    await enterCode(theirs, code.toLowerCase());
    await until(() => !part(theirs, 'dialog'));
    expect([theirs.startLayout, theirs.settings.draw]).to.deep.equal([layout, 1]);
    await theirs.newGame();
    expect([theirs.settings.draw, theirs.settings.deal]).to.deep.equal([3, null]);
    theirs.remove();

    const fixed = await mount('<klondike-table draw="3"></klondike-table>');
    await openMenu(fixed);
    await enterCode(fixed, code);
    await until(() => textOf(find(fixed, '.heading p')).includes('different rules'));
  });

  it('changing one rule during a friend’s deal keeps its other rules', async () => {
    const mine = await mount(
      '<klondike-table draw="1" difficulty="easy" redeals="4"></klondike-table>',
    );
    await openMenu(mine);
    const code = textOf(find(mine, '.entry code'));
    mine.remove();

    const theirs = await mount('<klondike-table></klondike-table>');
    await openMenu(theirs);
    await enterCode(theirs, code);
    await until(() => !part(theirs, 'dialog'));
    await openMenu(theirs);
    // The second change comes before the deal that the first asked for.
    for (const [name, value] of Object.entries({ flip: 'manual', scoring: 'none' })) {
      const field = find(theirs, `[name=${name}]`);
      field.value = value;
      field.dispatchEvent(new Event('change'));
    }
    await until(() => theirs.settings?.scoring === 'none');
    expect(theirs.settings).to.include({ flip: 'manual', draw: 1, difficulty: 'easy', redeals: 4 });
  });

  it('a position that only a card taken back can save is told, on screen and aloud', async () => {
    const game = await mount('<klondike-table seed="s63"></klondike-table>');
    await play(game, ...TO_BLOCKED);
    const words = 'Only a card taken back from a foundation could help now.';
    expect(note(game)).to.equal(words);
    expect(await spoken(game)).to.include(words);
    await game.undo();
    await game.updateComplete;
    expect(note(game)).to.include('This deal can be won');
  });

  it("a seed's deal can be published by its code", async () => {
    const seeded = await mount('<klondike-table seed="a"></klondike-table>');
    await openMenu(seeded);
    expect(find(seeded, '[name=deal]')).to.equal(null);
    const published = await mount(
      `<klondike-table deal="${textOf(find(seeded, '.entry code'))}"></klondike-table>`,
    );
    expect(published.startLayout).to.equal(seeded.startLayout);
  });

  it('Vegas shows a running total with persist, and none without', async () => {
    const game = await mount('<klondike-table scoring="vegas" persist="vegas"></klondike-table>');
    await play(game, 'draw');
    await game.newGame();
    await play(game, 'draw');
    expect(counters(game)[1]).to.match(/^Total .104$/);
    expect(counters(game)).to.have.length(3);
    const plain = await mount('<klondike-table scoring="vegas"></klondike-table>');
    expect(counters(plain).join()).not.to.include('Total');
  });
});
