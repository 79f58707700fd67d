import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { solve } from '../../demo/sudoku/logic.js';
import { copyBy, drawn, heard, LOADER, PHONE, STILL, usePages } from '../support/pages.js';
import { ROOT } from '../support/site.js';

const pages = usePages();
const KIT = '<script type="importmap">{ "imports": { "pastimes/kit": "/auto/kit.js" } }</script>';
const SUDOKU = `${KIT}<script type="module" src="/demo/sudoku/index.js"></script>`;
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const stateOf = (game) => game.evaluate(({ state }) => state);
const button = (game, name) => game.getByRole('button', { name, exact: true });

/** Fills in all but the last few empty cells by `play`, and gives those with their digits. */
async function fillAllBut(game, count) {
  const { givens, digits } = await stateOf(game);
  const left = [...solve(givens).entries()].filter(([cell]) => !digits[cell]);
  const moves = left
    .slice(0, -count)
    .map(([cell, digit]) => `put ${digit} ${Math.floor(cell / 9) + 1},${(cell % 9) + 1}`);
  await game.evaluate((element, all) => Promise.all(all.map((move) => element.play(move))), moves);
  return left.slice(-count);
}

it("the demo's daily Sudoku is won by touch across a reload, listed and shared", async () => {
  const page = await pages.visit(`${pages.site.origin}/demo/sudoku.html`, {
    ...PHONE,
    ...STILL,
    ...CLIPBOARD,
  });
  const game = page.locator('sudoku-grid').first();
  const cells = game.getByRole('gridcell');
  await drawn(game);
  const last = await fillAllBut(game, 3);
  await cells.nth(last[0][0]).tap();
  for (const name of ['Pencil', '7', '2']) await button(game, name).tap();
  await game.getByRole('gridcell', { name: /pencil marks 2 7$/ }).waitFor();

  const before = await stateOf(game);
  await page.reload();
  await drawn(game);
  assert.deepEqual(await stateOf(game), before);
  for (const [cell, digit] of last) {
    await cells.nth(cell).tap();
    await button(game, String(digit)).tap();
  }
  assert.equal(await drawn(game), 'won');
  await page
    .locator('pastimes-today')
    .getByRole('button', { name: /Sudoku.*Won/ })
    .waitFor();
  assert.match(
    await copyBy(button(game, 'Share')),
    /^Sudoku.*\n🏆.*1 day in a row[^]*sudoku\.html/,
  );
});

it('the demo keeps the room that its Sudoku takes', async () => {
  for (const options of [PHONE, { ...PHONE, viewport: { width: 740, height: 360 } }, {}]) {
    const page = await pages.visit('about:blank', options);
    const held = new Promise((hold) => page.route('**/sudoku/index.js', hold));
    await page.goto(`${pages.site.origin}/demo/sudoku.html`, { waitUntil: 'commit' });
    const game = page.locator('sudoku-grid').first();
    await game.waitFor();
    const kept = (await game.boundingBox()).height;
    await (await held).continue();
    await drawn(game);
    const taken = (await game.boundingBox()).height;
    assert.ok(Math.abs(kept - taken) < 1, `${kept} px were kept, and ${taken} px taken.`);
  }
});

it('Sudoku is won by keys at a grade from the menu, with a clash spoken and a hint on it, and its link is a challenge', async () => {
  const page = await pages.open(`${SUDOKU}<sudoku-grid></sudoku-grid>`, { ...STILL, ...CLIPBOARD });
  const game = page.locator('sudoku-grid');
  await drawn(game);
  await button(game, 'Menu').click();
  await game.getByRole('combobox', { name: 'Grade' }).selectOption('medium');
  await game.locator('.counter', { hasText: 'Medium' }).waitFor({ state: 'attached' });
  await page.keyboard.press('Escape');
  const last = await fillAllBut(game, 2);
  await game.locator('[role=gridcell][tabindex="0"]').focus();
  const press = async (key, times = 1) => {
    for (let left = times; left > 0; left--) await page.keyboard.press(key);
  };
  const goTo = async (cell) => {
    await press('Home');
    await press('ArrowUp', 8);
    await press('ArrowDown', Math.floor(cell / 9));
    await press('ArrowRight', cell % 9);
  };
  await goTo(last[0][0]);
  await press(String((last[0][1] % 9) + 1));
  await game
    .getByRole('status')
    .getByText(/column \d: \d, clashes/)
    .waitFor();
  assert.match(await game.locator('[role=gridcell]:focus').getAttribute('aria-label'), /clashes/);
  await press('h');
  await game
    .locator('[part=note]')
    .getByText(/is wrong/)
    .waitFor();
  for (const [cell, digit] of last) {
    await goTo(cell);
    await press(String(digit));
  }
  assert.equal(await drawn(game), 'won');

  const [link] = /http\S+#pastimes\S+/.exec(await copyBy(button(game, 'Share')));
  const friend = (await pages.visit(link)).locator('sudoku-grid');
  await drawn(friend);
  assert.deepEqual((await stateOf(friend)).digits, (await stateOf(game)).givens);
  await button(game, 'Review').click();
  await game
    .locator('.notes')
    .getByText(/Move \d+ put in a wrong digit/)
    .first()
    .waitFor();
});

it("the manual's example is won by following its hints with the mouse", async () => {
  const [, example] = /```html\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/kit.md'), 'utf8'));
  assert.ok(example.split('\n').length < 60);
  const game = (await pages.open(example, STILL)).locator('lamp-row');
  for (let left = 20; (await drawn(game)) !== 'won'; left--) {
    assert.ok(left > 0, 'The hints go round in circles.');
    await button(game, 'Hint').click();
    await game.locator('.hinted').click();
  }
});

/** Runs in the page. Defines a game of three presses, with a change, and gives any error's message. */
async function definePresses(change) {
  const { css, defineGame, html } = await import('pastimes/kit');
  const rules = {
    name: 'three-presses',
    deal: () => '3',
    start: Number,
    apply: (left) => left - 1,
    outcome: (left) => (left ? null : 'won'),
  };
  const styles = css`
    button {
      letter-spacing: 7px;
    }
  `;
  // Each press replaces the button, which has a class that the frame uses too.
  const render = ({ position, play }) =>
    position % 2
      ? html`<button class="unseen" part="key" @click=${() => play('a')}>Odd</button><input />`
      : html`<button @click=${() => play('a')}>Even</button>`;
  try {
    defineGame({ rules, title: 'Presses', styles, render, ...change });
  } catch ({ message }) {
    return message;
  }
}

it('a mistake in a definition names its member', async () => {
  const page = await pages.open(KIT);
  for (const [change, message] of [
    [{ title: 7 }, /^three-presses: title must be of type string/],
    [{ rendre: 1 }, /rendre is not known/],
    [{ render: undefined }, /render or View must be given/],
    [{ shape: { width: 300 } }, /shape must have a width and a ratio/],
    [{ measure: 'points' }, /measure must be/],
    [{ rules: { name: 'no-deal' } }, /no-deal: rules.deal must be/],
  ])
    assert.match(await page.evaluate(definePresses, change), message);
});

it("a board's styles and keys stay apart from the frame's, and it keeps the focus", async () => {
  const page = await pages.open(
    `${KIT}<style>::part(key) { order: 5 }</style><three-presses></three-presses>`,
  );
  await page.evaluate(definePresses);
  const game = page.locator('three-presses');
  await drawn(game);
  const styleOf = (name) =>
    button(game, name).evaluate((element) => {
      const { letterSpacing, position, order } = getComputedStyle(element);
      return { letterSpacing, position, order };
    });
  assert.deepEqual(await styleOf('Odd'), { letterSpacing: '7px', position: 'static', order: '5' });
  assert.notEqual((await styleOf('Menu')).letterSpacing, '7px');
  await game.getByRole('textbox').pressSequentially('np');
  assert.equal(await game.getByRole('textbox').inputValue(), 'np');
  await button(game, 'Odd').focus();
  for (let left = 3; left > 0; left--) await page.keyboard.press('Space');
  assert.equal(await drawn(game), 'won');
  await page.keyboard.press('Escape');
  await button(game, 'Menu').click();
  await game.getByRole('dialog').waitFor();
  assert.equal(await game.getByText('How to play').count(), 0);
});

it('a game from the kit shares its parts and the list with one of ours', async () => {
  pages.site.requests.length = 0;
  const page = await pages.open(
    `${SUDOKU}${LOADER}<pastimes-today></pastimes-today>
    <sudoku-grid seed="daily" persist></sudoku-grid><mine-field seed="daily" persist></mine-field>`,
  );
  for (const tag of ['sudoku-grid', 'mine-field'])
    assert.equal(await drawn(page.locator(tag)), 'ready');
  await page.locator('pastimes-today').getByText('0 of 2 won').waitFor();
  const parts = pages.site.requests.filter((path) => path.startsWith('/auto/'));
  assert.deepEqual(parts, [...new Set(parts)]);
  const haveOneBase = () => {
    const [one, other] = ['sudoku-grid', 'mine-field'].map((tag) =>
      Object.getPrototypeOf(customElements.get(tag)),
    );
    return one === other;
  };
  assert.ok(await page.evaluate(haveOneBase));
  assert.deepEqual(await heard(page, 'error'), []);
});
