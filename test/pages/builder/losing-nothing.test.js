import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { usePages } from '../../support/pages.js';
import { puzzleWon } from '../../support/records.js';
import { cell, choose, fill, layout, openBuilder, paint, press, shows, snippet } from './author.js';

const pages = usePages();
const pick = (page, files) =>
  page
    .locator('input[type=file]')
    .first()
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({
        name,
        mimeType: 'text/plain',
        buffer: Buffer.from(text),
      })),
    );

describe('the builder keeps an author’s work', () => {
  it('from Undo in another tab', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await fill(page, 'won-text', 'Plum');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await choose(other, 'A puzzle', 'Bubbles');
    await fill(other, 'shots', '9');
    await choose(page, 'A puzzle', 'Bubbles');
    await shows(page, '#snippet', 'shots="9"');
    await press(page, 'Undo');
    assert.doesNotMatch(await snippet(page), /Plum/);
    await other.reload();
    await choose(other, 'A puzzle', 'Bubbles');
    assert.match(await snippet(other), /shots="9"/);
  });

  it('within reach of Undo, when another tab edits the same puzzle', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await fill(page, 'layout', 'x../..x');
    await press(page, 'Clear the board');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await fill(other, 'heading', 'Plum');
    await shows(page, '#snippet', 'Plum');
    await press(page, 'Undo');
    assert.match(await snippet(page), /heading="Plum" layout="x..\/..x"/);
  });

  it('from one daily game to the next, and offers no rule that the week overrides', async () => {
    const page = await openBuilder(pages, 'A daily page', 'Minesweeper');
    await fill(page, 'brand', 'navy');
    await choose(page, 'A daily page', 'Klondike');
    assert.match(await snippet(page), /brand="navy"/);
    assert.equal(await page.locator('#difficulty').count(), 0);
    await page.getByLabel('Gentle on Monday').uncheck();
    await page.locator('#difficulty').waitFor();
  });

  it('from an import, and names a second replay that it has not opened', async () => {
    const page = await openBuilder(pages);
    const [one, two] = [await puzzleWon(1), await puzzleWon(2)];
    await pick(page, { 'one.txt': one, 'two.txt': two });
    await shows(page, '.notice p', /one.txt: Opened.*two.txt: It was not opened/);
    await page.getByLabel('Your note on the start').fill('Look');
    await pick(page, { 'two.txt': two });
    await shows(page, '#snippet', two);
    await page.reload();
    await press(page, 'Undo');
    assert.ok((await snippet(page)).includes(`notes="0: Look" replay="${one}"`));
  });

  it('and says so when a moved level’s rings cannot show, or a diagram’s move loses its cell', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await paint(page, 'Ring', '1,3');
    await press(page, 'Add a level');
    await press(page, 'Move this level up');
    await shows(page, '.levels', 'Those of level 2 are kept');

    await choose(page, 'A diagram');
    await fill(page, 'layout', '###/121');
    await paint(page, 'Move', '1,3');
    await press(page, 'Fewer columns');
    await shows(page, '.notice p', '“open 1,3” has lost its place');
    assert.doesNotMatch(await snippet(page), /move=/);
    await press(page, 'Undo');
    assert.equal(await page.inputValue('#move'), 'open 1,3');
  });
});

describe('the builder takes input as it comes', () => {
  it('without its own example among imported levels', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await fill(page, 'won-text', 'Plum');
    await pick(page, { 'levels.txt': 'x..\n\n..x' });
    await shows(page, '.notice p', 'Added 2');
    assert.equal(await layout(page), 'x..|..x');
  });

  it('from a spreadsheet, which copies a picture too, and whose grid can be painted', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'x\t\tx\no\to\to');
      clipboardData.items.add(new File(['PNG'], 'image.png', { type: 'image/png' }));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    });
    await shows(page, '#snippet', 'layout="x.x/ooo"');
    await fill(page, 'layout', '\tx\t\no\to\to');
    await cell(page, '1,1').click();
    assert.equal(await layout(page), 'xx./ooo');
  });

  it('but not a place on the author’s own computer for an address', async () => {
    const page = await openBuilder(pages);
    await page.fill('#address', 'C:\\Users\\Ann\\pastimes.js');
    await shows(page, '.dock .fault', 'on your own computer');
  });
});
