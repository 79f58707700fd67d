import { chromium } from 'playwright-core';
import { CHROME_FLAGS, findChrome } from '../support/browsers.js';
import { htmlPage, startSite } from '../support/site.js';

export const SCRIPT = '<script src="/pastimes.js"></script>';

/** Runs `work(open)` in headless Chromium. `open(body, slowdown)` gives a page with a cold cache. */
export async function inBrowser(work) {
  const site = await startSite();
  const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_FLAGS });
  let page;
  try {
    await work(async (body, slowdown = 1) => {
      await page?.close();
      page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable');
      await page.goto(site.put('/bench.html', htmlPage(body)));
      await page.evaluate(() =>
        Promise.all([...document.body.children].map((each) => each.updateComplete)),
      );
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      return { page, devtools };
    });
  } finally {
    await browser.close();
    site.close();
  }
}
