// Every snippet in the manual reopens, takes an edit and keeps the rest.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';
import { usePages } from '../../support/pages.js';
import { cell, fill, openBuilder, paste, radio, shows, snippet } from './author.js';

const pages = usePages();
const TAGS = 'mine-field,klondike-table,bubble-grid,mine-diagram,klondike-diagram,bubble-diagram';
const files = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith('.md'),
);
const blocks = files.flatMap((file) =>
  [...readFileSync(file, 'utf8').matchAll(/```html\n([^]*?)```/g)].map(([, code]) => [file, code]),
);

/** What a reader would get from each of the two: the game's start, its marks and its other attributes. */
function compare([tags, ...texts]) {
  return Promise.all(
    texts.map(async (text) => {
      const element = new DOMParser().parseFromString(text, 'text/html').querySelector(tags);
      const words = (value) =>
        value
          .toLowerCase()
          .match(/[\p{L}\d]+/gu)
          ?.join(' ') ?? '';
      const attributes = [...element.attributes].filter(
        ({ name }) => !/^(id|class|style|theme|layout)$/.test(name),
      );
      const shown = document.createElement(element.localName);
      for (const { name, value } of element.attributes)
        if (!/^(src|scores|persist|logo|theme)$/.test(name)) shown.setAttribute(name, value);
      document.body.prepend(shown);
      await shown.updateComplete;
      const isFixed = element.hasAttribute('layout') && !element.hasAttribute('seed');
      const board =
        isFixed && (shown.state ?? shown.shadowRoot.querySelector('[aria-label]')?.ariaLabel);
      shown.remove();
      return {
        board,
        ...Object.fromEntries(attributes.map(({ name, value }) => [name, words(value)])),
      };
    }),
  );
}

it('reopens each snippet of the manual, and changes only what is edited', async () => {
  const page = await openBuilder(pages);
  const elements = blocks.flatMap(([file, code]) =>
    [...code.matchAll(new RegExp(`<(${TAGS.replaceAll(',', '|')})\\b[^]*?</\\1>`, 'g'))].map(
      ([text]) => [file, text],
    ),
  );
  assert.ok(elements.length > 20);
  for (const [file, text] of elements) {
    await paste(page, text);
    if (/ src=/.test(text)) await page.getByRole('button', { name: 'Open it' }).click();
    await shows(page, '.notice p', 'Opened the snippet.');
    await radio(page, 'Theme', 'Classic');
    const edited = await snippet(page);
    assert.match(edited, /theme="classic"/);
    const [before, after] = await page.evaluate(compare, [TAGS, text, edited]);
    assert.deepEqual(after, before, `${file}: ${text}`);
  }
});

it('keeps marks in any spelling that a diagram reads, through an edit of its board', async () => {
  const page = await openBuilder(pages);
  await paste(
    page,
    '<mine-diagram layout="#####/11211" highlight="1,2; (1, 4)" labels="1,3 = A"></mine-diagram>',
  );
  await shows(page, '.notice p', 'Opened');
  await cell(page, '1,2').and(page.getByLabel('ringed')).waitFor();
  await page.getByRole('button', { name: 'More rows' }).click();
  assert.match(await snippet(page), /highlight="1,2 1,4" labels="1,3=A"/);

  await paste(
    page,
    '<klondike-diagram layout="t1: 10C 9D; t2: KH; t3: 2S" highlight="10C 9d" labels="K♥=1"></klondike-diagram>',
  );
  await page
    .locator('[data-pile=t3]')
    .getByRole('button', { name: /2 of spades|two of spades/i })
    .click();
  await fill(page, 'alt', 'Two piles.');
  assert.match(await snippet(page), /highlight="TC 9D" labels="KH=1"/);
});
