// Runs every snippet in the README and the docs, as written.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { createGame, mines } from '../../src/engine/index.ts';
import { bundleApp, reactApp, vueApp } from '../support/apps.js';
import { drawn, heard, SCRIPT, usePages } from '../support/pages.js';
import { winByHints } from '../support/playing.js';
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
  const page = await pages.open(SCRIPT + body);
  const games = (body.includes('<iframe') ? page.frameLocator('iframe') : page).locator(
    TAGS.join(),
  );
  await games.first().waitFor();
  for (const game of await games.all()) {
    assert.match(await drawn(game), /ready|playing/);
    await game.evaluate(async (element) => {
      for (let left = 100; left > 0; left--) {
        const { move } = await element.hint();
        if (!move || !(await element.play(move))) break;
      }
    });
  }
  assert.deepEqual(await heard(page, 'error'), []);
}

const runApp = (source) =>
  runInPage(
    `<div id="app"></div><script src="${pages.site.put('/app.js', bundleApp(source))}"></script>`,
  );

const RUNNERS = {
  html: runInPage,
  css: (code) =>
    runInPage(`<style>${code}</style>${TAGS.map((tag) => `<${tag}></${tag}>`).join('')}`),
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

    it('links only to files that exist', () => {
      const targets = [...read(file).matchAll(/\]\(([^):#]+)(#[^)]*)?\)/g)].map(
        (match) => match[1],
      );
      assert.deepEqual(
        targets.filter((target) => !existsSync(join(ROOT, 'docs', dirname(file), target))),
        [],
      );
    });
  });
}

it("the leaderboard recipe takes the day's win, and nothing else", async () => {
  const [, , recipe] = snippetsOf('engine.md').find(([, , code]) => code.includes('leaderboard'));
  const day = '2027-05-01';
  const win = (await winByHints('mine-field', { seed: day })).game.save();
  const records = [
    win,
    win.slice(0, -3),
    (await winByHints('mine-field', { seed: '2027-04-30' })).game.save(),
    (await createGame(mines, { seed: day })).save(),
  ];
  const output = runInNode(`${recipe}
    for (const record of ${JSON.stringify(records)}) console.log(await submit('A', record, '${day}'));
    console.log(leaderboard.length);`);
  assert.match(output, /^Accepted.\n.*damaged.*\n.*another game.*\n.*not won.\n1\n$/);
});
