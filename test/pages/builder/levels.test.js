import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawn, PHONE, usePages, winByMouse } from '../../support/pages.js';
import {
  cell,
  copy,
  fill,
  layout,
  openBuilder,
  paint,
  press,
  preview,
  radio,
  shows,
  snippet,
} from './author.js';

const pages = usePages();
const pick = (page, level) =>
  page
    .locator('.levels li button')
    .nth(level - 1)
    .click();

async function withLevels(text, game = 'Minesweeper', options) {
  const page = await openBuilder(pages, 'A puzzle', game, options);
  await fill(page, 'layout', text);
  await page.locator('#layout').blur();
  return page;
}

describe('the list of levels', () => {
  it('gives each its verdict, and keeps painter, preview and snippet on the one in hand', async () => {
    const page = await withLevels('.x.x./ooooo | x./.. | x.x/..o');
    await shows(page, '.levels li:nth-child(1)', 'Solvable');
    await shows(page, '.levels li:nth-child(2)', 'Needs a guess');
    await pick(page, 3);
    await radio(page, 'Theme', 'Classic');
    await paint(page, 'Open', '2,1');
    assert.equal(await layout(page), '.x.x./ooooo|x./..|x.x/o.o');
    await page.waitForFunction(
      () => document.querySelector('.scene > *').startLayout === 'x.x/o.o',
    );
    assert.doesNotMatch(await snippet(page), /level=/);

    await pick(page, 1);
    await page.locator('.scene > :not([level])').waitFor();
    await winByMouse(preview(page));
    await preview(page).getByRole('button', { name: 'Next level' }).click();
    await shows(page, '.verdict', 'Level 2');
  });

  it('adds, moves and deletes a level, and undoes each', async () => {
    const page = await withLevels('x.o|o.x');
    await press(page, 'Add a level');
    await paint(page, 'Flagged mine', '1,1');
    await press(page, 'Move this level up');
    await pick(page, 1);
    await press(page, 'Delete this level');
    for (const before of ['F.o|o.x', 'x.o|F.o|o.x', 'x.o|o.x|F.o', 'x.o|o.x|x.o']) {
      assert.equal(await layout(page), before);
      await page.keyboard.press('Control+z');
    }
    assert.equal(await layout(page), 'x.o|o.x');
    await press(page, 'Redo');
    assert.equal(await layout(page), 'x.o|o.x|x.o');
  });

  it('takes an author’s flag for a known mine', async () => {
    const page = await withLevels('F.x...../..x...../......../......../......../.......o');
    await shows(page, '.verdict .good', 'Solvable');
  });

  it('counts the next bubble on the last shot, as the game does', async () => {
    const page = await withLevels('44../...', 'Bubbles');
    await fill(page, 'shots', '1');
    for (const name of ['0: add blue', '4: add red']) await press(page, name);
    await shows(page, '.verdict', 'in 1 shot, by swapping');
    await winByMouse(page.locator('.scene [queue="04"]'));
    await radio(page, 'Swapping bubbles', 'Off');
    await shows(page, '.verdict', 'Not solvable');
    await copy(page);
    await shows(page, '.notice p', 'Level 1 cannot be won');
  });
});

describe('the card editor', () => {
  it('turns a card over and back, or says why it cannot', async () => {
    const page = await withLevels('t1: KS QH; t2: (5C) 9D; waste: 2C; stock: 3C', 'Klondike');
    const turn = (name) => page.locator('.felt').getByRole('button', { name }).click();
    const before = await layout(page);
    await radio(page, 'Tool', 'Turn over');
    for (const [name, reason] of [
      ['Queen of hearts', 'the last card of a column lies face up'],
      ['5 of clubs', 'the 9 of diamonds does not go on the 5 of clubs'],
      ['2 of clubs', 'always lie face up'],
      ['3 of clubs', 'always lies face down'],
    ]) {
      await turn(name);
      await shows(page, '.notice p', reason);
      assert.equal(await layout(page), before);
    }
    await turn('King of spades');
    assert.match(await layout(page), /^t1: \(KS\) QH;/);
    await turn('King of spades');
    assert.equal(await layout(page), before);
  });
});

describe('the painter', () => {
  it('paints one cell for one click on an empty board, and stays put', async () => {
    const page = await withLevels('', 'Minesweeper', { viewport: { width: 1920, height: 970 } });
    await page.locator('.scene mine-diagram').getByRole('img').waitFor();
    await cell(page, '3,3').hover();
    const box = await cell(page, '3,3').boundingBox();
    await page.mouse.down();
    await shows(page, '.verdict', 'Needs a guess');
    await drawn(preview(page));
    await page.mouse.move(box.x + box.width / 2 + 1, box.y + box.height / 2);
    await page.mouse.up();
    assert.deepEqual(await cell(page, '3,3').boundingBox(), box);
    assert.deepEqual((await layout(page)).match(/x/g), ['x']);
  });

  it('paints by drag and by keyboard, and brings cut cells back', async () => {
    const page = await withLevels('..../..../o..x');
    await cell(page, '1,1').dragTo(cell(page, '1,4'));
    assert.equal(await layout(page), 'xxxx/..../o..x');
    await press(page, 'Undo');
    await cell(page, '1,1').press('ArrowDown');
    await page.keyboard.press('Enter');
    await paint(page, 'Ring', '3,4');
    for (const name of ['Fewer rows', 'Fewer columns']) await press(page, name);
    assert.match(await snippet(page), /<mine-field layout="\.\.\.\/x\.\.">/);
    for (const name of ['More rows', 'More columns']) await press(page, name);
    assert.match(await snippet(page), /highlight="3,4" layout="\.{4}\/x\.{3}\/o\.\.x"/);
  });

  it('scrolls under a swipe on a phone, and paints under a tap', async () => {
    const wide = `x${'.'.repeat(15)}/${'.'.repeat(15)}o`;
    const page = await withLevels(wide, 'Minesweeper', PHONE);
    await cell(page, '1,8').evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y } = await cell(page, '1,8').boundingBox();
    const finger = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      finger.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y: y + 10 });
    for (let by = 30; by <= 180; by += 30) await touch('touchMove', { x: x - by, y: y + 10 });
    await touch('touchEnd');
    await page.waitForFunction(() => document.querySelector('.canvas').scrollLeft > 50);
    assert.equal(await layout(page), wide);
    await cell(page, '1,16').tap();
    await shows(page, '#snippet', `x${'.'.repeat(14)}x/`);
    const painted = await cell(page, '1,16').boundingBox();
    await page.getByRole('button', { name: 'Preview' }).tap();
    await preview(page).getByRole('button', { name: 'Hint' }).tap();
    await page.locator('.dock').getByRole('button', { name: 'Close' }).tap();
    assert.equal((await cell(page, '1,16').boundingBox()).y, painted.y);
  });

  it('leaves alone a board that is too wide, ragged or unreadable', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    for (const text of [`${'.'.repeat(45)}x`, 'x../.', 'x..\nHello\n...']) {
      await fill(page, 'layout', text);
      await page.getByText('Painting needs').waitFor();
      assert.equal(await page.locator('.cells').count(), 0);
    }
  });
});
