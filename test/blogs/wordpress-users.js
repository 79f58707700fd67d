// What users of a WordPress site do, by real input.

import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { PASSWORD } from './wordpress-site.js';

/** A fault in the plugin's PHP, or a warning of a deprecation in the editor, fails the test that met it. */
export function useWordPress(pages, site) {
  const deprecations = [];
  after(() => site.stop());
  afterEach(() => assert.deepEqual([...site.faults(), ...deprecations.splice(0)], []));

  async function logIn(user, path, cookies = {}) {
    const page = await pages.visit('about:blank', { viewport: { width: 1400, height: 900 } });
    await page
      .context()
      .addCookies(
        Object.entries({ wordpress_test_cookie: 'WP%20Cookie%20check', ...cookies }).map(
          ([name, value]) => ({ name, value, url: site.origin }),
        ),
      );
    const form = { log: user, pwd: PASSWORD };
    await page.request.post(`${site.origin}/wp-login.php`, { form, maxRedirects: 0 });
    await page.goto(site.origin + path);
    return page;
  }

  /** Newer editors show the post in an iframe. */
  const canvasOf = (page) =>
    site.version >= 6.3 ? page.frameLocator('[name=editor-canvas]') : page;

  async function whenEditorIsReady(page) {
    await page.waitForFunction(() => window.wp?.data?.select('core/editor').getCurrentPostId());
    await page.evaluate(() =>
      window.wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false),
    );
  }

  async function insertBlock(user, cookies, search = 'pastimes') {
    const page = await logIn(user, '/wp-admin/post-new.php', cookies);
    page.on('console', (message) => {
      if (/deprecated/.test(message.text())) deprecations.push(message.text());
    });
    await whenEditorIsReady(page);
    await canvasOf(page).getByRole('textbox', { name: 'Add title' }).fill(`By the ${user}`);
    await page
      .getByRole('button', { name: /block inserter/i })
      .first()
      .click();
    await page.getByPlaceholder('Search').fill(search);
    await page.getByRole('option', { name: 'Pastimes' }).click();
    await page.evaluate(() =>
      window.wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block'),
    );
    return page;
  }

  /** Presses Publish, or a Contributor's Submit for Review, and gives the post's number. */
  async function publish(page) {
    await page.click('.editor-post-publish-panel__toggle');
    await page.click('.editor-post-publish-panel .editor-post-publish-button');
    await page.locator('.components-snackbar').waitFor();
    return page.evaluate(() => window.wp.data.select('core/editor').getCurrentPostId());
  }

  async function install(name, buffer) {
    const page = await logIn('administrator', '/wp-admin/plugin-install.php?tab=upload');
    await page.setInputFiles('#pluginzip', { name, buffer, mimeType: 'application/zip' });
    await page.click('#install-plugin-submit');
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
  }

  return { logIn, canvasOf, whenEditorIsReady, insertBlock, publish, install };
}
