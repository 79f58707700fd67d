// Runs every snippet in the README and the docs, as written.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { createGame, mines } from '../../src/engine/index.ts';
import { bundleApp, reactApp, vueApp } from '../support/apps.js';
import { drawn, heard, SCRIPT, STILL, usePages } from '../support/pages.js';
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
  const page = await pages.open(body.includes('/auto/') ? body : SCRIPT + body, STILL);
  const games = (body.includes('<iframe') ? page.frameLocator('iframe') : page).locator(
    TAGS.join(),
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

it("the leaderboard recipe takes today's win and yesterday's, and nothing else", async () => {
  const [, , recipe] = snippetsOf('engine.md').find(([, , code]) => code.includes('leaderboard'));
  const winOn = (seed) => winByHints('mine-field', { seed });
  const { game, moves } = await winOn('2027-05-01');
  const instant = await createGame(mines, { seed: '2027-05-01' });
  const unplayed = instant.save();
  for (const move of moves) await instant.play(move);
  const answers = [
    [game.save(), /Accepted/],
    [(await winOn('2027-04-30')).game.save(), /Accepted/],
    [(await winOn('2027-04-29')).game.save(), /another game/],
    [game.save().slice(0, -3), /damaged/],
    [unplayed, /not won/],
    [instant.save(), /No hand/],
  ];
  const output = runInNode(`${recipe}
    for (const record of ${JSON.stringify(answers.map(([record]) => record))}) {
      console.log(await submit('A', record, Date.parse('2027-05-01T00:00:30Z')));
    }
    console.log(leaderboard.map(({ day }) => day).sort().join());`).split('\n');
  answers.forEach(([, answer], i) => assert.match(output[i], answer));
  assert.equal(output.at(-2), '2027-04-30,2027-05-01');
});
