// Chromium, Firefox and WebKit behind one small interface. WebKit, which no other runner of ours
// can drive, also makes mouse gestures.

import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { CHROME_FLAGS, findChrome, findFirefox, onPath } from './browsers.js';
import { freePort } from './site.js';

async function byPuppeteer(options) {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  return {
    visit: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

const findMiniBrowser = () =>
  process.env.MINIBROWSER_PATH ??
  readdirSync('/usr/lib')
    .flatMap((folder) =>
      ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`),
    )
    .find((path) => existsSync(path));

/** WebKitGTK by plain WebDriver. It needs a display, such as that of `xvfb-run`. */
async function webkit() {
  const program = onPath('WebKitWebDriver');
  if (!program)
    throw new Error("WebKitWebDriver is not on PATH. Debian's is in webkit2gtk-driver.");
  const port = await freePort();
  const driver = spawn(program, [`--port=${port}`], { stdio: 'ignore' });
  let base = `http://127.0.0.1:${port}`;

  async function send(path, body, method = 'POST') {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    for (let tries = 0; tries < 100 && !(await fetch(`${base}/status`).catch(() => null)); tries++)
      await sleep(100);
    const alwaysMatch = {
      'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] },
      timeouts: { script: 300_000 },
    };
    base += `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
    await send('/window/rect', { width: 1000, height: 900 });
  } catch (error) {
    driver.kill();
    throw error;
  }

  const moveTo = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    visit: (url) => send('/url', { url }),
    evaluate: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    gesture({ click, button, from, to }) {
      const pressed = { button: button === 'right' ? 2 : 0 };
      const way = to ? [moveTo([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]), moveTo(to)] : [];
      const actions = [
        moveTo(click ?? from),
        { type: 'pointerDown', ...pressed },
        ...way,
        { type: 'pointerUp', ...pressed },
      ];
      return send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    close: () => send('', undefined, 'DELETE').finally(() => driver.kill()),
  };
}

export const BROWSERS = {
  Chromium: () => byPuppeteer({ executablePath: findChrome(), args: CHROME_FLAGS }),
  Firefox: () => byPuppeteer({ browser: 'firefox', executablePath: findFirefox() }),
  WebKit: webkit,
};
