import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { dealKey } from '../../src/engine/index.ts';
import {
  drawn,
  heard,
  LOADER,
  PHONE,
  playByMouse,
  STILL,
  usePages,
  winByMouse,
} from '../support/pages.js';
import { newBoard } from '../support/protocol.js';
import { PUZZLE, SOLUTION } from '../support/puzzles.js';
import { askAdmin, PASSWORD, startNode } from '../support/servers.js';

const pages = usePages();
const rowsOf = (page) => page.locator('pastimes-scores [part~=row]');
const entryOf = (page, hasText) => page.locator('[part~=entry]', { hasText });

async function send(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Send' }).click();
}

/** At a person's pace, since a faster win would wait for an editor. */
async function winPuzzle(game) {
  for (const move of SOLUTION) {
    await playByMouse(game, move);
    await game.page().waitForTimeout(50);
  }
}

describe('a static page with our server on another origin', () => {
  let server;
  after(() => server.stop());

  async function open(attributes, layout = PUZZLE) {
    server ??= await startNode({ site: pages.site.origin });
    const { origin } = server;
    const page = await pages.open(
      `<script src="${origin}/pastimes/pastimes.js"></script>
      <mine-field layout="${layout}" scores="${origin}/scores" ${attributes}></mine-field>
      <pastimes-scores></pastimes-scores>`,
      STILL,
    );
    await drawn(page.locator('mine-field'));
    return { page, game: page.locator('mine-field'), board: newBoard(`${origin}/scores`, layout) };
  }

  it('tells a winner their place, lets them enter the draw later, and draws them', async () => {
    const { page, game, board } = await open('contest="I accept." contest-closes="2999-1-1"');
    for (let count = 0; count < 20; count++)
      await board.send(count < 12 ? 0.05 : 500, { name: '<i>Bo' });
    await winPuzzle(game);
    await send(page, 'Ann');
    await entryOf(page, 'You are number 13 of 21. You beat 40% of the other readers.').waitFor();
    await page.locator('[part~=own]').waitFor();
    assert.deepEqual(await rowsOf(page).locator('bdi').allTextContents(), [
      ...Array(10).fill('<i>Bo'),
      'Ann',
    ]);

    await page.reload();
    await page.getByRole('button', { name: 'Enter the prize draw' }).click();
    await page.getByLabel('E-mail').fill('ann@example.com');
    await page.getByLabel('I accept.').check();
    await send(page, 'Annie');
    await entryOf(page, 'you are in the draw. You are number 13 of 21.').waitFor();
    await page.locator('[part~=own]', { hasText: 'Annie' }).waitFor();

    const httpCredentials = { username: 'editor', password: PASSWORD };
    const admin = await pages.visit(`${server.origin}/admin/contests`, {
      ...PHONE,
      httpCredentials,
    });
    await admin.getByRole('link', { name: 'Open the entries (1)' }).tap();
    await admin.getByRole('button', { name: 'Draw a winner' }).tap();
    assert.match(await admin.innerText('.notice'), /Annie · ann@example.com/);
    assert.equal(await admin.evaluate(() => document.documentElement.scrollWidth), 360);

    const late = await open('contest="I accept." contest-closes="2999-1-1"');
    await winPuzzle(late.game);
    await late.page.getByLabel('E-mail').fill('late@example.com');
    await late.page.getByLabel('I accept.').check();
    await send(late.page, 'Late');
    await entryOf(late.page, 'you are not in it').waitFor();
    assert.doesNotMatch(await askAdmin(server, '/contests/1'), /late@/);
  });

  it('ranks a game from the kit, whose rules it is given', async (t) => {
    const more = ['--games', 'demo/sudoku/rules.js'];
    const own = await startNode({ site: pages.site.origin, more });
    t.after(() => own.stop());
    const page = await pages.visit(`${pages.site.origin}/demo/sudoku.html`, STILL);
    const game = page.locator('sudoku-grid').first();
    await drawn(game);
    await game.evaluate(async (element, scores) => {
      element.scores = scores;
      element.after(document.createElement('pastimes-scores'));
      while (element.status !== 'won') {
        await element.play((await element.hint()).move);
        await new Promise((done) => setTimeout(done, 50));
      }
    }, `${own.origin}/scores`);
    await send(page, 'Ann');
    await page.locator('pastimes-scores [part~=own]', { hasText: 'Ann' }).waitFor();
  });

  it('gets a win that was kept while it was down, through a reload', async () => {
    const { page, game, board } = await open('', `${PUZZLE}/ooooo`);
    await winPuzzle(game);
    await server.stop();
    await send(page, '<b>Ann</b>');
    await entryOf(page, 'could not be sent').waitFor();
    server = await startNode({ ...server, site: pages.site.origin });
    await page.reload();
    await page.getByRole('button', { name: 'Send' }).click();
    await page.locator('[part~=own]').waitFor();
    assert.deepEqual(await board.names(), ['<b>Ann</b>']);
  });
});

describe('a game with scores', () => {
  /** The page's server takes whatever is sent to it, or gives this refusal. */
  async function open(attributes, refusal) {
    const page = await pages.visit('about:blank', { viewport: PHONE.viewport, ...STILL });
    const sent = [];
    await page.route('**/scores*', (route) => {
      const entries = sent.map((entry) => ({ ...entry, place: 1 }));
      if (route.request().method() === 'GET') return route.fulfill({ json: { entries } });
      if (refusal) return route.fulfill({ status: 403, json: refusal });
      const { email } = sent[sent.push(route.request().postDataJSON()) - 1];
      return route.fulfill({ status: 201, json: { place: 1, total: 1, inDraw: Boolean(email) } });
    });
    const body = `<pastimes-scores for="it"></pastimes-scores><mine-field id="it" scores="/scores" ${attributes}></mine-field>`;
    await page.goto(
      pages.site.put('/scored.html', `<!doctype html><meta charset="utf-8">${LOADER}${body}`),
    );
    const game = page.locator('mine-field');
    await drawn(game);
    return { page, game, sent, win: () => winPuzzle(game) };
  }

  it('sends nothing until the button is pressed, and keeps its typing from the page’s hotkeys', async () => {
    const { page, game, sent, win } = await open(`layout="${PUZZLE}"`);
    await win();
    // A look back at the win takes nothing from it.
    await game.getByRole('button', { name: 'Review' }).click();
    await game.getByRole('button', { name: 'Close' }).click();
    await page.evaluate(() => {
      for (const type of ['keydown', 'keypress', 'keyup'])
        addEventListener(type, (event) => (event.preventDefault(), (window.hotkey = type)));
    });
    await page.getByLabel('Your name').pressSequentially('Rosa Jones');
    assert.deepEqual([sent, await page.evaluate(() => window.hotkey)], [[], undefined]);
    await page.getByRole('button', { name: 'Send' }).dblclick();
    await page.locator('[part~=own]').waitFor();
    const [{ record, seconds }] = await heard(page, 'win');
    const [{ reader, ...entry }, ...others] = sent;
    assert.match(reader, /^[\da-f]{32}$/);
    assert.deepEqual(
      [entry, ...others],
      [
        {
          game: 'mine-field',
          deal: dealKey(record),
          name: 'Rosa Jones',
          seconds,
          assisted: false,
          record,
        },
      ],
    );
  });

  it('puts the form away when the reader or the server says no, and can bring it back', async () => {
    const { page, win } = await open(`layout="${PUZZLE}"`, { message: 'Never.', canRetry: false });
    await win();
    await page.getByRole('button', { name: 'Not now' }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Send my time' }).click();
    await send(page, 'Ann');
    await entryOf(page, 'Never.').waitFor();
    assert.equal(await page.getByLabel('Your name').count(), 0);
  });

  it('sends an address only with consent', async () => {
    const { page, sent, win } = await open(
      `layout="${PUZZLE}" contest="I agree to the rules." contest-closes="2999-1-1"`,
    );
    await win();
    await page.getByLabel('E-mail').fill('ann@example.com');
    await send(page, 'Ann');
    assert.equal(await page.locator('mine-field input:invalid').getAttribute('type'), 'checkbox');
    await page.getByLabel('I agree to the rules.').check();
    await send(page, 'Ann');
    await page.locator('[part~=entry]', { hasText: 'you are in the draw' }).waitFor();
    assert.deepEqual(
      sent.map(({ email }) => email),
      ['ann@example.com'],
    );
  });

  it('asks for no address after the closing day, and shows a refusal as the server words it', async () => {
    const { page, win } = await open(
      `layout="${PUZZLE}" contest="Yes." contest-closes="2020-01-01"`,
      { message: 'No <more>.', canRetry: true },
    );
    await win();
    await send(page, 'Ann');
    await page.locator('[part~=entry]', { hasText: 'No <more>.' }).waitFor();
    assert.equal(await page.getByLabel('E-mail').count(), 0);
  });

  it('leads back to a contest’s game after New, and keeps a win for it on offer', async () => {
    const { page, game } = await open('seed="a" rows="5" columns="5" mines="3" contest="Yes."');
    await game.getByRole('button', { name: 'New' }).click();
    await game.getByRole('button', { name: 'Back to the prize draw’s game' }).click();
    await page.waitForFunction(() => window.heard.at(-1).round === 1);
    await winByMouse(game);
    await game.getByRole('button', { name: 'Play again' }).click();
    await page.waitForFunction(() => window.heard.at(-1).round === 2);
    await page.getByLabel('E-mail').waitFor();
  });

  it('lets a win into a contest only if it is of the contest’s game, also when that is added later', async () => {
    const { page, game, win } = await open(`layout="${PUZZLE}"`);
    await win();
    const change = (layout) =>
      game.evaluate(
        (element, layout) => Object.assign(element, { layout, contest: 'Yes.' }),
        layout,
      );
    await change(`${PUZZLE}/ooooo`);
    await page.waitForFunction(() => document.querySelector('mine-field').status !== 'won');
    await drawn(game);
    assert.equal(await page.getByLabel('E-mail').count(), 0);
    await change(PUZZLE);
    await page.getByLabel('E-mail').waitFor();
  });

  it('offers nothing for a random deal', async () => {
    const { page, game } = await open('rows="5" columns="5" mines="2"');
    await page.getByText('This game has no leaderboard.').waitFor();
    await playByMouse(game, 'open 3,3');
    await winByMouse(game);
    assert.equal(await page.locator('[part~=entry]').count(), 0);
  });

  it('sends to no other site from the iframe page, whose query anyone can write', async () => {
    const query = new URLSearchParams({
      game: 'mine-field',
      layout: PUZZLE,
      scores: `${pages.otherSite.origin}/scores`,
    });
    const page = await pages.visit(`${pages.site.origin}/embed.html?${query}`, STILL);
    await winByMouse(page.locator('mine-field'));
    assert.equal(await page.locator('[part~=entry], pastimes-scores').count(), 0);
  });
});
