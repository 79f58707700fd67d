import { expect, fixture } from '@open-wc/testing';
import { render } from 'lit';
import { cellAt } from '../../../src/engine/bubbles/board.ts';
import { bubbleStyles } from '../../../src/views/bubbles/styles.ts';
import { BubbleView } from '../../../src/views/bubbles/view.ts';
import { mouse, pointOf, press } from '../../support/input.js';

/** The sizes that an element would give a field of four columns and three rows. */
const ROOM = `position: relative; container-type: size; width: 300px; height: 300px;
  --_across: 7.5; --_down: 5.8; --_columns: 4; --_danger-y: 2.73; --_launcher-y: 3.96`;

const english =
  (table) =>
  (key, values = {}) =>
    (table[key].other ?? table[key]).replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** No rule is behind this scene: every shot goes straight up and ends in row 2, column 2. */
const SCENE = {
  position: {
    board: { columns: 4, height: 3, ceiling: 0, startsShort: false, rows: [[0, 0, 4, -1]] },
    current: 2,
    next: 5,
    turns: 0,
    score: 0,
    outcome: null,
  },
  settings: { mode: 'levels', pressure: 6, swap: 'on' },
  options: { guide: 'full', groups: 'off' },
  wording: english,
  playable: true,
  animated: false,
  missesLeft: 4,
  land: 'meadow',
  marks: null,
  authorMarks: [],
  trace: () => ({
    path: [
      { x: 2, y: 3.96 },
      { x: 2, y: 1.2 },
    ],
    cell: cellAt(1, 1),
  }),
  landings: () => [{ cell: cellAt(1, 1), angle: 123, leeway: 10 }],
};

async function draw(scene) {
  const root = (await fixture(`<div style="${ROOM}"></div>`)).attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = bubbleStyles.map(({ styleSheet }) => styleSheet);
  const [moves, said] = [[], []];
  const find = (selector) => root.querySelector(selector);
  const view = new BubbleView({
    find,
    redraw,
    play: async (move) => moves.push(move) > 0,
    say: (text) => said.push(text),
  });
  function redraw() {
    view.update(scene);
    render(view.render(), root);
    view.drawn();
  }
  redraw();
  return { view, root, find, moves, said };
}

describe('The view of the bubble shooter, with no game', () => {
  it('draws a scene that is written by hand, and turns a click and keys into moves', async () => {
    const { root, find, moves, said } = await draw(SCENE);
    const parts = [...root.querySelectorAll('.rows .bubble')].map(({ part }) => part[1]);
    expect(parts).to.deep.equal(['color-0', 'color-0', 'color-4']);
    expect(find('[part~=current]').part.contains('color-2')).to.equal(true);
    expect(find('[part=gauge]').textContent.trim()).to.equal('4');

    const [x, y] = pointOf(find('[part=launcher]'));
    await mouse.click([x, y - 100]);
    await press('s', 'ArrowUp', 'Enter');
    expect(moves).to.deep.equal([
      { kind: 'shoot', angle: 0 },
      { kind: 'swap' },
      { kind: 'shoot', angle: 123 },
    ]);
    expect(said.at(-1)).to.equal('Lands in row 2, column 2. Touches 2 blue, 1 red.');
  });

  it('rings a marked cell, and takes the marked angle as its aim', async () => {
    const marks = { angle: -250, cell: cellAt(0, 3), swap: false };
    const { view, find, moves } = await draw({ ...SCENE, marks });
    const [x, y] = pointOf(find('.advice circle'));
    const [cellX, cellY] = pointOf(find('[data-row="1"][data-column="4"]'));
    expect(Math.hypot(x - cellX, y - cellY)).to.be.below(3);
    view.focus();
    await press('Enter');
    expect(moves).to.deep.equal([{ kind: 'shoot', angle: -250 }]);
  });
});
