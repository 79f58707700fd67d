import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { LANGUAGES, namesByTag } from '../../src/build/catalogue.mjs';
import { WORDS } from '../../src/hosts/loader/words.ts';
import { localeRegistry } from '../../src/locales/registry.ts';
import { speechOf } from '../../src/locales/speech.ts';
import { dataBeside } from '../support/data.js';

const files = readdirSync('src', { recursive: true }).filter((file) =>
  file.endsWith('messages.ts'),
);
const modules = await Promise.all(files.map((file) => import(`../../src/${file}`)));
const TABLES = modules.flatMap(Object.values);
const ENGLISH = Object.assign({}, ...TABLES);

const formsOf = (message) => (typeof message === 'string' ? [message] : Object.values(message));
const placeholders = (message) =>
  [
    ...new Set(
      formsOf(message)
        .join()
        .match(/\{\w+\}/g),
    ),
  ].sort();

const blockWords = (language) =>
  JSON.parse(readFileSync(`src/hosts/wordpress/messages/${language}.json`));

it('a key that two tables share means the same in both', () => {
  for (const table of TABLES) {
    for (const [key, message] of Object.entries(table))
      assert.deepEqual(ENGLISH[key], message, key);
  }
});

it('keeps every key that a release lets pages override', () => {
  const released = ['keys-1', 'keys-2', 'keys-3', 'keys-4'].flatMap(dataBeside(import.meta));
  assert.deepEqual(
    released.filter((key) => !(key in ENGLISH)),
    [],
  );
});

it('the WordPress block has a label for every attribute', () => {
  const words = { ...ENGLISH, ...blockWords('en') };
  // The plugin writes the leaderboard's tag itself.
  const attributes = Object.values({ ...namesByTag('attributes'), 'pastimes-scores': [] }).flat();
  assert.deepEqual(
    attributes.filter((name) => !words[`setting.${name}`]),
    [],
  );
});

it('English writes numbers as Intl does', () => {
  for (const tag of ['en', 'en-us', 'en-gb', 'en-in']) {
    const { format } = new Intl.NumberFormat(tag, { useGrouping: 'min2' });
    for (const value of [0, 9999, 10_000, -123_456, 1_310_750, 12_345.5]) {
      assert.equal(speechOf(tag, []).figure(value), format(value));
    }
  }
});

it('Arabic counts in all six forms', async () => {
  await import('../../src/locales/ar.ts');
  const arabic = localeRegistry().locales.get('ar');
  const text = speechOf('ar-MA', [arabic]).wording(ENGLISH);
  assert.deepEqual(
    [0, 1, 2, 3, 11, 100].map((count) => text('hints', { count })),
    ['بلا تلميحات', 'تلميح واحد', 'تلميحان', '3 تلميحات', '11 تلميحًا', '100 تلميح'],
  );
  for (const [key, message] of Object.entries(ENGLISH)) {
    // A step of a proof counts the neighbours of one cell.
    const forms = key.startsWith('mines.step') ? 3 : 6;
    if (typeof message !== 'string') assert.equal(formsOf(arabic[key]).length, forms, key);
  }
});

for (const language of LANGUAGES) {
  await import(`../../src/locales/${language}.ts`);
  const locale = localeRegistry().locales.get(language);

  describe(`the language ${language}`, () => {
    it('has every string, and no other', () => {
      assert.deepEqual(Object.keys(locale).sort(), Object.keys(ENGLISH).sort());
    });

    it('keeps the placeholders and the lines of each', () => {
      for (const [key, message] of Object.entries(locale)) {
        // These may decline the pile's name, and so write it out.
        const isDeclined = /^klondike\.(from|to)\./.test(key) && !message.includes('{pile}');
        const declined = key.endsWith('.waste') ? [] : ['{number}'];
        assert.deepEqual(
          placeholders(message),
          isDeclined ? declined : placeholders(ENGLISH[key]),
          key,
        );
        if (typeof message !== 'string' || typeof ENGLISH[key] !== 'string') continue;
        const lines = message.split('\n');
        assert.equal(lines.length, ENGLISH[key].split('\n').length, key);
        if (/^(mines|klondike|bubbles)\.keys$/.test(key)) {
          for (const line of lines) assert.match(line, /^[^:]+: [^:]+$/);
        }
      }
    });

    it('has every string of the WordPress block, with its placeholders', () => {
      const outline = (words) =>
        Object.entries(words).map(([key, text]) => [key, placeholders(text)]);
      assert.deepEqual(outline(blockWords(language)).sort(), outline(blockWords('en')).sort());
    });

    it('has the loader’s two strings', () => {
      assert.equal(WORDS[language][1], locale.retry);
    });

    it('uses only plural forms that it has', () => {
      const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
      for (const [key, message] of Object.entries(locale)) {
        if (typeof message === 'string') continue;
        assert.ok(
          message.other && Object.keys(message).every((form) => pluralCategories.includes(form)),
          key,
        );
      }
    });
  });
}
