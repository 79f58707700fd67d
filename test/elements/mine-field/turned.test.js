import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { find, listen, mount } from '../../support/elements.js';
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

  it('keeps its coordinates, while the arrows go by the screen', async () => {
    const game = await expert();
    const events = listen(game);
    await mouse.click(cell(game, 2, 5), 'right');
    await press('ArrowRight', 'ArrowDown', 'ArrowDown', 'f');
    expect(movesOf(events)).to.deep.equal(['flag 2,5', 'flag 3,7']);
    expect(game.shadowRoot.activeElement.getAttribute('aria-label')).to.equal(
      'Row 3, column 7: flag.',
    );
  });
});
