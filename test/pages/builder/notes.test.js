import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, mines } from '../../../src/engine/index.ts';
import { drawn, inMenu, playByMouse, usePages } from '../../support/pages.js';
import { BLUNDER, PUZZLE, SOLUTION } from '../../support/puzzles.js';
import { cell, openBuilder, press, preview, publish, shows, snippet } from './author.js';

const pages = usePages();
const notes = async (page) => /notes="(.*?)"/.exec(await snippet(page))?.[1];
const noteOn = (page, move) => page.getByLabel(`Your note on ${move}`);
const tool = (page, name) => preview(page).locator(`button[part~=${name}]`).first().click();

/** A Klondike replay of two draws, with a note on each. */
async function withTwoNotes() {
  const page = await openBuilder(pages, 'A replay', 'Klondike');
  for (const move of [1, 2]) {
    await playByMouse(preview(page), 'draw');
    await noteOn(page, `move ${move}`).fill(`No. ${move}`);
  }
  return page;
}

describe('a replay’s note', () => {
  it('goes when another move is made in its place, and comes back with Undo', async () => {
    const page = await openBuilder(pages, 'A replay', 'Bubbles');
    await drawn(preview(page));
    await noteOn(page, 'the start').pressSequentially('Look');
    await playByMouse(preview(page), 'shoot 30');
    await noteOn(page, 'move 1').fill('Right');
    const before = await snippet(page);
    await inMenu(preview(page), 'Restart');
    await playByMouse(preview(page), 'shoot -30');
    await shows(page, '.notice p', 'note on move 1 is taken off');
    assert.equal(await notes(page), '0: Look');
    await press(page, 'Undo');
    assert.equal(await snippet(page), before);
  });

  it('goes with a move that is taken back, and stays on those before it', async () => {
    const page = await withTwoNotes();
    await tool(page, 'undo');
    await shows(page, '.notice p', 'note on move 2 is taken off');
    assert.equal(await notes(page), '1: No. 1');
    await publish(pages, page);
  });

  it('stays on the start through the first click, and until the first move of a new game', async () => {
    const page = await openBuilder(pages, 'A replay', 'Minesweeper');
    await drawn(preview(page));
    await noteOn(page, 'the start').fill('A lucky start');
    await shows(page, '#snippet', 'replay=');
    const unopened = await snippet(page);
    await playByMouse(preview(page), 'open 5,5');
    await page.locator('#snippet', { hasNotText: unopened }).waitFor();
    const before = await snippet(page);
    assert.equal(await notes(page), '0: A lucky start');
    const { view } = await preview(page).evaluate(({ state }) => state);
    await page.getByText('Rules of the game to play').click();
    for (const deal of [
      () => tool(page, 'new'),
      () => page.selectOption('#difficulty', 'expert'),
    ]) {
      await deal();
      await page.waitForFunction(() => !document.querySelector('#note').value);
      assert.match(await snippet(page), /notes="0: A lucky start"/);
      await playByMouse(preview(page), 'open 5,5');
      await page.locator('#snippet', { hasNotText: 'notes=' }).waitFor();
      await shows(page, '.notice p', 'note on the start is taken off');
      await press(page, 'Undo');
      await page.waitForFunction(
        (rows) => String(document.querySelector('.scene > *').state?.view) === rows,
        String(view),
      );
      assert.equal(await snippet(page), before);
    }
  });
});

describe('“Play from here” in the preview of a replay', () => {
  it('says that its moves are not kept, and offers to go back or to keep them', async () => {
    const page = await withTwoNotes();
    const before = await snippet(page);
    await press(page, 'Watch the replay');
    const playOn = async () => {
      await tool(page, 'forward');
      await preview(page).getByRole('button', { name: 'Play from here' }).click();
      await shows(page, '#work', 'These moves are not kept');
    };
    await playOn();
    await playByMouse(preview(page), 'draw');
    assert.equal(await snippet(page), before);
    await press(page, 'Back to the replay');
    await noteOn(page, 'the start').waitFor();
    await playOn();
    await press(page, 'Record from here instead');
    await shows(page, '#work', 'Each move goes into the replay');
    assert.equal(await notes(page), '1: No. 1');
  });
});

describe('annotating a replay', () => {
  async function withBlunder() {
    const game = await createGame(mines, { layout: PUZZLE });
    for (const move of [SOLUTION[0], BLUNDER]) await game.play(move);
    const page = await openBuilder(pages);
    const file = { name: 'game.txt', mimeType: 'text/plain', buffer: Buffer.from(game.save()) };
    await page.locator('input[type=file]').first().setInputFiles(file);
    await shows(page, '#work', 'This is what readers will see');
    await tool(page, 'forward');
    await noteOn(page, 'move 1').waitFor();
    return page;
  }

  it('rings a cell at one move, and branches by playing another move', async () => {
    const page = await withBlunder();
    await page.getByText('Rings and labels on move 1').click();
    await cell(page, '1,3').click();
    await shows(page, '#snippet', 'highlight="1: 1,3"');
    await preview(page).getByRole('button', { name: 'Play from here' }).click();
    await playByMouse(preview(page), SOLUTION[1]);
    await page.getByLabel('Caption of the side line').fill('The safe way');
    await press(page, 'Keep as a side line');
    await shows(page, '#snippet', 'variations="1: open 1,3 (The safe way)"');

    const game = (await publish(pages, page)).locator('mine-field');
    await game.locator('[part~=forward]').click();
    await game.getByRole('button', { name: 'The safe way' }).click();
    await game.getByRole('button', { name: 'Back to the main line' }).waitFor();
  });

  it('starts from the review of an imported game', async () => {
    const page = await withBlunder();
    await press(page, 'Start from a review');
    await shows(page, '#snippet', 'notes=');
    assert.match(await notes(page), /1: Move 2 opened a cell that had to be a mine/);
    await publish(pages, page);
  });
});
