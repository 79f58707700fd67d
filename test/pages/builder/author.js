// What an author does in the builder, by real input.

import assert from 'node:assert/strict';
import { copyBy } from '../../support/pages.js';

export const radio = (page, group, name) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).first().check();

export const press = (page, name) =>
  page
    .locator('.step, embed-builder > .toolbar, .offer, .stage > .row')
    .getByRole('button', { name, exact: true })
    .click();

export async function choose(page, want, game) {
  await radio(page, 'What you want', want);
  if (game) await radio(page, 'Which game', game);
}

export async function openBuilder(pages, want, game, options) {
  const page = await pages.visit(`${pages.site.origin}/demo/builder.html`, {
    viewport: { width: 1280, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'reduce',
    ...options,
  });
  if (want) await choose(page, want, game);
  return page;
}

/** Opens whatever fold holds the field, and types in it. */
export async function fill(page, id, text) {
  const field = page.locator(`[id="${id}"]`);
  const fold = page.locator('details:not([open])', { has: field });
  if (await fold.count()) await fold.locator('summary').click();
  await field.fill(text);
}

/** As by Ctrl+V outside any field. */
export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

export const cell = (page, at) => page.locator(`.cells [data-at="${at}"]`);

export async function paint(page, brush, ...cells) {
  await radio(page, 'Brush', new RegExp(`^${brush}$`));
  for (const at of cells) await cell(page, at).click();
}

export const shows = (page, selector, hasText) => page.locator(selector, { hasText }).waitFor();
export const snippet = (page) => page.textContent('#snippet');
export const layout = async (page) => /layout="(.*?)"/.exec(await snippet(page))?.[1];
export const preview = (page) => page.locator('.scene > *');
export const copy = (page) => copyBy(page.getByRole('button', { name: 'Copy the snippet' }));

/** Copies the snippet, which must draw no warning, into an empty page. */
export async function publish(pages, page) {
  const text = await copy(page);
  await shows(page, '.notice p', 'Copied.');
  assert.match(await page.innerText('.notice'), /^Copied\. Paste/);
  assert.doesNotMatch(text, /[^ -~\n]/);
  return pages.open(text);
}
