// What play costs in a page, in headless Chromium with software drawing.
// A move's script is the time from `play` to `updateComplete`, over the moves of a hinted game.
// Frame rates count animation frames during a real mouse drag, and after a shot that cuts down a
// curtain of bubbles or sets off a chain of bombs. The second figure leaves out the first 250 ms,
// in which the move is made and the new board is laid out.
// Idle frames are calls of requestAnimationFrame by the bundle.

import { gestureFor } from '../elements/klondike-table/driver.js';
import { inBrowser, SCRIPT } from './browser.js';
import { figure, median, quantile, report } from './report.js';

const TAGS = ['mine-field', 'klondike-table', 'bubble-grid'];
const SLOW = 4;
const game = (tag, attributes) => `${SCRIPT}<${tag} id="game" ${attributes}></${tag}>`;

/** Times each move; with `layout`, the style and layout that it causes as well. */
async function timeMoves({ count, layout }) {
  const { game } = window;
  const times = [];
  while (times.length < count) {
    if (game.status === 'won') await game.newGame();
    const { move } = await game.hint();
    await new Promise((done) => setTimeout(done, 120));
    const start = performance.now();
    await game.play(move);
    await game.updateComplete;
    if (layout) game.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

function countFrames() {
  const stamps = [];
  const tick = (time) => stamps.push(time) && requestAnimationFrame(tick);
  requestAnimationFrame(tick);
  window.frameRate = (from = 0) => {
    const counted = stamps.filter((time) => time >= stamps[0] + from);
    return ((counted.length - 1) * 1000) / (counted.at(-1) - counted[0]);
  };
}

async function idleFrames() {
  const { game, requestAnimationFrame: request } = window;
  const wait = (ms) => new Promise((done) => setTimeout(done, ms));
  let requests = 0;
  window.requestAnimationFrame = (callback) => (requests++, request(callback));
  await game.play((await game.hint()).move);
  await wait(3000);
  requests = 0;
  await wait(1500);
  game.style.marginTop = '5000px';
  await wait(200);
  while (game.status !== 'won') await game.play((await game.hint()).move);
  await wait(500);
  return requests;
}

async function timeCascade() {
  const start = performance.now();
  await window.game.play('open 100,100');
  await window.game.updateComplete;
  window.game.getBoundingClientRect();
  return performance.now() - start;
}

await inBrowser(async (open) => {
  const rows = [];
  for (const tag of TAGS) {
    const { page } = await open(game(tag, 'seed="a"'), SLOW);
    const times = await page.evaluate(timeMoves, { count: 60 });
    const measured = `${figure(median(times))} ms, p95 ${figure(quantile(times, 0.95))} ms`;
    rows.push([`Script of a move, ${tag}, CPU ÷ 4`, measured]);
  }

  let { page } = await open(game('klondike-table', 'seed="a" decks="2"'), SLOW);
  await page.waitForTimeout(3000);
  const { from } = await page.locator('#game').evaluate(gestureFor, 't9-t1');
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.evaluate(countFrames);
  await page.mouse.move(100, 450, { steps: 180 });
  rows.push([
    'Dragging with two decks, CPU ÷ 4',
    `${figure(await page.evaluate('frameRate()'))} fps`,
  ]);

  // A curtain hangs from the top row, which a shot reaches through the gap at the right.
  const curtain = ['00000000', ...Array(4).fill('1212.../34343...')].join('/');
  // A fuse winds from the bottom to the top, and the bombs along it take nearly every bubble.
  const fuse = '01234501/@@@@@@2/345012@3/4@@@@@@/5@012345/@@@@@@0/123450@1/234@@@5';
  for (const [what, layout] of Object.entries({ curtain, 'chain of bombs': fuse })) {
    ({ page } = await open(game('bubble-grid', `layout="${layout}" queue="0" swap="off"`), SLOW));
    await page.waitForTimeout(2000);
    const move = what === 'curtain' ? (await page.evaluate('game.hint()')).move : 'shoot 0';
    await page.evaluate(`game.addEventListener('bubble-pop', ({ detail }) => (pop = detail))`);
    for (const when of ["the page's first shot", 'a later shot']) {
      await page.evaluate(countFrames);
      await page.evaluate(`game.play('${move}')`);
      await page.waitForTimeout(what === 'curtain' ? 1200 : 1800);
      const count = await page.evaluate('pop.popped + pop.dropped');
      const [all, later] = (await page.evaluate('[frameRate(), frameRate(250)]')).map(figure);
      rows.push([`A ${what}, ${count} bubbles, ${when}, CPU ÷ 4`, `${all} fps, then ${later}`]);
      await page.waitForTimeout(3000);
      await page.evaluate('game.undo()');
      await page.waitForTimeout(1000);
    }
  }

  for (const tag of TAGS) {
    ({ page } = await open(game(tag, 'seed="a"')));
    rows.push([
      `Frames asked for while idle or off screen, ${tag}`,
      await page.evaluate(idleFrames),
    ]);
  }

  const field = ['.x'.padEnd(100, '.'), 'xx'.padEnd(100, '.'), ...Array(98).fill('.'.repeat(100))];
  const cascades = [];
  for (let run = 0; run < 7; run++) {
    ({ page } = await open(game('mine-field', `layout="${field.join('/')}"`)));
    await page.waitForTimeout(500);
    cascades.push(await page.evaluate(timeCascade));
  }
  rows.push(['A 100×100 cascade, with style and layout', `${figure(median(cascades))} ms`]);

  for (const side of [9, 100]) {
    ({ page } = await open(
      game(
        'mine-field',
        `seed="a" rows="${side}" columns="${side}" mines="${Math.round(side * side * 0.2)}"`,
      ),
    ));
    const times = await page.evaluate(timeMoves, { count: 40, layout: true });
    rows.push([`A move on ${side}×${side}, with style and layout`, `${figure(median(times))} ms`]);
  }
  report('Play in the page', rows);
});
