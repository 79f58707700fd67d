import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import MarkdownIt from 'markdown-it';
import { bundleApp, reactApp, vueApp } from '../support/apps.js';
import {
  drawn,
  focusBoard,
  heard,
  SCRIPT,
  usePages,
  winByMouse,
  winSeeded,
} from '../support/pages.js';
import { TAGS } from '../support/puzzles.js';
import { ROOT } from '../support/site.js';

const pages = usePages();
const APPS = join(ROOT, 'test/pages/apps');

describe('a Markdown post', () => {
  const render = (text) =>
    new MarkdownIt({ html: true, typographer: true, breaks: true }).render(text);

  it('holds one-line snippets, and a layout on several lines inside a div', async () => {
    const post = [
      '# Puzzles -- "two" of them...',
      SCRIPT,
      'First:\n<mine-field layout="*.*../ooooo" controls="all -undo"></mine-field>\nand then',
      '<div>\n<bubble-grid layout="\n  00------\n  -------\n"></bubble-grid>\n</div>',
      'The *end*.',
    ];
    const page = await pages.open(render(post.join('\n\n')));
    await winByMouse(page.locator('p mine-field'));
    await winByMouse(page.locator('bubble-grid'));
    assert.equal(await page.isVisible('em'), true);
  });
});

it('a post whose editor has curled its quotes, dots and dashes reads as typed', async () => {
  const page = await pages.open(
    `${SCRIPT}<p><mine-field layout=”x…/….” theme=”dark”></mine-field><br>
    <bubble-grid layout=“00—/11–“></bubble-grid></p>`,
  );
  const layouts = [];
  for (const tag of ['mine-field', 'bubble-grid']) {
    await drawn(page.locator(tag));
    layouts.push(await page.$eval(tag, (game) => game.startLayout));
  }
  assert.deepEqual(layouts, ['x.../....', '00.../11..']);
});

it('curled quotes that cut a value at a space are named as the cause', async () => {
  const page = await pages.open(
    `${SCRIPT}<bubble-grid layout=”00 11 22” controls=”all -undo”></bubble-grid>`,
  );
  assert.match(await page.innerText('[part~=error]'), /layout=”00 is cut off.*straight quotes/);
  assert.deepEqual((await heard(page, 'error')).map(({ attribute }) => attribute).sort(), [
    'controls',
    'layout',
  ]);
});

it('in a reveal.js deck each game plays on its slide, and its arrows turn no slide', async () => {
  const slides = TAGS.map(
    (tag) => `<section><${tag} seed="a" style="--pastimes-max-height: 500px"></${tag}></section>`,
  );
  const page = await pages.open(
    `${SCRIPT}<link rel="stylesheet" href="/node_modules/reveal.js/dist/reveal.css">
    <div class="reveal"><div class="slides"><section>Title</section>${slides.join('')}</div></div>
    <script src="/node_modules/reveal.js/dist/reveal.js"></script>
    <script>ready = Reveal.initialize({ transition: 'none' })</script>`,
    { viewport: { width: 800, height: 600 } },
  );
  await page.evaluate(() => window.ready.then(() => {}));
  for (const [index, tag] of TAGS.entries()) {
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press('ArrowRight');
    const game = page.locator(tag);
    await drawn(game);
    await focusBoard(game);
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
    assert.equal(await page.evaluate(() => window.Reveal.getIndices().h), index + 1);
    await winSeeded(game);
  }
});

describe('an app', () => {
  for (const [name, source] of Object.entries({
    'React 19': reactApp(readFileSync(join(APPS, 'react-app.tsx'), 'utf8')),
    'Vue 3': vueApp(readFileSync(join(APPS, 'VueApp.vue'), 'utf8')),
  })) {
    it(`in ${name} sets and unsets attributes, and hears the win`, async () => {
      const script = pages.site.put('/app.js', bundleApp(source));
      const page = await pages.open(`<div id="app"></div><script src="${script}"></script>`);
      const game = page.locator('mine-field');
      for (let clicks = 0; clicks < 2; clicks++) {
        await drawn(game);
        await page.click('#resize');
      }
      await winSeeded(game);
      assert.deepEqual(
        (await heard(page, 'ready')).map(({ settings }) => settings.rows),
        [9, 12, 9],
      );
      assert.equal(await page.innerText('output'), 'mine-field');
    });
  }

  it('that React hydrates hears the win in the documented way', async () => {
    const docs = readFileSync(join(ROOT, 'docs/host-pages.md'), 'utf8');
    const [, module] = /```tsx\n([^]*?)```/.exec(docs);
    const source = `${module.replace('export default', 'const App =')}
      import { hydrateRoot } from 'react-dom/client';
      import { renderToString } from 'react-dom/server';
      const app = document.querySelector('#app');
      app.innerHTML = renderToString(<App />);
      hydrateRoot(app, <App />);`;
    const script = pages.site.put('/hydrated.js', bundleApp(source));
    const page = await pages.open(`<div id="app"></div><script src="${script}"></script>`);
    await winByMouse(page.locator('mine-field'));
    assert.match(await page.innerText('output'), /Won in/);
  });

  it('has its templates checked by the types that we ship', () => {
    const checker = join(ROOT, 'node_modules/vue-tsc/bin/vue-tsc.js');
    const report = execFileSync(process.execPath, [checker, '-p', APPS, '--listFiles'], {
      encoding: 'utf8',
    });
    assert.match(report, /VueApp\.vue/);
    assert.match(report, /react-app\.tsx/);
  });
});

it('importing the elements on a server touches no browser global', () => {
  const script = `
    for (const name of ['window', 'navigator', 'localStorage', 'matchMedia']) {
      Object.defineProperty(globalThis, name, { get() { throw new Error(name); } });
    }
    await import('pastimes/locales/it');
    console.log(Object.keys(await import('pastimes')).join());`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  assert.equal(
    output.trim(),
    'BubbleDiagram,BubbleGrid,KlondikeDiagram,KlondikeTable,MineDiagram,MineField,PastimesCalendar,PastimesScores,PastimesToday,addLocale',
  );
});
