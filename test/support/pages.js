// For tests that open whole pages, with the built bundles, in Chromium.

import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { CHROME_FLAGS, findChrome } from './browsers.js';
import { DRIVERS } from './drivers.js';
import { winByHints } from './playing.js';
import { htmlPage, startSite } from './site.js';

export const SCRIPT = '<script src="/pastimes.js" defer></script>';
export const LOADER = '<script src="/auto/pastimes.js"></script>';
export const STRICT = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html",
};
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** For long games and for tests that are not about motion, since each move waits out its animation. */
export const STILL = { reducedMotion: 'reduce' };

export const launch = (flags = []) =>
  chromium.launch({ executablePath: findChrome(), args: [...CHROME_FLAGS, ...flags] });

function recordEvents() {
  window.heard = [];
  for (const type of ['ready', 'start', 'move', 'win', 'lose', 'error']) {
    document.addEventListener(`game-${type}`, (event) =>
      window.heard.push({ type, ...event.detail }),
    );
  }
  document.addEventListener('securitypolicyviolation', ({ violatedDirective }) => {
    throw new Error(`The page's policy was violated: ${violatedDirective}`);
  });
}

/**
 * Gives a file's tests a browser and two sites. Any uncaught error or policy violation in a page
 * fails the test that opened it.
 */
export function usePages(flags) {
  const contexts = [];
  const faults = [];
  let count = 0;
  const pages = {
    async visit(address, { init, ...options } = {}) {
      const context = await pages.browser.newContext({
        viewport: { width: 1000, height: 900 },
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
      context.on('weberror', (fault) => faults.push(fault.error().stack));
      await context.addInitScript(recordEvents);
      if (init) await context.addInitScript(init);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    },
    open(body, { headers, root, ...options } = {}) {
      const address = pages.site.put(`/post-${++count}.html`, htmlPage(body, root), headers);
      return pages.visit(address, options);
    },
  };

  before(async () => {
    [pages.browser, pages.site, pages.otherSite] = await Promise.all([
      launch(flags),
      startSite(),
      startSite(),
    ]);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    pages.site.close();
    pages.otherSite.close();
    await pages.browser.close();
  });
  return pages;
}

/** The details of the events of one type that `document` has heard. */
export const heard = (page, type) =>
  page.evaluate((type) => window.heard.filter((event) => event.type === type), type);

/** Waits for a game to be drawn, and gives its status. */
export const drawn = (game) =>
  game.evaluate(async (element) => {
    // The loader fetches a game when it nears the window.
    if (!element.matches(':defined')) element.scrollIntoView({ block: 'nearest' });
    await customElements.whenDefined(element.localName);
    await element.updateComplete;
    await new Promise(requestAnimationFrame);
    return element.status;
  });

/** Focuses the board's tab stop. A hint may move that stop, so it is found and focused in one step. */
export async function focusBoard(game) {
  const isFocused = await game.locator('[part~=board]').evaluate((board) => {
    (board.querySelector('[tabindex="0"]') ?? board).focus();
    return board.matches(':focus-within');
  });
  assert.ok(isFocused, 'The board took no focus.');
}

/** Presses a button that copies, and gives what reaches the clipboard. */
export async function copyBy(button) {
  const page = button.page();
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button.click();
  for (let tries = 0; tries < 600; tries++) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text) return text;
    await sleep(50);
  }
  assert.fail('Nothing was copied.');
}

/** Waits until the board shows what the engine holds. */
export async function assertAgrees(game, tag) {
  const { disagreement } = DRIVERS[tag ?? (await game.evaluate(({ localName }) => localName))];
  let fault;
  for (let frames = 0; frames < 600 && fault !== null; frames++) {
    await drawn(game);
    fault = await game.evaluate(disagreement);
  }
  assert.equal(fault, null);
}

/** Makes a move with the real mouse. `offset` is where the game's frame lies in the page. */
export async function playByMouse(locator, move, offset = { x: 0, y: 0 }) {
  // A locator would look for its element anew at every step.
  const game = await locator.elementHandle();
  await game.scrollIntoViewIfNeeded();
  const [tag, before] = await game.evaluate(async (element) => {
    // A press so soon after a button's, and in its place, would pass for half a double click.
    while (element.shadowRoot.querySelector('.shield')) await new Promise(requestAnimationFrame);
    return [element.localName, JSON.stringify(element.state)];
  });
  await assertAgrees(game, tag);
  const { click, button, from, to } = await game.evaluate(DRIVERS[tag].gestureFor, move);
  const { mouse } = locator.page();
  const at = ([x, y]) => [x + offset.x, y + offset.y];
  await mouse.move(...at(click ?? from));
  await mouse.down({ button });
  if (to) await mouse.move(...at(to), { steps: 2 });
  await mouse.up({ button });
  await drawn(game);
  const now = await game.evaluate((element) => JSON.stringify(element.state));
  assert.notEqual(now, before, `The gesture for ${move} made no move.`);
  await game.dispose();
}

const solutions = new Map();

/** Wins the game that `seed="a"` deals: the last moves by mouse, any before them by `play`. */
export async function winSeeded(game, byMouse = 2, offset) {
  await drawn(game);
  const tag = await game.evaluate(({ localName }) => localName);
  if (!solutions.has(tag)) solutions.set(tag, (await winByHints(tag, { seed: 'a' })).moves);
  const moves = solutions.get(tag);
  await game.evaluate(
    (element, moves) => Promise.all(moves.map((move) => element.play(move))),
    moves.slice(0, -byMouse),
  );
  for (const move of moves.slice(-byMouse)) await playByMouse(game, move, offset);
  assert.equal(await drawn(game), 'won');
}

/** Wins whatever is dealt by making its hints' moves with the mouse. */
export async function winByMouse(game, offset) {
  while ((await drawn(game)) !== 'won') {
    const { move } = await game.evaluate((element) => element.hint());
    await playByMouse(game, move, offset);
  }
}

/** Opens the menu with its rarer settings, and presses a button there if one is named. */
export async function inMenu(scope, name) {
  await scope.locator('[part~=menu]').click();
  await scope.locator('[part~=more]').click();
  if (name) await scope.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}
