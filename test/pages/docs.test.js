// Runs every snippet in the README and the docs, as written.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { generate, parse, walk } from 'css-tree';
import MarkdownIt from 'markdown-it';
import { bundleApp, reactApp, vueApp } from '../support/apps.js';
import { drawn, heard, SCRIPT, STILL, usePages } from '../support/pages.js';
import { TAGS } from '../support/puzzles.js';
import { ROOT } from '../support/site.js';

const pages = usePages();
const FILES = ['../README.md', ...readdirSync(join(ROOT, 'docs'), { recursive: true })].filter(
  (file) => file.endsWith('.md'),
);
const read = (file) => readFileSync(join(ROOT, 'docs', file), 'utf8');
const snippetsOf = (file) => [...read(file).matchAll(/^```(\w*)\r?\n([^]*?)^```/gm)];

const runInNode = (script) =>
  execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    cwd: ROOT,
    encoding: 'utf8',
  });

/** Each game must deal and take its hints; a short one is played to its win, for any listener. */
async function runInPage(body) {
  const [, ownTag] = (body.includes('defineGame') && /name: '([\w-]+)'/.exec(body)) || [];
  const page = await pages.open(
    ownTag || body.includes('pastimes/pastimes.js') ? body : SCRIPT + body,
    STILL,
  );
  const games = (body.includes('<iframe') ? page.frameLocator('iframe') : page).locator(
    ownTag ?? TAGS.join(),
  );
  await (body.includes('-diagram') ? page.locator('[part=frame]') : games).first().waitFor();
  for (const game of await games.all()) {
    assert.match(await drawn(game), /ready|playing|paused/);
    await game.evaluate(async (element) => {
      if (element.replay) return;
      await element.resume();
      for (let left = 100; left > 0; left--) {
        const { move } = await element.hint();
        if (!move) break;
        if (!(await element.play(move))) throw new Error(`The hint ${move} is not legal.`);
      }
    });
  }
  assert.deepEqual(await heard(page, 'error'), []);
}

/** Something for each selector of the docs to find, and each of their properties to colour. */
const STYLED = `<mine-field seed="a"><p slot="won">Won</p></mine-field><klondike-table seed="a"></klondike-table>
  <bubble-grid seed="a"></bubble-grid><mine-diagram layout="F*/22"></mine-diagram>`;

/** Runs in the page. The declarations of its style sheet that change how something looks. */
function effectiveDeclarations(written) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const elements = within(document.body);
  const rulesOf = ({ cssRules }) =>
    [...cssRules].flatMap((rule) => (rule.style ? rule : rulesOf(rule)));
  const PICTURES = ['background-image', 'background-color', 'content', 'mask-image'];
  return rulesOf(document.querySelector('style').sheet).flatMap(({ style, selectorText }) =>
    written
      .filter((name) => style.getPropertyValue(name))
      .map((name) => {
        const shown = name.startsWith('--') ? PICTURES : [name, 'width'];
        const looks = () =>
          JSON.stringify(
            elements.map((each) =>
              ['', '::before', '::after'].map((pseudo) =>
                shown.map((one) => getComputedStyle(each, pseudo).getPropertyValue(one)),
              ),
            ),
          );
        const [whole, before] = [style.cssText, looks()];
        style.removeProperty(name);
        const isEffective = looks() !== before;
        style.cssText = whole;
        return [`${selectorText} ${name}`, isEffective];
      }),
  );
}

/** The browser must understand every declaration, and each must change the looks at some width. */
async function assertEachDeclarationShows(code) {
  const written = [];
  walk(parse(code), { visit: 'Declaration', enter: (each) => written.push(generate(each)) });
  const page = await pages.open(`${SCRIPT}<style>${code}</style>${STYLED}`, STILL);
  for (const tag of TAGS) await drawn(page.locator(tag));
  const understood = (all) => all.filter((each) => CSS.supports(each));
  assert.deepEqual(await page.evaluate(understood, written), written);
  const names = [...new Set(written.map((each) => each.split(':')[0]))];
  const shows = {};
  for (const [name, does] of await page.evaluate(effectiveDeclarations, names))
    shows[name] ||= does;
  assert.ok(Object.keys(shows).length > 0);
  assert.deepEqual(
    Object.keys(shows).filter((name) => !shows[name]),
    [],
  );
}

/** The anchors that a Markdown page gives its headings, as GitHub writes them. */
const anchorsOf = (file) =>
  new MarkdownIt().parse(read(file), {}).flatMap(({ type }, i, tokens) =>
    type === 'heading_open'
      ? tokens[i + 1].content
          .toLowerCase()
          .replace(/[^\p{L}\d _-]/gu, '')
          .replaceAll(' ', '-')
      : [],
  );

function isBroken(file, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(file), path) : file;
  return !existsSync(join(ROOT, 'docs', target)) || (anchor && !anchorsOf(target).includes(anchor));
}

const runApp = (source) =>
  runInPage(
    `<div id="app"></div><script src="${pages.site.put('/app.js', bundleApp(source))}"></script>`,
  );

const RUNNERS = {
  html: runInPage,
  css: assertEachDeclarationShows,
  js: runInNode,
  tsx: (code) => runApp(reactApp(code)),
  vue: (code) => runApp(vueApp(code)),
};

for (const file of FILES) {
  describe(file, () => {
    for (const [index, [, language, code]] of snippetsOf(file).entries()) {
      if (language === 'text' || language === 'sh') continue;
      it(`runs its snippet ${index + 1}, in ${language}`, () => RUNNERS[language](code));
    }

    it('links only to files and headings that exist', () => {
      const links = [...read(file).matchAll(/\]\(([^):]+)\)/g)].map(([, link]) => link);
      assert.deepEqual(
        links.filter((link) => isBroken(file, link)),
        [],
      );
    });
  });
}

it('these checks catch a style that does nothing, and a link to no heading', async () => {
  for (const declaration of ['--pastimes-flag-pictur: url(a.png)', 'colour: red']) {
    await assert.rejects(assertEachDeclarationShows(`mine-diagram { ${declaration} }`));
  }
  await assert.rejects(assertEachDeclarationShows('mine-field::part(cel) { color: red }'));
  assert.ok(isBroken('engine.md', 'embedding.md#wordpres'));
});
