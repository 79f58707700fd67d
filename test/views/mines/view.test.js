import { expect, fixture } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import { html, render } from 'lit';
import { playStyles } from '../../../src/views/mines/styles.ts';
import { tileStyles } from '../../../src/views/mines/tile-styles.ts';
import { MinesView } from '../../../src/views/mines/view.ts';
import { mouse } from '../../support/input.js';

const SCENE = {
  position: { view: ['1F#', '11#'], exploded: [], wrongFlags: [], opened: 3, outcome: null },
  options: { marks: 'off', odds: 'on' },
  theme: 'light',
  wording:
    (english) =>
    (key, values = {}) =>
      english[key].replace(/\{(\w+)\}/g, (_, name) => values[name]),
  playable: true,
  flagMode: false,
  animated: false,
  offersNew: false,
  marks: [
    { cell: { row: 2, column: 2 }, tokens: 'clue' },
    { cell: { row: 2, column: 3 }, tokens: 'hinted' },
  ],
  authorMarks: [],
  odds: [
    [null, 100, 0],
    [null, null, 0],
  ],
};

/** Draws a scene in a shadow root of its own, and collects the moves that the view gives. */
async function draw(scene) {
  const root = (await fixture('<div></div>')).attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [...tileStyles, playStyles].map(({ styleSheet }) => styleSheet);
  const moves = [];
  const view = new MinesView({ play: async (move) => moves.push(move) > 0 });
  view.show(scene, { kind: 'deal', effects: [], before: null });
  view.update(scene);
  const stage = 'width: 300px; height: 200px; position: relative; container-type: size';
  render(
    html`<div class="frame stage" style="${stage}; --_rows: 2; --_columns: 3">
      ${view.render()}
    </div>`,
    root,
  );
  view.drawn();
  return { cells: [...root.querySelectorAll('[role=gridcell]')], moves };
}

describe('the view of a minefield, with no game', () => {
  afterEach(() => resetMouse());

  it('draws a scene with its marks and odds, and gives a move for a click', async () => {
    const { cells, moves } = await draw(SCENE);
    expect(cells.map(({ className }) => className)).to.deep.equal([
      'open count-1',
      'covered flag odds',
      'covered odds',
      'open count-1',
      'open count-1 clue',
      'covered odds hinted',
    ]);
    expect(cells[5].getAttribute('aria-label')).to.equal(
      'Row 2, column 3: covered, 0% chance of a mine.',
    );
    await mouse.click(cells[2]);
    expect(moves).to.deep.equal([{ action: 'open', row: 1, column: 3 }]);
  });

  it('gives no move while the scene is not playable', async () => {
    const { cells, moves } = await draw({ ...SCENE, playable: false });
    await mouse.click(cells[2]);
    expect(moves).to.deep.equal([]);
  });
});
