import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { createGame, dealKey, mines } from '../../src/engine/index.ts';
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
import { winByHints } from '../support/playing.js';
import { PUZZLE, SOLUTION } from '../support/puzzles.js';
import { puzzleWon } from '../support/records.js';
import { freePort, ROOT } from '../support/site.js';

const pages = usePages();
const folder = mkdtempSync(join(tmpdir(), 'pastimes-'));
const port = await freePort();
const address = `http://127.0.0.1:${port}/scores`;

async function startServer() {
  const options = { cwd: folder, env: { ...process.env, PORT: port } };
  const child = spawn(process.execPath, [join(ROOT, 'docs/scores-server.js')], options);
  await once(child.stdout, 'data');
  return child;
}
let server = await startServer();
after(() => {
  server.kill();
  rmSync(folder, { recursive: true });
});

const rowsOf = (page) => page.locator('pastimes-scores [part~=row]');
async function send(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Send' }).click();
}

describe('the server of the docs', () => {
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  const post = async (body) =>
    (await fetch(address, { method: 'POST', body: JSON.stringify(body) })).status;
  const namesOn = async (record) => {
    const { entries } = await (
      await fetch(`${address}?game=mine-field&deal=${dealKey(record)}&offset=0`)
    ).json();
    return entries.map(({ name }) => name);
  };

  it('files each win once, under its own day, with the help that its record shows', async () => {
    const { game, moves } = await winByHints('mine-field', { seed: daysAgo(0) });
    const slow = await createGame(mines, { seed: daysAgo(0) });
    const unplayed = slow.save();
    for (const [i, move] of moves.entries()) await slow.play(move, { at: i * 60_000 });
    const [yesterday, older] = await Promise.all(
      [1, 3].map(async (days) =>
        (await winByHints('mine-field', { seed: daysAgo(days) })).game.save(),
      ),
    );
    const claim = { game: 'mine-field', deal: dealKey(game.save()), seconds: 1, assisted: false };
    for (const [name, record, status] of [
      ['Helped', game.save(), 201],
      ['Slow', slow.save(), 201],
      ['Copy', `${slow.save()} `, 409],
      ['Yesterday', yesterday, 201],
      ['Older', older, 400],
      ['Unplayed', unplayed, 422],
      ['Nothing', null, 400],
      [' ', yesterday, 400],
      ['Long', 'a'.repeat(70_000), 413],
    ]) {
      assert.equal(await post({ ...claim, name, record }), status, name);
    }
    assert.deepEqual(await namesOn(game.save()), ['Slow', 'Helped']);
    assert.deepEqual(await namesOn(yesterday), ['Yesterday']);
  });

  it('gets a win that was kept while it was down, through New and a reload', async () => {
    const page = await pages.open(
      `${LOADER}<mine-field seed="daily" persist scores="${address}"></mine-field><pastimes-scores></pastimes-scores>`,
      STILL,
    );
    const game = page.locator('mine-field');
    await rowsOf(page).first().waitFor();
    await winByMouse(game);
    server.kill();
    await once(server, 'exit');
    await send(page, '<b>Ann</b>');
    await game.locator('[part~=entry]', { hasText: 'could not be sent' }).waitFor();
    await game.getByRole('button', { name: 'New' }).click();
    await page.reload();
    await page.getByText('The leaderboard could not be loaded.').waitFor();

    server = await startServer();
    await page.getByRole('button', { name: 'Send' }).click();
    await game.locator('form').waitFor({ state: 'detached' });
    const today = (await createGame(mines, { seed: daysAgo(0) })).save();
    assert.ok((await namesOn(today)).includes('<b>Ann</b>'));
  });
});

describe('a game with scores', () => {
  /** The page's server gives these entries, and whatever is sent to it. */
  async function open(attributes, entries = [], refusal) {
    const page = await pages.visit('about:blank', {
      ...PHONE,
      ...STILL,
      hasTouch: false,
      isMobile: false,
    });
    const sent = [];
    await page.route('**/scores*', (route) => {
      if (route.request().method() === 'GET')
        return route.fulfill({ json: { entries: [...entries, ...sent], more: false } });
      if (refusal) return route.fulfill({ status: 403, json: { message: refusal } });
      sent.push(route.request().postDataJSON());
      return route.fulfill({ status: 201 });
    });
    const body = `<pastimes-scores for="it"></pastimes-scores><mine-field id="it" scores="/scores" ${attributes}></mine-field>`;
    await page.goto(
      pages.site.put('/scored.html', `<!doctype html><meta charset="utf-8">${LOADER}${body}`),
    );
    const game = page.locator('mine-field');
    await drawn(game);
    const win = async () => {
      for (const move of SOLUTION) await playByMouse(game, move);
    };
    return { page, game, sent, win };
  }

  it('sends nothing until the button is pressed, and then shows the reader’s place', async () => {
    const entries = [
      { name: '<i>Bo</i>', record: await puzzleWon(0.01) },
      { name: 'Forger', record: await puzzleWon(1, { moves: SOLUTION.slice(1) }) },
      { name: 'Cy', record: await puzzleWon(2, { hints: 1 }) },
    ];
    const { page, game, sent, win } = await open(`layout="${PUZZLE}"`, entries);
    await win();
    // A look back at the win takes nothing from it.
    await game.getByRole('button', { name: 'Review' }).click();
    await game.getByRole('button', { name: 'Close' }).click();
    await page.getByLabel('Your name').pressSequentially('Hannah Ruiz');
    assert.deepEqual(sent, []);
    await page.getByRole('button', { name: 'Send' }).dblclick();
    await page.locator('[part~=own]').waitFor();
    const [{ record, seconds }] = await heard(page, 'win');
    assert.deepEqual(sent, [
      {
        game: 'mine-field',
        deal: dealKey(record),
        name: 'Hannah Ruiz',
        seconds,
        assisted: false,
        record,
      },
    ]);
    assert.deepEqual(await rowsOf(page).locator('bdi').allTextContents(), [
      '<i>Bo</i>',
      'Hannah Ruiz',
      'Cy',
    ]);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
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
      [],
      'No <more>.',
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
