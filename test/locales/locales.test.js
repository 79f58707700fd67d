import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { LANGUAGES } from '../../src/hosts/catalogue.mjs';
import { localeRegistry } from '../../src/locales/registry.ts';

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

it('a key that two tables share means the same in both', () => {
  for (const table of TABLES) {
    for (const [key, message] of Object.entries(table))
      assert.deepEqual(ENGLISH[key], message, key);
  }
});

it("keeps every key that release 1's pages may override", () => {
  const released = JSON.parse(readFileSync(new URL('data/keys-1.json', import.meta.url)));
  assert.deepEqual(
    released.filter((key) => !(key in ENGLISH)),
    [],
  );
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
        assert.deepEqual(placeholders(message), placeholders(ENGLISH[key]), key);
        if (typeof message !== 'string' || typeof ENGLISH[key] !== 'string') continue;
        const lines = message.split('\n');
        assert.equal(lines.length, ENGLISH[key].split('\n').length, key);
        if (/^(mines|klondike|bubbles)\.keys$/.test(key)) {
          for (const line of lines) assert.match(line, /^[^:]+: [^:]+$/);
        }
      }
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
