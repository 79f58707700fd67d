// What an author does before any host comes into it: fill in the builder, and take its files.

import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { fill, openBuilder, radio } from '../pages/builder/author.js';
import { heard, winByMouse } from '../support/pages.js';
import { PUZZLE } from '../support/puzzles.js';
import { ROOT } from '../support/site.js';

/** Every sign that some host takes for markup, a shortcode or a template. */
export const SECRET = `Plum "pie" isn't <b>bold</b> & a < b ] [gallery] {{ x }} \\ *é* &amp;`;

const SCRATCH = mkdtempSync(join(tmpdir(), 'pastimes-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(SCRATCH, 'site-'));

/** The first snippet under a heading of the embedding page. */
export function recipe(heading) {
  const [, section] = readFileSync(join(ROOT, 'docs/embedding.md'), 'utf8').split(
    `## ${heading}\n`,
  );
  return [...section.split('\n## ')[0].matchAll(/^```\w*\n([^]*?)^```/gm)].map(([, code]) => code);
}

/** Builds a puzzle with the secret for a host. Gives the snippet, and the downloads by name, with the folder unzipped. */
export async function fromBuilder(pages, host, address) {
  const page = await openBuilder(pages, 'A puzzle', 'Minesweeper');
  await fill(page, 'layout', PUZZLE);
  await fill(page, 'won-text', SECRET);
  await radio(page, 'Where you publish', host);
  if (address) await page.fill('#address', address);
  const files = {};
  for (const link of await page.locator('a[download]').all()) {
    const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
    const [name, bytes] = [download.suggestedFilename(), readFileSync(await download.path())];
    Object.assign(files, name === 'pastimes-folder.zip' ? unzipSync(bytes) : { [name]: bytes });
  }
  return { snippet: await page.textContent('#snippet'), files };
}

/** Wins a game on a page by mouse. The text must show after the win, and not before. */
export async function winForText(page, text, game = page.locator('mine-field').first()) {
  // A win's text is also spoken, from a status line that is not shown.
  const secret = page.getByText(text).and(page.locator(':not([role=status])'));
  await game.scrollIntoViewIfNeeded();
  await game.locator('[part~=board]').waitFor();
  assert.equal(await secret.isVisible(), false);
  const wins = (await heard(page, 'win')).length;
  await winByMouse(game);
  assert.equal((await heard(page, 'win')).length, wins + 1);
  await secret.waitFor();
  assert.deepEqual(await heard(page, 'error'), []);
}
