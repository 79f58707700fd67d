// What a post costs through the loader, with a cold cache and the CPU throttled 4×. Round trips
// are the waves of requests after the loader's own: a wave starts when the last has ended. Main-thread
// time is the browser's own total for tasks, the median of five pages.

import { inBrowser } from './browser.js';
import { figure, median, report } from './report.js';

const RUNS = 5;
const TAGS = ['mine-field', 'klondike-table', 'bubble-grid'];
const GAMES = TAGS.map((tag) => `<${tag} loading="eager"></${tag}>`);
const SCENES = {
  'Three games far below': `<div style="height: 5000px"></div>${TAGS.map((tag) => `<${tag}></${tag}>`).join('')}`,
  ...Object.fromEntries(TAGS.map((tag, i) => [`One ${tag}`, GAMES[i]])),
  'Three games': GAMES.join(''),
  'Fifty mine diagrams':
    '<mine-diagram loading="eager" layout="#####/11211"></mine-diagram>'.repeat(50),
};

async function load(markup) {
  const seen = { longtask: [], 'layout-shift': [] };
  for (const type in seen) {
    new PerformanceObserver((list) => seen[type].push(...list.getEntries())).observe({ type });
  }
  const script = Object.assign(document.createElement('script'), { src: '/auto/pastimes.js' });
  await new Promise((done) => (document.head.appendChild(script).onload = done));
  document.body.innerHTML = `${markup}<p>The post goes on.</p>`;
  for (const each of document.querySelectorAll('[loading]')) {
    await customElements.whenDefined(each.localName);
    await each.updateComplete;
  }
  await new Promise((done) => setTimeout(done, 500));
  const [, ...parts] = performance
    .getEntriesByType('resource')
    .filter(({ name }) => name.includes('/auto/'));
  let [trips, end] = [0, 0];
  for (const { startTime, responseEnd } of parts) {
    if (startTime >= end) trips++;
    end = Math.max(end, responseEnd);
  }
  const shift = seen['layout-shift'].reduce((sum, { value }) => sum + value, 0);
  return { trips, shift, longTasks: seen.longtask.length };
}

await inBrowser(async (open) => {
  const rows = [];
  for (const [what, markup] of Object.entries(SCENES)) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const { page, devtools } = await open('', 4);
      const busy = async () =>
        (await devtools.send('Performance.getMetrics')).metrics.find(
          ({ name }) => name === 'TaskDuration',
        ).value;
      const before = await busy();
      const found = await page.evaluate(load, markup);
      runs.push({ ...found, ms: 1000 * ((await busy()) - before) });
    }
    const usual = (name) => figure(median(runs.map((run) => run[name])));
    rows.push([
      what,
      `${usual('ms')} ms, ${usual('trips')} round trips, ${usual('longTasks')} long tasks, shift ${usual('shift')}`,
    ]);
  }
  report('Through the loader, CPU ÷ 4', rows);
});
