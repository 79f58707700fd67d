import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { drawn, heard, playByMouse, usePages, winByMouse } from '../../support/pages.js';
import {
  fill,
  layout,
  openBuilder,
  paint,
  press,
  preview,
  publish,
  radio,
  shows,
  snippet,
} from './author.js';

const pages = usePages();

describe('from an empty builder to a working page', () => {
  it('a game, in the colours of a brand', async () => {
    const page = await openBuilder(pages, 'A game', 'Klondike');
    await radio(page, 'Cards per draw', '1');
    await fill(page, '--pastimes-felt', '663399');
    await page.getByText('Buttons, sound and aids').click();
    await page.getByRole('checkbox', { name: 'Undo' }).uncheck();
    const game = (await publish(pages, page)).locator('klondike-table');
    await drawn(game);
    await playByMouse(game, 'draw');
    assert.equal(await game.evaluate(({ state }) => state.waste.length), 1);
    assert.equal(await game.locator('[part~=undo]').count(), 0);
    for (const each of [game, preview(page)]) {
      const felt = await each.evaluate((element) =>
        getComputedStyle(element).getPropertyValue('--pastimes-felt'),
      );
      assert.equal(felt, '#663399');
    }
  });

  it('a daily game, which a reader can come back to', async () => {
    const page = await openBuilder(pages, 'A daily page', 'Minesweeper');
    await page.getByLabel('A new game comes at midnight in').selectOption('Asia/Tokyo');
    const post = await publish(pages, page);
    const game = post.locator('mine-field');
    await drawn(game);
    await playByMouse(game, (await game.evaluate((element) => element.hint())).move);
    const [{ seed }] = await heard(post, 'ready');
    assert.match(seed, /^\d{4}-\d\d-\d\d$/);
    assert.equal(await game.getAttribute('timezone'), 'Asia/Tokyo');
    await post.reload();
    assert.match(await drawn(game), /playing|paused/);
    const keys = await page.evaluate(() => Object.keys(localStorage));
    assert.deepEqual(keys.sort(), ['pastimes:builder', 'pastimes:builder:history']);
  });

  it('a painted puzzle, whose win shows the author’s text', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await press(page, 'Clear the board');
    await paint(page, 'Mine', '1,2', '1,4');
    await shows(page, '.verdict', 'Needs a guess');
    await paint(page, 'Open', '6,8');
    await shows(page, '.verdict', 'Solvable');
    await fill(page, 'won-text', 'The password is plum.');
    const post = await publish(pages, page);
    await winByMouse(post.locator('mine-field'));
    await post.getByText('The password is plum.', { exact: true }).waitFor();
  });

  it('a Klondike puzzle, laid out card by card', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Klondike');
    await press(page, 'Clear the table');
    await page.locator('.scene klondike-diagram [part~=t7]').waitFor();
    await press(page, 'Column 2');
    for (const name of [
      'King of clubs',
      'King of spades',
      'Jack of hearts',
      'Queen of hearts',
      'Column 3',
      'King of hearts',
    ])
      await press(page, name);
    await shows(page, '.verdict', 'Unfinished');
    await shows(page, '.dock .fault', 'Level 1 needs 47 more cards.');
    await page.locator('.scene klondike-diagram [part~=card]').nth(4).waitFor();
    assert.equal(await page.getByText('Missing').count(), 0);
    await press(page, 'Rest to foundations');
    await shows(page, '.verdict', 'Not solvable');
    await press(page, 'Waste');
    await press(page, 'Queen of hearts, on the table');
    assert.equal(await layout(page), 't2: (KC KS) JH; t3: KH; waste: QH; foundations: QC KD QS TH');
    await shows(page, '.verdict .good', 'Solvable');
    await winByMouse((await publish(pages, page)).locator('klondike-table'));
  });

  it('a diagram of each game, with rings, labels and a move', async () => {
    const page = await openBuilder(pages, 'A diagram', 'Minesweeper');
    const publishes = async (pattern) => {
      const post = await publish(pages, page);
      await post.getByRole('img').waitFor();
      assert.match(await snippet(page), pattern);
      assert.deepEqual(await heard(post, 'error'), []);
    };
    await paint(page, 'Flag', '1,2');
    await paint(page, 'Ring', '1,2', '2,2');
    await paint(page, 'Label', '1,1');
    await paint(page, 'Move', '1,5');
    await publishes(/highlight="1,4 2,2" labels="1,3=A 1,1=B" move="open 1,5" layout="#F###\//);

    await radio(page, 'Which game', 'Klondike');
    await radio(page, 'Tool', 'Arrow');
    await page.locator('.felt').getByRole('button', { name: 'King of hearts' }).click();
    await press(page, 'Column 5');
    await publishes(/move="t3-t5" layout=".*t3: KH; t5:"/);

    await radio(page, 'Which game', 'Bubbles');
    await paint(page, 'Stone', '1,1');
    await page.getByLabel('Angle of the shot').press('ArrowLeft');
    await publishes(/move="shoot -0.5" layout="=02244/);

    await radio(page, 'Where you publish', 'Iframe');
    const frame = (await publish(pages, page)).locator('iframe');
    const picture = await frame.contentFrame().getByRole('img').boundingBox();
    const spare = (await frame.boundingBox()).height - picture.height;
    assert.ok(spare >= 0 && spare < 8, `The frame is ${spare} px taller than the diagram.`);
  });

  it('a replay, played in the preview across a reload, with notes', async () => {
    const page = await openBuilder(pages, 'A replay', 'Klondike');
    const game = preview(page);
    await drawn(game);
    await page.getByLabel('Your note on the start').fill('A slow deal | 2: wait');
    await playByMouse(game, 'draw');
    await page.getByLabel('Your note on move 1').waitFor();
    await page.reload();
    await page.getByLabel('Your note on move 1').waitFor();
    await playByMouse(game, 'draw');
    await page.getByLabel('Your note on move 2').waitFor();
    const played = await game.evaluate(({ state }) => state);
    await press(page, 'Watch the replay');
    await game.locator('[part~=forward]').click();
    await page.getByLabel('Your note on move 1').fill('Nothing <b>fits</b>');

    const replay = (await publish(pages, page)).locator('klondike-table');
    await shows(replay, '[part=note]:visible', 'A slow deal ¦ 2: wait');
    await replay.locator('[part~=forward]').click();
    await shows(replay, '[part=note]:visible', 'Nothing <b>fits</b>');
    await replay.locator('[part~=forward]').click();
    await drawn(replay);
    assert.deepEqual(await replay.evaluate(({ state }) => state), played);
  });

  it('a puzzle, turned into a diagram with the rings and labels that it shows', async () => {
    for (const [game, last, move] of [
      ['Minesweeper', '6,8', 'open 1,4'],
      ['Bubbles', '6,7', 'shoot 0'],
    ]) {
      const page = await openBuilder(pages, 'A puzzle', game);
      await paint(page, 'Ring', '1,2');
      await paint(page, 'Label', last);
      await drawn(page.locator('.scene > [labels]'));
      await press(page, 'Turn into a diagram');
      assert.match(await snippet(page), new RegExp(`diagram highlight="1,2" labels="${last}=A"`));
      await publish(pages, page);
      await radio(page, 'What you want', 'A puzzle');
      await playByMouse(preview(page), move);
      await press(page, 'Turn into a diagram');
      assert.doesNotMatch(await snippet(page), /highlight|labels/);
    }
  });

  it('a game in the preview, turned into a replay and then a diagram', async () => {
    const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
    await drawn(preview(page));
    await playByMouse(preview(page), 'open 1,4');
    await press(page, 'Turn into a replay');
    await preview(page).locator('[part~=forward]').click();
    await page.getByLabel('Your note on move 1').waitFor();
    await press(page, 'Turn into a diagram');
    assert.match(await snippet(page), /<mine-diagram layout="01#2####\//);
  });
});
