import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { copyBy, drawn, usePages } from '../../support/pages.js';
import { ROOT } from '../../support/site.js';
import { choose, preview, radio } from './author.js';

const pages = usePages();
const folder = mkdtempSync(join(tmpdir(), 'pastimes-'));
copyFileSync(join(ROOT, 'dist/builder.html'), join(folder, 'builder.html'));
after(() => rmSync(folder, { recursive: true }));

const open = () =>
  pages.visit(pathToFileURL(join(folder, 'builder.html')).href, {
    viewport: { width: 1280, height: 900 },
  });

async function download(control) {
  const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return readFileSync(await file.path());
}

/** Runs in the page. The size of a picture, and how many colours fill more than a thousandth of it. */
async function measure(base64) {
  const bitmap = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${base64}`)).blob(),
  );
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  const counts = new Map();
  for (const pixel of new Uint32Array(context.getImageData(0, 0, width, height).data.buffer))
    counts.set(pixel & 0xe0e0e0, (counts.get(pixel & 0xe0e0e0) ?? 0) + 1);
  return {
    width,
    colors: [...counts.values()].filter((count) => count > (width * height) / 1000).length,
  };
}

describe('builder.html, alone on a disk', () => {
  it('offers each host’s files, and previews any language', async () => {
    const page = await open();
    for (const [host, ...paths] of [
      ['WordPress', 'pastimes-wordpress.zip'],
      ['One file', 'mine-field.js'],
      ['Hugo', 'pastimes-folder.zip', 'hugo/pastimes.html'],
      ['Iframe', 'embed.html'],
    ]) {
      await radio(page, 'Where you publish', host);
      for (const path of paths) {
        const link = page.getByRole('link', { name: `Download ${path.split('/').at(-1)}` });
        assert.ok((await download(link)).equals(readFileSync(join(ROOT, 'dist', path))), path);
      }
    }
    await page.getByText('Language and the rest').click();
    await page.selectOption('#lang', 'de');
    await preview(page).getByRole('button', { name: 'Menü' }).waitFor();
  });

  it('shares a draft without the address of the author’s folder, and takes a logo from a file', async () => {
    const page = await open();
    const buffer = readFileSync(join(ROOT, 'docs/games.png'));
    await page
      .locator('.field:has(#logo) [type=file]')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    await preview(page).locator('img[src^="data:image/"]').waitFor();
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    assert.match(
      await copyBy(page.getByRole('button', { name: 'Share draft' })),
      /^#draft=[\w-]+$/,
    );
  });

  for (const want of ['A diagram', 'A puzzle']) {
    it(`saves a picture of ${want.toLowerCase()} of each game`, async () => {
      const page = await open();
      for (const game of ['Minesweeper', 'Klondike', 'Bubbles']) {
        await choose(page, want, game);
        await drawn(preview(page));
        const png = await download(page.getByRole('button', { name: 'Save as picture' }));
        const { width, colors } = await page.evaluate(measure, png.toString('base64'));
        assert.ok(width > 200 && colors > 5, `${game} has ${width} px and ${colors} colours`);
      }
    });
  }
});
