// Whether search blocks the page, with the CPU throttled 4×, by the browser's own report of tasks
// over 50 ms. Six elements deal off the page, where they are not painted, and give hints on it.
// The largest minefield is timed twice: in the engine alone, and with its 10,000 cells on the page.
// The last row loads thirty games, unthrottled, drawing included.

import { inBrowser, SCRIPT } from './browser.js';
import { figure, report } from './report.js';

const SIX_GAMES = [
  '<mine-field seed="a" difficulty="expert" mines="170"></mine-field>',
  '<mine-field seed="a" rows="30" columns="30" mines="320"></mine-field>',
  '<klondike-table seed="a" decks="2"></klondike-table>',
  '<klondike-table seed="c" guarantee="none"></klondike-table>',
  '<bubble-grid seed="a" level="60"></bubble-grid>',
  '<bubble-grid seed="a" rows="30" columns="30"></bubble-grid>',
].join('');
const LARGEST = '<mine-field seed="a" rows="100" columns="100" mines="3600"></mine-field>';
const THIRTY_GAMES = ['mine-field', 'klondike-table', 'bubble-grid']
  .map((tag) => `<${tag} seed="a"></${tag}>`)
  .join('')
  .repeat(10);

async function longTasks([scene, markup]) {
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  const { createGame, mines } = await import('/dist/lib/engine/index.js');
  const holder = document.createElement('div');
  const all = (work) => Promise.all([...holder.children].map(work));
  const fiveTimes = async (work) => {
    for (let round = 1; round <= 5; round++) await work(round);
  };
  function show() {
    document.body.append(holder);
    holder.innerHTML = markup;
    return all((game) => game.updateComplete);
  }
  const scenes = {
    deals: () => fiveTimes(() => all((game) => game.newGame())),
    hints: () => fiveTimes(() => all((game) => game.hint())),
    engine: () =>
      fiveTimes(async (round) => {
        const attributes = { seed: 'a', round, rows: 100, columns: 100, mines: 3600 };
        await (await createGame(mines, attributes)).hint();
      }),
    crowd: show,
  };
  if (scene === 'deals' || scene === 'hints') await show();
  if (scene === 'deals') holder.remove();
  await wait(4000);

  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const start = performance.now();
  await scenes[scene]();
  const ms = performance.now() - start;
  await wait(200);
  return { ms, tasks: tasks.map(({ duration }) => duration) };
}

await inBrowser(async (open) => {
  const rows = [];
  for (const [what, scene, markup, slowdown] of [
    ['Six hard games deal five times, CPU ÷ 4', 'deals', SIX_GAMES, 4],
    ['Six hard games give five hints, CPU ÷ 4', 'hints', SIX_GAMES, 4],
    ['100×100 with 3,600 mines deals and hints five times, CPU ÷ 4', 'engine', '', 4],
    ['The same on the page gives five hints, CPU ÷ 4', 'hints', LARGEST, 4],
    ['Thirty games deal and draw', 'crowd', THIRTY_GAMES, 1],
  ]) {
    const { page } = await open(SCRIPT, slowdown);
    const { ms, tasks } = await page.evaluate(longTasks, [scene, markup]);
    const longest = tasks.length ? `, the longest ${figure(Math.max(...tasks))} ms` : '';
    rows.push([what, `${tasks.length} in ${figure(ms / 1000)} s${longest}`]);
  }
  report('Tasks over 50 ms', rows);
});
