// From script to playable board, beside minesweeper-for-web. Each run is a new page with a cold
// cache. The clock starts when the script's text, already fetched, is put in the page, and stops
// after the first frame that shows every cell. The two take turns, and the median is given. The
// peer ships unminified, so it is minified here, as its user's bundler would.

import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { inBrowser } from './browser.js';
import { figure, median, report } from './report.js';

const RUNS = 15;
const BOARDS = [
  [9, 9, 10],
  [16, 16, 40],
  [16, 30, 99],
  [50, 50, 400],
];
const read = (path) => readFileSync(path, 'utf8');

const CONTENDERS = [
  {
    code: read('dist/mine-field.js'),
    markup: (rows, columns, mines) =>
      `<mine-field rows=${rows} columns=${columns} mines=${mines}></mine-field>`,
  },
  {
    code: transformSync(read('node_modules/minesweeper-for-web/dist/custom-element.js'), {
      minify: true,
      format: 'iife',
    }).code,
    markup: (rows, columns, mines) =>
      `<minesweeper-game rows=${rows} columns=${columns} bombs=${mines}></minesweeper-game>`,
  },
];

async function timeToBoard([code, cells]) {
  const game = document.body.firstElementChild;
  const afterFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await afterFrame();
  const start = performance.now();
  document.head.append(Object.assign(document.createElement('script'), { text: code }));
  do {
    await game.updateComplete;
    await afterFrame();
  } while (game.shadowRoot.querySelectorAll('[data-row][data-column]').length < cells);
  return performance.now() - start;
}

await inBrowser(async (open) => {
  const rows = [];
  for (const board of BOARDS) {
    const times = CONTENDERS.map(() => []);
    for (let run = 0; run < RUNS; run++) {
      for (const [index, { code, markup }] of CONTENDERS.entries()) {
        const { page } = await open(markup(...board));
        times[index].push(await page.evaluate(timeToBoard, [code, board[0] * board[1]]));
      }
    }
    const [ours, peer] = times.map((each) => `${figure(median(each))} ms`);
    rows.push([`${board[0]}×${board[1]}, ${board[2]} mines`, ours, peer]);
  }
  report('From script to playable board', rows);
});
