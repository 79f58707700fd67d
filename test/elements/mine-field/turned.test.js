import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { find, listen, mount, part, play, textOf, until } from '../../support/elements.js';
import { mouse, pointOf, press } from '../../support/input.js';
import { cell, movesOf } from './field.js';

describe('a wide <mine-field> on an upright phone', () => {
  const before = { width: innerWidth, height: innerHeight };
  beforeEach(() => setViewport({ width: 360, height: 740 }));
  afterEach(() => setViewport(before));

  const expert = () =>
    mount('<mine-field difficulty="expert" guarantee="none" seed="1"></mine-field>');
  const step = (game, from, to) =>
    pointOf(cell(game, ...to)).map((value, axis) =>
      Math.sign(value - pointOf(cell(game, ...from))[axis]),
    );

  it('is turned to fit the width, and turns back with the phone', async () => {
    const game = await expert();
    const { scrollWidth, clientWidth } = find(game, '.scroller');
    expect(scrollWidth).to.equal(clientWidth);
    expect(step(game, [1, 1], [16, 1])).to.deep.equal([1, 0]);
    await setViewport({ width: 740, height: 360 });
    expect(step(game, [1, 1], [16, 1])).to.deep.equal([0, 1]);
  });

  it('keeps the coordinates of its moves, while arrows and speech go by the screen', async () => {
    const game = await expert();
    const events = listen(game);
    await mouse.click(cell(game, 2, 5), 'right');
    await press('ArrowRight', 'ArrowDown', 'ArrowDown', 'f');
    expect(movesOf(events)).to.deep.equal(['flag 2,5', 'flag 3,7']);
    expect(game.shadowRoot.activeElement.getAttribute('aria-label')).to.equal(
      'Row 7, column 3: flag.',
    );
    await setViewport({ width: 740, height: 360 });
    await until(() => cell(game, 3, 7).getAttribute('aria-label') === 'Row 3, column 7: flag.');
  });

  const WIDE = ['oxo.x'.padEnd(30, 'x'), ...Array(15).fill('.'.repeat(30))]
    .map((row, above) => (above === 1 ? 'ooo'.padEnd(30, '.') : row))
    .join('/');
  const onScreen = (game) => {
    const { row, column } = find(game, '[part~=hinted]').dataset;
    return `Row ${column}, column ${row} is safe`;
  };

  it('gives a hint the row and column on the screen, and covers no cell with it', async () => {
    const game = await mount(
      `<mine-field layout="${WIDE}" style="margin-top: 200px"></mine-field>`,
    );
    await game.hint();
    await game.updateComplete;
    expect(textOf(part(game, 'note'))).to.include(onScreen(game));
    expect(part(game, 'board').getBoundingClientRect().bottom).to.be.above(innerHeight);
    expect(part(game, 'note').getBoundingClientRect().top).to.be.at.least(
      part(game, 'board').getBoundingClientRect().bottom,
    );
  });

  it('gives a review the row and column on the screen', async () => {
    const game = await mount(`<mine-field layout="${WIDE}"></mine-field>`);
    await play(game, 'open 1,2');
    await game.review();
    await game.updateComplete;
    expect(textOf(game.shadowRoot)).to.include(onScreen(game));
  });

  it('gives a solution the row and column on the screen', async () => {
    const game = await mount(`<mine-field layout="${WIDE}" replay="solution"></mine-field>`);
    await game.redo();
    await game.updateComplete;
    const { row, column } = find(game, '[part~=played]').dataset;
    await until(() =>
      textOf(find(game, '[part=note]')).includes(`Row ${column}, column ${row} is safe`),
    );
  });
});
