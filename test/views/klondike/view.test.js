import { expect, fixture } from '@open-wc/testing';
import { render } from 'lit';
import { cardStyles } from '../../../src/views/klondike/card-styles.ts';
import { tableStyles } from '../../../src/views/klondike/table-styles.ts';
import { KlondikeView } from '../../../src/views/klondike/view.ts';
import { drag, mouse, press } from '../../support/input.js';

const [SEVEN_OF_HEARTS, EIGHT_OF_SPADES, NINE_OF_CLUBS] = [27, 30, 32];
const EMPTY = { down: [], up: [] };
const SETTINGS = { decks: 1 };

/** The rules forbid a seven on a nine, so only a view that takes the scene's word will play this. */
const MOVE = { kind: 'transfer', from: 't1', to: 't3', count: 1 };

const SCENE = {
  position: {
    settings: SETTINGS,
    piles: {
      stock: EMPTY,
      w: EMPTY,
      f1: EMPTY,
      t1: { down: [0], up: [SEVEN_OF_HEARTS] },
      t2: { down: [], up: [EIGHT_OF_SPADES] },
      t3: { down: [], up: [NINE_OF_CLUBS] },
    },
    fanned: 0,
  },
  settings: SETTINGS,
  options: { stock: 'left' },
  wording: (english) => (key, values) =>
    english[key].replace(/\{(\w+)\}/g, (_, name) => values[name]),
  playable: true,
  animated: false,
  runs: [{ pile: 't1', count: 1, transfers: [MOVE], destinations: [MOVE], isCostly: false }],
  turns: {},
  finish: [],
  hint: { pile: 't1', count: 1, goal: 't3' },
  authorMarks: [],
  isWon: false,
};

/** Draws the scene with no game behind it, and collects the moves that the view gives. */
async function drawScene() {
  const host = await fixture(
    '<div style="width: 700px; height: 500px; position: relative; container-type: size"></div>',
  );
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [...tableStyles, ...cardStyles].map(({ styleSheet }) => styleSheet);
  const moves = [];
  const find = (selector) => root.querySelector(selector);
  const view = new KlondikeView(
    {
      find,
      redraw: () => queueMicrotask(draw),
      play: async (move) => moves.push(move) > 0,
      say() {},
      refuse() {},
    },
    () => import('../../../src/views/klondike/animations.ts'),
  );
  function draw() {
    view.update(SCENE);
    render(view.render(), root);
    view.drawn();
  }
  draw();
  return { view, find, moves };
}

describe('the Klondike view, with no game', () => {
  it('draws the cards and the marks of a scene', async () => {
    const { find } = await drawScene();
    expect(find('[part~=hint]').dataset.card).to.equal('7H');
    expect(find('.goal').dataset.pile).to.equal('t3');
    expect(find('[data-pile=t1]').ariaLabel).to.equal('column 1, 1 face down');
  });

  it('gives the move that the scene offers, and no other, by drag and by key', async () => {
    const { view, find, moves } = await drawScene();
    const spot = (name) => find(`[data-card="${name}"]`).parentElement;
    await drag(mouse, spot('7H'), spot('8S'));
    expect(moves).to.deep.equal([]);
    await drag(mouse, spot('7H'), spot('9C'));
    expect(moves).to.deep.equal([MOVE]);
    view.focus();
    await press('1', 'Enter');
    expect(moves).to.deep.equal([MOVE, MOVE]);
  });
});
