// Holds custom-elements.json against what the built elements really have.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { RULES } from '../support/playing.js';
import { drawn, SCRIPT, usePages } from '../support/pages.js';
import { DIAGRAM_TAGS, TAGS } from '../support/puzzles.js';
import { ROOT } from '../support/site.js';

const pages = usePages();
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const { modules } = JSON.parse(read('custom-elements.json'));
const names = (entries) => entries.map(({ name }) => name).sort();

/** Shows the game in each of its states, and gives the first token of every part seen. */
async function partsOf(element) {
  const parts = new Set();
  const look = async () => {
    await element.updateComplete;
    for (const { part } of element.shadowRoot.querySelectorAll('[part]')) parts.add(part[0]);
  };
  await element.play((await element.hint()).move);
  await element.hint();
  await look();
  await element.end();
  element.shadowRoot.querySelector('[part~=menu]').click();
  await look();
  element.replay = await element.save();
  await look();
  return [...parts];
}

/** The element's styles, with those that only an author's marks bring. */
async function stylesOf(element) {
  element.highlight = element.localName === 'klondike-table' ? 'QH' : '1,1';
  await element.updateComplete;
  const sheets = element.shadowRoot.adoptedStyleSheets;
  return sheets.flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText)).join();
}

for (const entry of modules
  .flatMap((module) => module.declarations)
  .filter(({ tagName }) => TAGS.includes(tagName))) {
  const tag = entry.tagName;

  describe(`the manifest of ${tag}`, () => {
    async function open() {
      const game = (await pages.open(`${SCRIPT}<${tag} seed="a"></${tag}>`)).locator(tag);
      await drawn(game);
      return game;
    }

    it('lists its attributes, among them every declared setting', async () => {
      const observed = await (
        await open()
      ).evaluate((element) => element.constructor.observedAttributes);
      assert.deepEqual(names(entry.attributes), [...observed, 'lang'].sort());
      for (const name of Object.keys({ ...RULES[tag].settings, ...RULES[tag].options })) {
        assert.ok(observed.includes(name), name);
      }
    });

    it('lists every part', async () => {
      const parts = await (await open()).evaluate(partsOf);
      assert.deepEqual(
        parts.filter((part) => !names(entry.cssParts).includes(part)),
        [],
      );
    });

    it('lists the custom properties that its styles read', async () => {
      const css = await (await open()).evaluate(stylesOf);
      assert.deepEqual(
        names(entry.cssProperties),
        [...new Set(css.match(/--pastimes-[\w-]+/g))].sort(),
      );
    });

    it('lists the events that it declares', () => {
      const own = readdirSync(join(ROOT, 'src/elements', tag)).map((file) =>
        read('src/elements', tag, file),
      );
      const declared = [read('src/elements/game/events.ts'), ...own]
        .join()
        .match(/[\w-]+(?=': CustomEvent)/g);
      assert.deepEqual(names(entry.events), declared.sort());
    });
  });
}

it('defines each tag, and exports only classes', () => {
  const exported = modules.flatMap((module) => module.exports);
  const definitions = exported.filter(({ kind }) => kind === 'custom-element-definition');
  assert.deepEqual(
    names(definitions),
    [...TAGS, ...DIAGRAM_TAGS, 'pastimes-calendar', 'pastimes-scores', 'pastimes-today'].sort(),
  );
  assert.deepEqual(
    names(exported).filter((name) => name.endsWith('Detail')),
    [],
  );
});
