import { expect } from '@open-wc/testing';
import { menuMessages } from '../../../src/elements/bubble-grid/menu-messages.ts';
import { expectAccessible, find, findAll, part, textOf, THEMES } from '../../support/elements.js';
import { pointOf } from '../../support/input.js';
import { disagreement } from './driver.js';
import { cell, expectDrawn, followHints, PAIRS, skipMotion, start } from './support.js';

const ALL_COLORS = 'layout="01234567"';
const gridBubbles = (game) => findAll(game, '[part~=cell] [part~=bubble]');
const widthOf = (element) => element.getBoundingClientRect().width;
const colorOf = (element) => getComputedStyle(element).backgroundColor;
const counters = (game) => findAll(game, '[part~=counter]:not([part~=timer])').map(textOf);

describe('<bubble-grid>', () => {
  it('fires bubble-place and bubble-pop, and counts score and shots', async () => {
    const { game, events } = await start('layout="00....44/2......" queue="0"');
    await game.play('shoot -10');
    await game.updateComplete;
    expect(events.of('bubble-place')).to.deep.equal([
      { game: 'bubble-grid', row: 2, column: 2, color: 0 },
    ]);
    expect(events.of('bubble-pop')).to.deep.equal([
      { game: 'bubble-grid', color: 0, popped: 3, dropped: 1 },
    ]);
    expect(counters(game)).to.deep.equal(['Score 50', 'Shots 1']);
  });

  it('shows the shots left even without the score, and says when they run out', async () => {
    const { game } = await start(`${PAIRS} shots="1" controls="all -score"`);
    expect(counters(game)).to.deep.equal(['Shots left 1']);
    await game.play('shoot 0');
    await game.updateComplete;
    expect(textOf(part(game, 'lost'))).to.contain('Out of shots');
  });

  it('takes each of its attributes', async () => {
    const settings = {
      mode: 'endless',
      columns: 9,
      rows: 7,
      colors: 4,
      match: 4,
      pressure: 3,
      queue: '012',
      shots: 20,
      swap: 'off',
      guide: 'full',
      groups: 'on',
    };
    const { game } = await start(
      Object.entries(settings)
        .map(([name, value]) => `${name}="${value}"`)
        .join(' '),
    );
    expect(game.settings).to.include(settings);
    await expectDrawn(game);
  });

  it('has a name for every setting and value in its menu', async () => {
    const { game } = await start('');
    part(game, 'menu').click();
    await game.updateComplete;
    expect(textOf(part(game, 'dialog')))
      .to.contain(menuMessages['setting.guide'])
      .and.not.match(/(setting|value|bubbles)\.\w/);
  });

  it('tells how to play only the game in hand, unless the author has their own words', async () => {
    const topics = ['pop', 'bounce', 'dial', 'swap', 'any free cell', 'stone', 'par '];
    async function told(attributes, messages = null) {
      const { game } = await start(attributes);
      game.messages = messages;
      part(game, 'menu').click();
      await game.updateComplete;
      const rules = findAll(game, '.sections > p').map(textOf).join();
      game.remove();
      return topics.filter((topic) => rules.includes(topic)).join();
    }
    expect(await told('')).to.equal('pop,bounce,dial,swap,par ');
    expect(await told('mode="endless"')).to.equal('pop,bounce,dial,swap');
    expect(await told('mode="place"')).to.equal('pop,swap,any free cell');
    expect(await told('layout="00=1" shots="3" swap="off"')).to.equal('pop,bounce,stone');
    expect(await told('mode="place"', menuMessages)).to.equal(topics.join());
  });

  for (const size of ['columns="2" rows="2"', 'columns="40" rows="40"', 'columns="40" rows="3"']) {
    it(`fits ${size} in 280 pixels, the loaded bubble plainly larger than the next`, async () => {
      const { game } = await start(`mode="endless" ${size} style="width: 280px"`);
      await expectDrawn(game);
      const board = part(game, 'board').getBoundingClientRect();
      for (const inner of [find(game, '.field'), part(game, 'next'), part(game, 'gauge')]) {
        const { left, right, top, bottom } = inner.getBoundingClientRect();
        expect(
          Math.min(left - board.left, board.right - right, top - board.top, board.bottom - bottom),
        ).to.be.above(0);
      }
      expect(widthOf(part(game, 'current'))).to.be.above(1.4 * widthOf(part(game, 'next')));
    });
  }

  it('gives each colour its own symbol, and classic its own palette', async () => {
    const { game } = await start(`${ALL_COLORS} theme="classic"`);
    const bubbles = gridBubbles(game);
    const symbols = bubbles.map((bubble) =>
      bubble.querySelector('[part=symbol]').getAttribute('d'),
    );
    expect(new Set(symbols).size).to.equal(8);
    const palette = '0099CC CCFF33 FFCC00 FF6600 990033 330099 333333 CCCCCC'.split(' ');
    expect(bubbles.map(colorOf)).to.deep.equal(
      palette.map(
        (hex) =>
          `rgb(${hex
            .match(/../g)
            .map((pair) => parseInt(pair, 16))
            .join(', ')})`,
      ),
    );
  });

  it('is restyled by custom properties and parts', async () => {
    const style = `<style>
      bubble-grid { --pastimes-bubble-1: rgb(1, 2, 3) }
      bubble-grid::part(bubble color-2) { background-color: rgb(4, 5, 6) }
      bubble-grid::part(cell row-3 column-4) { background-color: rgb(7, 8, 9) }
    </style>`;
    const { game } = await start(ALL_COLORS, (tag) => style + tag);
    const styled = [...gridBubbles(game).slice(1, 3), cell(game, 3, 4)];
    expect(styled.map(colorOf)).to.deep.equal(['rgb(1, 2, 3)', 'rgb(4, 5, 6)', 'rgb(7, 8, 9)']);
  });

  it('numbers the groups, and changes guide and groups without touching the game', async () => {
    const { game, events } = await start(PAIRS);
    const { state } = game;
    const guide = () => find(game, '[part=guide] polyline')?.getAttribute('stroke-dasharray');
    const short = guide();
    Object.assign(game, { groups: 'on', guide: 'full' });
    await game.updateComplete;
    expect(gridBubbles(game).map(textOf)).to.deep.equal(['1', '1', '2', '2', '3']);
    expect(guide()).to.be.a('string').and.not.equal(short);
    game.guide = 'off';
    await game.updateComplete;
    expect(guide()).to.equal(undefined);
    expect(game.state).to.deep.equal(state);
    expect(events).to.have.length(0);
  });

  it('warns before the ceiling drops, lowers it, and raises it again on undo', async () => {
    const { game } = await start(`${PAIRS} pressure="2"`);
    expect(part(game, 'warning')).to.equal(null);
    await game.play('shoot 0');
    await game.updateComplete;
    expect(part(game, 'warning')).to.equal(part(game, 'ceiling'));
    expect(textOf(part(game, 'gauge'))).to.equal('1');
    expect(textOf(part(game, 'note'))).to.contain('after 1 more miss');
    await game.play('shoot 0');
    await expectDrawn(game);
    expect(game.state.ceiling).to.equal(1);
    await game.undo();
    await expectDrawn(game);
  });

  it('shows every bubble hanging from the ceiling as rows push in, until one crosses the line', async () => {
    const { game } = await start('mode="endless" seed="rows" pressure="2" colors="3"');
    for (let turn = 0; game.status !== 'lost'; turn++) {
      await game.play(`shoot ${((turn * 37) % 140) - 70}`);
      await skipMotion(game);
      expect(disagreement(game)).to.equal(null);

      const diameter = widthOf(cell(game, 1, 1));
      const centers = gridBubbles(game).map(pointOf);
      const held = new Set(centers.filter(([, y]) => y - centers[0][1] < 2));
      for (const [x, y] of held) {
        const touching = centers.filter((to) => Math.hypot(to[0] - x, to[1] - y) < diameter * 1.1);
        for (const other of touching) held.add(other);
      }
      expect(held.size).to.equal(centers.length);
      expect(game.state.rows.join('')).to.contain(game.state.current);
    }
    const lowest = pointOf(gridBubbles(game).at(-1))[1];
    expect(lowest).to.be.above(part(game, 'danger-line').getBoundingClientRect().top);
  });

  it('draws a hint as a line to a ring on its cell, with a sentence, until the next move', async () => {
    const { game } = await start(`${PAIRS} swap="off" guide="off"`);
    const { move } = await game.hint();
    await game.updateComplete;
    const sentence =
      /^Aim for row (\d), column (\d): it leads to a win\. 3 bubbles pop\. 1 bubble falls\.$/;
    const [, row, column] = sentence.exec(textOf(part(game, 'note')));
    const [x, y] = pointOf(find(game, '.advice circle'));
    const [cellX, cellY] = pointOf(cell(game, row, column));
    expect(Math.hypot(x - cellX, y - cellY)).to.be.below(3);
    expect(find(game, '.advice polyline')).to.not.equal(null);
    await game.play(move);
    await game.updateComplete;
    expect(find(game, '.advice polyline')).to.equal(null);
  });

  it('says when a hint is to swap, and when there is no win left', async () => {
    const { game } = await start('layout="00......" queue="10" shots="1"');
    await game.hint();
    await game.updateComplete;
    expect(textOf(part(game, 'note'))).to.match(/^Swap first\. Aim for/);
    expect(find(game, '.advised')).to.not.equal(null);
    game.swap = 'off';
    await game.hint();
    await game.updateComplete;
    expect(textOf(part(game, 'note'))).to.equal('This board can no longer be cleared.');
  });

  it('plays on after an error and a move in the DOM', async () => {
    const { game } = await start(PAIRS);
    await game.play('shoot 0');
    game.rows = 'lots';
    await expectDrawn(game);
    game.rows = 9;
    await game.play('shoot 0');
    game.parentElement.append(game);
    await game.play('shoot 20');
    await expectDrawn(game);
  });

  for (const theme of THEMES) {
    it(`has nothing for axe to report in the ${theme} theme`, async () => {
      const { game } = await start(`${PAIRS} theme="${theme}" groups="on" rows="5"`);
      const win = () => followHints(game, (move) => game.play(move));
      const steps = ['hint', 'pause', 'resume', 'end', 'undo'].map((name) => () => game[name]());
      for (const step of [() => {}, () => game.play('swap'), ...steps, win]) {
        await step();
        await skipMotion(game);
        await expectAccessible(game);
      }
      expect(game.status).to.equal('won');
    });
  }
});
