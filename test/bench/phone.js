// What a post costs on a slow phone, beside minesweeper-for-web (9×9, minified) in the same run.
//
// Each run is a new browser context with a cold cache: 390×844, the CPU throttled 4×, 1.6 Mbit/s and
// 150 ms a round trip, gzip over HTTP/1.1. Time runs from asking for the post to the end of the first
// frame with a whole board. Main thread is the browser's total for tasks until a second later. Bytes
// are those of all scripts. A wave of requests starts when the last has ended. The posts take turns,
// and each figure is a median. BESIDE names another build's dist/ to measure as well, RUNS sets the
// number of runs, and ONLY picks posts by a pattern for their name.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { transformSync } from 'esbuild';
import { launch } from '../support/pages.js';
import { htmlPage } from '../support/site.js';
import { figure, median, report } from './report.js';

const { RUNS = 9, BESIDE, ONLY = '' } = process.env;
const FOLDERS = { now: 'dist', ...(BESIDE && { beside: BESIDE }) };
const PEER = transformSync(
  readFileSync('node_modules/minesweeper-for-web/dist/custom-element.js', 'utf8'),
  {
    minify: true,
    format: 'iife',
  },
).code;

const DAILY = readFileSync('README.md', 'utf8').match(/^<mine-field.*/m)[0];
const GAMES = {
  Minesweeper: '<mine-field></mine-field>',
  'The README’s daily minefield': DAILY,
  Klondike: '<klondike-table></klondike-table>',
  Bubbles: '<bubble-grid></bubble-grid>',
  'Daily graded Klondike with persist':
    '<klondike-table seed="daily" difficulty="medium" persist></klondike-table>',
};
const loader = (folder) => `<script src="/${folder}/auto/pastimes.js"></script>`;
const snippet = (markup) => (folder) =>
  `${loader(folder)}<script src="/${folder}/auto/${markup.match(/[\w-]+/)}.js" async></script>${markup}`;
const MARKUP = {
  ...Object.fromEntries(Object.entries(GAMES).map(([name, markup]) => [name, snippet(markup)])),
  'Minesweeper by the loader alone': (folder) => loader(folder) + GAMES.Minesweeper,
  'Fifty mine diagrams': (folder) =>
    loader(folder) + '<mine-diagram layout="#####/11211"></mine-diagram>'.repeat(50),
};

const POSTS = [
  [
    'The peer',
    '<script src="/peer.js"></script><minesweeper-game rows="9" columns="9" bombs="10"></minesweeper-game>',
  ],
  ...Object.entries(MARKUP).flatMap(([name, markupIn]) =>
    Object.keys(FOLDERS).map((folder) => [
      folder === 'now' ? name : `${name} (beside)`,
      markupIn(folder),
    ]),
  ),
].filter(([name], index) => !index || new RegExp(ONLY).test(name));

const zipped = {};
function bodyOf(path) {
  const [, folder, ...rest] = path.split('/');
  if (folder === 'peer.js') return PEER;
  if (folder in FOLDERS) return readFileSync([FOLDERS[folder], ...rest].join('/'));
  return htmlPage(
    `<link rel="icon" href="data:,"><h1>A post</h1>${POSTS[folder]?.[1] ?? ''}<p>It goes on.</p>`,
  );
}
const server = createServer(({ url }, response) => {
  const type = url.endsWith('.js') ? 'text/javascript' : 'text/html';
  response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' });
  response.end((zipped[url] ??= gzipSync(bodyOf(url), { level: 9 })));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;

/** Runs in the page before all else. */
function watch() {
  const seen = { longtask: [], 'layout-shift': [] };
  for (const type in seen) {
    new PerformanceObserver((list) => seen[type].push(...list.getEntries())).observe({ type });
  }
  const tags = ['minesweeper-game', 'mine-field', 'klondike-table', 'bubble-grid', 'mine-diagram'];
  const parsed = new Promise((done) => addEventListener('DOMContentLoaded', done));
  window.measured = Promise.any(tags.map((tag) => customElements.whenDefined(tag))).then(
    async () => {
      await parsed;
      const game = document.querySelector(tags.join());
      await game.updateComplete;
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const time = performance.now();
      if (!game.shadowRoot.querySelector('[data-row], [data-pile], [role=img]'))
        throw new Error('No board.');
      await new Promise((done) => setTimeout(done, 1000));
      const scripts = performance.getEntriesByType('resource');
      let [waves, end] = [0, 0];
      for (const { startTime, responseEnd } of scripts) {
        if (startTime >= end) waves++;
        end = Math.max(end, responseEnd);
      }
      return {
        time,
        waves,
        bytes: scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
        tasks: seen.longtask.length,
        longest: Math.max(0, ...seen.longtask.map(({ duration }) => duration)),
        shift: seen['layout-shift'].reduce((sum, { value }) => sum + value, 0),
      };
    },
  );
}

async function measure(browser, index) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
  });
  await page.addInitScript(watch);
  await page.goto(`${origin}/blank`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await devtools.send('Network.enable');
  const speed = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 200_000 };
  await devtools.send('Network.emulateNetworkConditions', { offline: false, ...speed });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(`${origin}/${index}`, { waitUntil: 'commit' });
  const { result } = await devtools.send('Runtime.evaluate', {
    expression: 'measured',
    awaitPromise: true,
    returnByValue: true,
  });
  const { metrics } = await devtools.send('Performance.getMetrics');
  await page.close();
  return {
    ...result.value,
    busy: 1000 * metrics.find(({ name }) => name === 'TaskDuration').value,
  };
}

const browser = await launch();
const runs = POSTS.map(() => []);
for (let run = 0; run < RUNS; run++) {
  for (const index of POSTS.keys()) runs[index].push(await measure(browser, index));
}
await browser.close();
server.close();

const usual = (index, name) => median(runs[index].map((run) => run[name]));
const beside = (index, name) =>
  `${(usual(index, name) / usual(0, name)).toFixed(2)} (${figure(usual(index, name))} ms)`;
report(
  'On a slow phone',
  POSTS.map(([name], index) => [
    name,
    [
      `time ${beside(index, 'time')}`,
      `main thread ${beside(index, 'busy')}`,
      `${figure(usual(index, 'bytes') / 1000)} kB`,
      `${usual(index, 'waves')} waves`,
      `${usual(index, 'tasks')} long tasks, the longest ${figure(usual(index, 'longest'))} ms`,
      `shift ${figure(usual(index, 'shift'))}`,
    ].join('; '),
  ]),
);
