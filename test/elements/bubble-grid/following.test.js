import { expect, nextFrame } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import { find, part, play, spoken, textOf, until } from '../../support/elements.js';
import { mouse, pointOf, press } from '../../support/input.js';
import { cell, expectDrawn, PAIRS, skipMotion, start } from './support.js';

const hintLine = (game) => find(game, '.advice polyline');

/** Clicks where the mouse rests. The bubble must land on the ring that a selector finds. */
async function expectClickLandsOn(ring, game, events) {
  const [x, y] = pointOf(find(game, ring));
  await mouse.down();
  await mouse.up();
  await expectDrawn(game);
  const [{ row, column }] = events.of('bubble-place');
  const [landedX, landedY] = pointOf(cell(game, row, column));
  expect(Math.hypot(x - landedX, y - landedY)).to.be.below(3);
}

describe('<bubble-grid> does what it shows', () => {
  afterEach(async () => {
    scrollTo(0, 0);
    await resetMouse();
  });

  it('draws the shot of a hint that starts with a swap, and Enter plays both', async () => {
    const { game, moves } = await start('level="3"');
    part(game, 'board').focus();
    expect((await game.hint()).move).to.equal('swap');
    await game.updateComplete;
    const line = hintLine(game).getAttribute('points');
    await press('Enter');
    await game.updateComplete;
    expect(hintLine(game).getAttribute('points')).to.equal(line);
    expect(textOf(part(game, 'note'))).to.match(/^Aim for row/);
    const { move } = await game.hint();
    await press('Enter');
    expect(moves()).to.deep.equal(['swap', move]);
  });

  it('drops that hint when the player swaps back', async () => {
    const { game } = await start('level="3"');
    await game.hint();
    await play(game, 'swap', 'swap');
    expect(hintLine(game)).to.equal(null);
  });

  it('shoots along the guide after the page has scrolled under the mouse', async () => {
    const { game, events } = await start(
      'layout="01234567" queue="0" guide="full"',
      (markup) => `${markup}<div style="height: 3000px"></div>`,
    );
    await mouse.move(cell(game, 7, 2));
    const scrolled = new Promise((done) => addEventListener('scroll', done, { once: true }));
    scrollBy(0, 120);
    await scrolled;
    await nextFrame();
    await expectClickLandsOn('.full circle', game, events);
  });

  for (const [mode, ring] of [
    ['levels', '.full circle'],
    ['place', '.cursor circle'],
  ]) {
    for (const keys of [['h'], ['n'], ['ArrowRight'], ['h', 'n']]) {
      it(`plays where the guide shows in ${mode}, after ${keys} with the mouse at rest`, async () => {
        const { game, events } = await start(
          `layout="00....44" queue="04" mode="${mode}" guide="full"`,
        );
        part(game, 'board').focus();
        await mouse.move(cell(game, 4, 6));
        for (const key of keys) {
          await press(key);
          if (key === 'h') await until(() => find(game, '.advice circle'));
        }
        await skipMotion(game);
        await expectClickLandsOn(ring, game, events);
      });
    }
  }

  it('aims a new game at a mouse that moved while the last one was over', async () => {
    const { game, events } = await start(`${PAIRS} mode="place"`);
    part(game, 'board').focus();
    await play(game, 'place 9,1');
    await game.end();
    await mouse.move(cell(game, 4, 6));
    await press('n');
    await skipMotion(game);
    const [[x, y], [cellX, cellY]] = [find(game, '.cursor circle'), cell(game, 4, 6)].map((each) =>
      pointOf(each),
    );
    expect(Math.hypot(x - cellX, y - cellY)).to.be.below(3);
    await mouse.down();
    await mouse.up();
    expect(events.of('bubble-place').at(-1)).to.include({ row: 4, column: 6 });
  });

  it("swaps at a right click, and leaves the browser's menu alone where there is no swap", async () => {
    const { game, moves } = await start(PAIRS);
    const menus = [];
    game.addEventListener('contextmenu', (event) => {
      menus.push(!event.defaultPrevented);
      event.preventDefault();
    });
    await mouse.click(cell(game, 5, 4), 'right');
    expect(moves()).to.deep.equal(['swap']);
    game.swap = 'off';
    await game.updateComplete;
    await mouse.click(cell(game, 5, 4), 'right');
    expect([moves().length, menus]).to.deep.equal([1, [false, true]]);
  });

  it('shows both the bubble that was just placed and the one in hand', async () => {
    const { game } = await start('mode="place"');
    await mouse.click(cell(game, 3, 3));
    await expectDrawn(game);
    const [x, y] = pointOf(cell(game, 3, 3));
    const held = find(game, '.held svg').getBoundingClientRect();
    expect(held.left).to.be.above(x);
    expect(held.top).to.be.above(y);
  });

  it('says the shots that are left after each, and not after a swap', async () => {
    const { game } = await start(`${PAIRS} shots="3"`);
    await play(game, 'shoot 0');
    expect(await spoken(game)).to.contain('2 shots left.');
    await play(game, 'swap');
    expect(await spoken(game)).not.to.contain('left');
  });

  it('says the score when an endless game ends', async () => {
    const { game } = await start('mode="endless" layout="1..00..." queue="0"');
    await play(game, 'shoot 0');
    await game.end();
    expect((await spoken(game)).match(/Score: 30\./g)).to.have.length(1);
  });
});
