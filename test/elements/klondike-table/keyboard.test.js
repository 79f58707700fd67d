import { expect } from '@open-wc/testing';
import { find, listen, spoken } from '../../support/elements.js';
import { press } from '../../support/input.js';
import { CHOICES, column, held, open, pile, SORTED, sortedMove } from './tables.js';

const LATE = 't1: (QS) QH; t2: KS; t3: KC; waste: JD QD KD; stock: KH; foundations: JH JS TD QC';

async function tabInto(layout, attributes = '') {
  const game = await open(layout, `controls="none" ${attributes}`);
  const before = document.createElement('button');
  game.before(before);
  game.after(document.createElement('button'));
  before.focus();
  await press('Tab');
  return game;
}

/** What a screen reader finds under the cursor: the pile's name, then the card's. */
function underCursor(game) {
  const id = game.shadowRoot.activeElement.getAttribute('aria-activedescendant');
  const spot = game.shadowRoot.getElementById(id);
  return [spot.parentElement, spot].map((each) => each.getAttribute('aria-label')).join(': ');
}

describe('the keyboard', () => {
  it('wins a game alone', async () => {
    const game = await tabInto(SORTED, 'draw="1"');
    const events = listen(game);
    for (let moves = 0; moves < 76; moves++) {
      const [from] = sortedMove(game).split('-');
      if (from === 'draw') await press('d');
      else await press(...(from === 'w' ? ['Home', 'ArrowRight'] : [from[1]]), 'Enter');
      if (held(game).length) await press('Enter');
    }
    expect(events.of('game-win')).to.have.length(1);
    expect(await spoken(game)).to.include('You won!');
  });

  it('has one tab stop', async () => {
    const game = await tabInto(CHOICES);
    expect(game.shadowRoot.activeElement).to.equal(find(game, '[role=application]'));
    await press('Tab');
    expect(document.activeElement).to.equal(game.nextElementSibling);
  });

  it('walks over named piles and up a run', async () => {
    const game = await tabInto(CHOICES);
    await game.play('t1-t2');
    const walk = [
      ['Home', 'the stock, 24 face down: Draw from the stock.'],
      ['ArrowDown', 'column 1: empty'],
      ['ArrowRight', 'column 2, 1 face down: 7 of hearts'],
      ['ArrowUp', 'column 2, 1 face down: 8 of spades'],
      ['ArrowUp', 'the waste: empty'],
      ['ArrowRight', 'foundation 1: empty'],
      ['End', 'column 7, 6 face down: king of diamonds'],
      ['ArrowLeft', 'column 6, 5 face down: ace of spades'],
      ['4', 'column 4, 3 face down: 9 of diamonds'],
    ];
    for (const [key, name] of walk) {
      await press(key);
      expect(underCursor(game), key).to.equal(name);
    }
  });

  it('follows the mirrored top row', async () => {
    const game = await tabInto(CHOICES, 'stock="right"');
    await press('ArrowLeft');
    expect(underCursor(game)).to.equal('the waste: empty');
  });

  it('speaks the places for a card, each move, and a refusal', async () => {
    const game = await tabInto(CHOICES);
    const talk = [
      [['1', 'Enter'], 'Holding the 7 of hearts. Places for it: column 2, column 3.'],
      [['Escape'], 'Put back.'],
      [[' ', '3', ' '], 'Moved the 7 of hearts to column 3. column 1, empty.'],
      [['6', 'Enter'], 'Moved the ace of spades to foundation 1. Uncovered the 2 of spades.'],
      [['d'], 'Drew 3 cards, with the 6 of spades on top. Under it: 5 of clubs, 4 of diamonds.'],
      [['5', 'Enter'], 'No move there.'],
    ];
    for (const [keys, words] of talk) {
      await press(...keys);
      expect(await spoken(game)).to.equal(words);
    }
    expect(column(game, 3)).to.equal('8C 7H');
  });

  it('reads the whole table on R', async () => {
    const game = await tabInto(CHOICES);
    await game.play('t1-t2');
    await press('r');
    expect(await spoken(game)).to.include(
      'foundation 4, empty. column 1, empty. column 2, 1 face down, 8 of spades, 7 of hearts.',
    );
  });

  it('reads the fanned cards, the marks, the redeals and the card in hand on R', async () => {
    const game = await tabInto(LATE, 'redeals="1" highlight="QD"');
    await press('1', 'Enter', 'r');
    const words = await spoken(game);
    expect(words).to.include(
      'the stock, 1 face down. Redeals left: 1. the waste, king of diamonds. ' +
        'Under it: queen of diamonds, highlighted, jack of diamonds.',
    );
    expect(words).to.include('Holding the queen of hearts.');
  });

  it('tells of a card to turn up, a spent stock, a redeal, and what an undo brings back', async () => {
    const game = await open(LATE, 'redeals="1" flip="manual"');
    find(game, '.table').focus();
    const talk = [
      [['1', 'Enter', 'Enter'], 'column 1, 1 face down.'],
      [['Control+z'], 'column 1, 1 face down, queen of hearts.'],
      [['d'], 'Drew the king of hearts. the stock, empty. Redeals left: 1.'],
      [['d'], 'Turned the waste over. Redeals left: 0.'],
      [['d', 'd', 'd'], 'No move there. the stock, empty. Redeals left: 0.'],
    ];
    for (const [keys, words] of talk) {
      await press(...keys);
      expect(await spoken(game)).to.include(words);
    }
  });

  it('keeps the keys that it handles from the page', async () => {
    const game = await tabInto(CHOICES);
    const heard = [];
    game.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
    await press('ArrowDown', 'ArrowRight', 'd', 'x', 'Escape');
    expect(heard).to.deep.equal(['x', 'Escape']);
  });

  it('renames the cards when the messages change', async () => {
    const game = await open(CHOICES);
    game.messages = { 'klondike.hearts': 'cups' };
    await game.updateComplete;
    expect(pile(game, 't1').lastElementChild.getAttribute('aria-label')).to.equal('7 of cups');
  });
});
