// The element tests run the source. These hold the built files, with their minified templates and
// styles, to the same elements with the same looks.

import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { bundleApp } from '../support/apps.js';
import { drawn, LOADER, SCRIPT, STILL, usePages } from '../support/pages.js';
import { winByHints } from '../support/playing.js';
import { PUZZLE } from '../support/puzzles.js';

const pages = usePages();
const SPECIALS = '0=@?1234/567....';
const CARDS = 't1: (KS) QH; t2: KH QS; waste: KD; stock: KC; foundations: JH JS QD QC';
const { game: won } = await winByHints('mine-field', { layout: PUZZLE });

/** Each is some markup, and the buttons to press in it. */
const SCENES = {
  'a minefield with a hint': ['<mine-field seed="a" theme="classic" odds="on">', 'hint'],
  'a lost minefield': [`<mine-field layout="${PUZZLE}" labels="1,1=A" controls="end">`, 'end'],
  'a replay': [`<mine-field replay="${won.save()}" notes="0: Look">`],
  'a card table with a hint': ['<klondike-table seed="a">', 'hint'],
  'a menu': ['<klondike-table seed="daily" theme="dark" persist>', 'menu'],
  'every kind of bubble': [`<bubble-grid layout="${SPECIALS}" par="3" highlight="1,1">`, 'hint'],
  'the level map': ['<bubble-grid mode="arcade">', 'map'],
  'a mine diagram': ['<mine-diagram layout="#F*?/1210" highlight="1,1" move="open 1,1">'],
  'a card diagram': [`<klondike-diagram layout="${CARDS}" labels="QH=A" move="t2-f2">`],
  'a bubble diagram': [`<bubble-diagram layout="${SPECIALS}" move="shoot 30">`],
};

/** Runs in the page. Each element's place in the tree, with its computed styles to two decimals and no unit on a 0. */
function looksOf({ shadowRoot }) {
  const pathOf = (node) => (node ? `${pathOf(node.parentElement)}/${node.localName}` : '');
  const looks = [...shadowRoot.querySelectorAll('*')].flatMap((element) =>
    ['', '::before', '::after'].flatMap((pseudo) => {
      const style = getComputedStyle(element, pseudo);
      if (pseudo && style.content === 'none') return [];
      const values = [...style]
        .filter((name) => !name.startsWith('--'))
        .map((name) => [name, style.getPropertyValue(name)]);
      return { path: pathOf(element) + pseudo, ...Object.fromEntries(values) };
    }),
  );
  return JSON.stringify(looks)
    .replace(/\d+\.\d+/g, (number) => (+number).toFixed(2))
    .replace(/\b0(px|%)/g, '0');
}

async function looksWith(script, markup, button) {
  const init = () => (Date.now = () => 1_800_000_000_000);
  const page = await pages.open(script + markup, { ...STILL, init });
  const element = page.locator('body > :not(script)');
  await drawn(element);
  if (button) await element.locator(`button[part~=${button}]`).click();
  if (button === 'menu') await element.getByText('Move my progress').waitFor({ state: 'attached' });
  if (button === 'hint') await element.locator('.news').waitFor();
  await drawn(element);
  return JSON.parse(await element.evaluate(looksOf));
}

describe('the built files', () => {
  let unminified;
  before(() => {
    unminified = `<script src="${pages.site.put('/plain.js', bundleApp("import 'pastimes';"))}"></script>`;
  });

  for (const [name, scene] of Object.entries(SCENES)) {
    it(`draw ${name} as the source does`, async () => {
      const wanted = await looksWith(unminified, ...scene);
      for (const script of [SCRIPT, LOADER]) {
        const found = await looksWith(script, ...scene);
        assert.equal(found.length, wanted.length);
        found.forEach((each, i) => assert.deepEqual(each, wanted[i]));
      }
    });
  }
});
